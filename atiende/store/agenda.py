"""What the agenda shows. Every query is bounded by a span of time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sqlalchemy import bindparam, func, select

from atiende.booking.availability import Wish, held_until, openings
from atiende.booking.clock import Span, span
from atiende.business.model import DAY, Business, Period
from atiende.domain.bookings import Slot
from atiende.store import diary
from atiende.store.calendar.health import SOURCE
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import (
    Instant,
    absences,
    blocks,
    bookings,
    contacts,
    conversations,
    waitlist,
)

_START, _END = bindparam("start", type_=Instant()), bindparam("end", type_=Instant())
_PERSON = (
    contacts.c.name,
    contacts.c.phone,
    contacts.c.opted_out_at,
    conversations.c.channel,
    conversations.c.id.label("conversation_id"),
)
BOOKINGS = (
    select(bookings, *_PERSON)
    .join_from(bookings, contacts)
    .join(conversations)
    .where(bookings.c.business_id == BUSINESS)
    .order_by(bookings.c.starts_at, bookings.c.id)
)
_STARTING = (bookings.c.starts_at >= _START, bookings.c.starts_at < _END)
_STANDING = (*_STARTING, bookings.c.status != "cancelled")
_BOOKED = BOOKINGS.where(*_STANDING)
_COUNTS = (
    select(bookings.c.resource, func.count())
    .where(bookings.c.business_id == BUSINESS, *_STANDING)
    .group_by(bookings.c.resource)
)
_UNCONFIRMED = _BOOKED.where(bookings.c.confirmed_at.is_(None), bookings.c.attendance.is_(None))
_BUSY = select(blocks.c.resource, blocks.c.starts_at, blocks.c.held_until.label("ends_at")).where(
    blocks.c.business_id == BUSINESS,
    blocks.c.source == SOURCE,
    blocks.c.starts_at < _END,
    blocks.c.held_until > _START,
)
_ABSENCES = (
    select(absences)
    .where(absences.c.business_id == BUSINESS, absences.c.starts_at < _END)
    .where(absences.c.ends_at > _START)
    .order_by(absences.c.starts_at)
)
_WAITING = (
    select(waitlist, *_PERSON)
    .join_from(waitlist, contacts)
    .join(conversations)
    .where(waitlist.c.business_id == BUSINESS, waitlist.c.state.in_(["waiting", "offered"]))
    .where(waitlist.c.starts_at < _END, waitlist.c.ends_at > _START)
    .order_by(waitlist.c.id)
)
_CONFIRM_DAYS = 3
MOST_LISTED = 200


@dataclass(frozen=True, slots=True)
class Contents:
    bookings: Sequence[Record]
    busy: Sequence[Record]  # on a calendar
    absences: Sequence[Record]
    waiting: Sequence[Record]


def days(business: Business, first: date, count: int = 1) -> Span:
    return span(business.zone, first, Period(0, count * DAY))


def contents(tx: Tx, within: Span, resources: Sequence[str] | None = None) -> Contents:
    booked = _BOOKED if resources is None else _BOOKED.where(bookings.c.resource.in_(resources))
    return Contents(
        tx.query(booked, **within._asdict()).all(),
        tx.query(_BUSY, **within._asdict()).all(),
        absences_in(tx, within),
        tx.query(_WAITING, start=max(within.start, tx.now), end=within.end).all(),
    )


def every(tx: Tx, within: Span) -> Sequence[Record]:
    """Cancelled bookings too."""
    return tx.query(BOOKINGS.where(*_STARTING), **within._asdict()).all()


def counts(tx: Tx, within: Span) -> dict[str, int]:
    """How many bookings each resource has."""
    return {row[0]: row[1] for row in tx.query(_COUNTS, **within._asdict())}


def absences_in(tx: Tx, within: Span) -> Sequence[Record]:
    return tx.query(_ABSENCES, **within._asdict()).all()


def booking(tx: Tx, number: int) -> Record:
    tx.get(bookings, number)
    return tx.query(BOOKINGS.where(bookings.c.id == number)).one()


def entered_with(tx: Tx, key: str) -> int | None:
    ours = (bookings.c.business_id == BUSINESS, bookings.c.entry_key == key)
    return tx.query(select(bookings.c.id).where(*ours)).scalar()


def unconfirmed(tx: Tx, business: Business) -> Sequence[Record]:
    """The soonest of those from now to the end of the day after tomorrow."""
    end = days(business, tx.now.astimezone(business.zone).date(), _CONFIRM_DAYS).end
    return tx.query(_UNCONFIRMED.limit(MOST_LISTED), start=tx.now, end=end).all()


def free_slots(
    tx: Tx, business: Business, wish: Wish, day: date, contact: int | None = None
) -> list[Slot]:
    """For staff, who need give no notice, and may seat someone who has come a little late."""
    service, (start, end) = business.services[wish.service], days(business, day)
    busy = diary.taken(tx, service.resources, start, held_until(service, end), contact)
    late = timedelta(minutes=service.minutes if service.is_class else business.booking.step_minutes)
    since: datetime = tx.now - late if tx.now < end else start - late
    free = openings(business, wish, day, busy, tx.now, by_staff=True)
    return [slot for slot in free if slot.start > since]
