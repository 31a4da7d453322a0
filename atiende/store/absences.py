"""Time that staff block in one action, and the bookings that it displaces."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import or_, select

from atiende.business.model import Business
from atiende.store import diary, ledger, timers, waitlist
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import absences, bookings, contacts

_WITH_PERSON = (
    select(bookings, contacts.c.name, contacts.c.phone)
    .join(contacts)
    .where(bookings.c.business_id == BUSINESS, bookings.c.status != "cancelled")
    .order_by(bookings.c.starts_at, bookings.c.id)
)


@dataclass(frozen=True, slots=True)
class Absence:
    resources: Sequence[str]
    start: datetime
    end: datetime
    note: str | None = None


def affected(tx: Tx, business: Business, absence: Absence) -> Sequence[Record]:
    # A class's seats sit on its first resource, and it needs all of them.
    away = set(absence.resources)
    classes = [s.id for s in business.services.values() if s.is_class and away & set(s.resources)]
    return tx.query(
        _WITH_PERSON.where(
            or_(bookings.c.resource.in_(away), bookings.c.service.in_(classes)),
            bookings.c.starts_at < absence.end,
            bookings.c.starts_at > tx.now,
            bookings.c.ends_at > absence.start,
        )
    ).all()


def add(tx: Tx, business: Business, absence: Absence) -> int:
    """The bookings stand until each customer has chosen, so that none is lost by silence."""
    diary.lock(tx, list(business.resources))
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
    tx.get(absences, absence, lock=True)
    diary.unblock(tx, f"absence:{absence}")
    for booking in unanswered(tx, absence):
        others = select(absences).where(
            absences.c.business_id == BUSINESS,
            absences.c.id != absence,
            absences.c.starts_at < booking.ends_at,
            absences.c.ends_at > booking.starts_at,
        )
        still = next(
            (o.id for o in tx.query(others).all() if booking.resource in o.resources), None
        )
        tx.update(bookings, booking.id, absence_id=still)
        if still is None:
            timers.stop_for(tx, booking.id, "absence")
            ledger.outdate(tx, booking)
    tx.change(absences.delete().where(absences.c.id == absence))
    waitlist.fill(tx, business)


def unanswered(tx: Tx, absence: int) -> Sequence[Record]:
    """The bookings that have been neither moved nor cancelled yet."""
    return tx.query(_WITH_PERSON.where(bookings.c.absence_id == absence)).all()
