"""Which event shows which bookings, and what was last written to it.

An event is `pending` from before a write until its reply is stored. Meanwhile the calendar may
show either state, so nothing seen there is taken for the owner's doing.
"""

from collections.abc import Sequence
from datetime import UTC, timedelta
from hashlib import sha256
from typing import Any

from sqlalchemy import and_, bindparam, or_, select

from atiende.business.model import Business
from atiende.store import errands, tables
from atiende.store.calendar import health
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.diary import LONGEST
from atiende.store.ledger import CALENDAR
from atiende.store.tables import bookings, calendars, contacts
from atiende.store.tables import calendar_events as events

_EVENTS = select(events).where(events.c.business_id == BUSINESS)
_ON_CALENDAR = _EVENTS.where(events.c.calendar == bindparam("calendar"))
_OF_SUBJECT = _ON_CALENDAR.where(events.c.subject == bindparam("subject"))
_AHEAD = _ON_CALENDAR.where(events.c.ends_at > bindparam("now"))
_NAMED = _EVENTS.where(events.c.event_id.in_(bindparam("ids")))
_PEOPLE = (
    select(bookings, contacts.c.name, contacts.c.phone)
    .join(contacts)
    .where(bookings.c.business_id == BUSINESS)
    .order_by(bookings.c.id)
)
_SHOWN_BY = _PEOPLE.where(bookings.c.calendar_event == bindparam("event"))
_OF_RESOURCE = (
    bookings.c.resource == bindparam("resource"),
    bookings.c.starts_at > bindparam("since"),
)
_STANDING = _PEOPLE.where(*_OF_RESOURCE, bookings.c.status != "cancelled")
_OUT_OF_STEP = (
    select(bookings.c.id)
    .outerjoin(events, events.c.id == bookings.c.calendar_event)
    .where(bookings.c.business_id == BUSINESS, *_OF_RESOURCE)
    .where(bookings.c.ends_at > bindparam("now"), events.c.pending.is_not(True))
    .where(
        or_(
            and_(bookings.c.status != "cancelled", events.c.id.is_(None)),
            and_(bookings.c.status == "cancelled", events.c.id.is_not(None)),
            events.c.calendar != bindparam("calendar"),
            events.c.starts_at != bookings.c.starts_at,
        )
    )
)
_UNWRITTEN = select(events.c.id).where(
    events.c.business_id == BUSINESS,
    events.c.pending,
    events.c.calendar.not_in(
        select(calendars.c.name).where(
            calendars.c.business_id == BUSINESS, calendars.c.error.is_not(None)
        )
    ),
)
_QUEUED = select(tables.errands.c.payload).where(
    tables.errands.c.business_id == BUSINESS,
    tables.errands.c.kind == CALENDAR,
    tables.errands.c.due_at.is_not(None),
)


def subject_of(business: Business, booking: Record) -> str:
    """What its event stands for: the booking, or the session in which it has a seat."""
    service = business.services.get(booking.service)
    if service and service.is_class:
        return f"{service.id}@{booking.starts_at.astimezone(UTC):%Y%m%dT%H%M}"
    return str(booking.id)


def calendar_of(business: Business, booking: Record) -> str | None:
    resource = business.resources.get(booking.resource)
    return resource.calendar if resource and booking.status != "cancelled" else None


def shown_by(tx: Tx, event: int) -> Sequence[Record]:
    return tx.query(_SHOWN_BY, event=event).all()


def standing(tx: Tx, resource: str, past: timedelta) -> Sequence[Record]:
    return tx.query(_STANDING, resource=resource, since=tx.now - past).all()


def ahead(tx: Tx, calendar: str) -> Sequence[Record]:
    return tx.query(_AHEAD, calendar=calendar, now=tx.now).all()


def named(tx: Tx, ids: Sequence[str]) -> list[Record]:
    batches = (ids[at : at + 1000] for at in range(0, len(ids), 1000))
    return [row for batch in batches for row in tx.query(_NAMED, ids=batch)]


