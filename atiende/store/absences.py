"""Time that staff block in one action, and the bookings that it displaces."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import or_, select

from atiende.booking.clock import Span
from atiende.business.model import Business
from atiende.store import agenda, diary, ledger, timers, waitlist
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import absences, bookings

_WITH_PERSON = agenda.BOOKINGS.where(bookings.c.status != "cancelled")


@dataclass(frozen=True, slots=True)
class Absence:
    resources: Sequence[str]
    start: datetime
    end: datetime
    note: str | None = None


def affected(
    tx: Tx, business: Business, absence: Absence, most: int | None = None
) -> Sequence[Record]:
    # A class's seats sit on its first resource, and it needs all of them.
    away = set(absence.resources)
    classes = [s.id for s in business.services.values() if s.is_class and away & set(s.resources)]
    return tx.query(
        _WITH_PERSON.where(
            or_(bookings.c.resource.in_(away), bookings.c.service.in_(classes)),
            bookings.c.starts_at < absence.end,
            bookings.c.starts_at > max(tx.now, absence.start - diary.LONGEST),
            bookings.c.ends_at > absence.start,
        ).limit(most)
    ).all()


def add(tx: Tx, business: Business, absence: Absence) -> int:
    """The bookings stand until each customer has chosen, so that none is lost by silence."""
    diary.lock(tx)
    for known in agenda.absences_in(tx, Span(absence.start, absence.end)):
        if Absence(known.resources, known.starts_at, known.ends_at, known.note) == absence:
            return int(known.id)  # the request was sent twice
    added: int = tx.insert(
        absences,
        resources=list(absence.resources),
        starts_at=absence.start,
        ends_at=absence.end,
        note=absence.note,
    )
    for resource in absence.resources:
        diary.block(tx, resource, absence.start, absence.end, source=f"absence:{added}")
    for booking in affected(tx, business, absence):
        if booking.absence_id is None:
            tx.update(bookings, booking.id, absence_id=added, confirmed_at=None)
            conversation = ledger.outdate(tx, booking)
            timers.start(tx, conversation, "absence", tx.now, booking=booking.id)
    return added


def remove(tx: Tx, business: Business, absence: int) -> None:
    diary.lock(tx)
    tx.get(absences, absence)
    diary.unblock(tx, f"absence:{absence}")
    tx.change(absences.delete().where(absences.c.id == absence))
    others = select(absences).where(absences.c.business_id == BUSINESS, absences.c.ends_at > tx.now)
    still = {
        booking.id: other.id
        for other in tx.query(others).all()
        for booking in affected(
            tx, business, Absence(other.resources, other.starts_at, other.ends_at)
        )
    }
    for booking in unanswered(tx, absence):
        tx.update(bookings, booking.id, absence_id=still.get(booking.id))
        if booking.id not in still:
            conversation = ledger.outdate(tx, booking)
            if not timers.stop_for(tx, booking.id, "absence"):  # they have already been told
                timers.start(tx, conversation, "back_on", tx.now, booking=booking.id)
    waitlist.fill(tx, business)


def unanswered(tx: Tx, absence: int, most: int | None = None) -> Sequence[Record]:
    """The bookings that have been neither moved nor cancelled yet."""
    return tx.query(_WITH_PERSON.where(bookings.c.absence_id == absence).limit(most)).all()