def assign(tx: Tx, business: Business, booking: int) -> list[int]:
    """Tie a booking to the event that should show it. Return that one and any that it leaves."""
    tx.take_turns(health.SOURCE)
    row = tx.get(bookings, booking, lock=True)
    calendar = calendar_of(business, row)
    event = _event_for(tx, calendar, subject_of(business, row), row) if calendar else None
    tx.update(bookings, booking, calendar_event=event)
    touched = [found for found in dict.fromkeys((event, row.calendar_event)) if found]
    for found in touched:
        tx.update(events, found, pending=True)
    return touched


def rewrite(tx: Tx, event: int) -> None:
    """For an event whose bookings are being erased, so that no booking's errand can lead to it."""
    reopen(tx, event)
    errands.enqueue(tx, CALENDAR, "all", {"outdated": event})


def reopen(tx: Tx, event: int) -> None:
    tx.take_turns(health.SOURCE)
    tx.update(events, event, pending=True)


def begin(tx: Tx, business: Business, event: int) -> tuple[Record, list[Record]] | None:
    """The event and its bookings, unless it needs no write or its calendar is known to be down."""
    tx.take_turns(health.SOURCE)
    row = tx.query(_EVENTS.where(events.c.id == event)).first()
    if row is None or not row.pending:
        return None
    if (calendar := health.of(tx, row.calendar)) and calendar.error:
        return None
    shown = [  # without those that have left it, whose own errands are still to come
        booking
        for booking in shown_by(tx, event)
        if (calendar_of(business, booking), subject_of(business, booking))
        == (row.calendar, row.subject)
    ]
    if not shown:
        tx.update(events, event, subject=None)  # nobody may join an event that is being deleted
    tx.update(events, event, words=None)  # until the reply, what it says is unknown
    return row, shown


def written(tx: Tx, event: int, state: dict[str, Any]) -> None:
    tx.take_turns(health.SOURCE)
    tx.update(events, event, pending=False, error=None, **state)
    health.clear_alert(tx)


def rename(tx: Tx, event: int) -> str:
    """A deleted event's id stays taken, so its successor needs another."""
    event_id = _digest(tx.get(events, event).event_id)
    tx.update(events, event, event_id=event_id, version=None)
    return event_id


def forget(tx: Tx, event: int) -> None:
    tx.take_turns(health.SOURCE)
    tx.change(bookings.update().where(bookings.c.calendar_event == event), calendar_event=None)
    tx.change(events.delete().where(events.c.id == event))
    health.clear_alert(tx)


def catch_up(tx: Tx, business: Business) -> None:
    """Queue what failed before, and bookings that were imported or predate their calendar."""
    tx.take_turns(health.SOURCE)
    wanted = [("event", event) for event in tx.query(_UNWRITTEN).scalars()]
    span = {"since": tx.now - LONGEST, "now": tx.now}
    for resource in business.resources.values():
        if resource.calendar:
            found = tx.query(_OUT_OF_STEP, resource=resource.id, calendar=resource.calendar, **span)
            wanted += [("booking", booking) for booking in found.scalars()]
    queued = {item for payload in tx.query(_QUEUED).scalars() for item in payload.items()}
    for kind, number in wanted:
        if (kind, number) not in queued:
            errands.enqueue(tx, CALENDAR, "all", {kind: number})


def _event_for(tx: Tx, calendar: str, subject: str, booking: Record) -> int:
    if found := tx.query(_OF_SUBJECT, calendar=calendar, subject=subject).first():
        return int(found.id)
    # Booking numbers repeat in another installation, or after a restore. The random key does not.
    key = tx.get(contacts, booking.contact_id).key
    event: int = tx.insert(
        events,
        calendar=calendar,
        subject=subject,
        event_id=_digest(f"{key}:{booking.id}:{tx.now}:{calendar}:{subject}"),
        starts_at=booking.starts_at,
        ends_at=booking.ends_at,
        pending=True,
    )
    return event


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:40]
