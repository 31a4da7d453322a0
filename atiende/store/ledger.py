"""The bookings. Every rule is checked in the writing transaction, under the resources' locks."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import bindparam, select

from atiende.booking.availability import Wish, held_until, place
from atiende.business.model import Business
from atiende.domain.bookings import Booking, Refused, Slot, Taken
from atiende.domain.effects import Book, Cancel, Change, Move, SaveLead
from atiende.store import leads
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import bookings, resources

# No service and its buffer last longer, so a search need not look further back.
_LONGEST_HOLD = timedelta(days=2)

_SLOT = TypeAdapter(Slot)
_STANDING = bookings.c.status != "cancelled"
_LOCK = (
    select(resources.c.id)
    .where(resources.c.business_id == BUSINESS, resources.c.id.in_(bindparam("ids")))
    .order_by(resources.c.id)
    .with_for_update()
)
_TAKEN = select(
    bookings.c.resource,
    bookings.c.starts_at,
    bookings.c.held_until,
    bookings.c.service,
    bookings.c.seats,
    bookings.c.id,
).where(
    bookings.c.business_id == BUSINESS,
    bookings.c.resource.in_(bindparam("ids")),
    bookings.c.starts_at > bindparam("earliest"),
    bookings.c.starts_at < bindparam("end"),
    bookings.c.held_until > bindparam("start"),
    _STANDING,
)
_OF_CONTACT = (
    select(bookings)
    .where(bookings.c.contact_id == bindparam("contact"), _STANDING)
    .order_by(bookings.c.starts_at, bookings.c.id)
)
_UPCOMING = _OF_CONTACT.where(bookings.c.ends_at > bindparam("now"))


def adopt(tx: Tx, business: Business) -> None:
    """Bring the ledger in line with the business file, which the owner may have edited."""
    known = tx.query(select(resources.c.id).where(resources.c.business_id == BUSINESS)).scalars()
    for resource in sorted(business.resources.keys() - set(known)):
        tx.insert(resources, id=resource)
    for service in business.services.values():
        if service.is_class:  # its seats are counted on its resource, so they follow a new teacher
            seats = bookings.update().where(
                bookings.c.business_id == tx.business,
                bookings.c.service == service.id,
                bookings.c.resource != service.resources[0],
                bookings.c.starts_at > tx.now,
            )
            tx.change(seats, resource=service.resources[0], updated_at=tx.now)


def taken(tx: Tx, ids: Sequence[str], start: datetime, end: datetime) -> list[Taken]:
    rows = tx.query(_TAKEN, ids=ids, start=start, end=end, earliest=start - _LONGEST_HOLD)
    return [Taken(*row) for row in rows]


def upcoming(tx: Tx, contact: int) -> tuple[Booking, ...]:
    return tuple(map(_booking, tx.query(_UPCOMING, contact=contact, now=tx.now)))


def standing(tx: Tx, contact: int) -> tuple[Booking, ...]:
    """All that are not cancelled, past ones too."""
    return tuple(map(_booking, tx.query(_OF_CONTACT, contact=contact)))


def apply(tx: Tx, business: Business, contact: int, proposal: Change) -> None:
    """Write exactly what the customer agreed to, or raise `Refused`."""
    match proposal:
        case Book(slot=slot, guest=guest):
            wish = Wish(slot.service, slot.seats, slot.resource)
            book(tx, business, contact, wish, slot.start, guest=guest)
        case Move(booking=booking, slot=slot):
            wish = Wish(slot.service, slot.seats, slot.resource, moving=booking.id)
            columns = _place(tx, business, wish, slot.start)
            _require_unchanged(tx, contact, booking)
            tx.update(bookings, booking.id, **columns)
            _changed(tx, booking.id, "moved")
        case Cancel(bookings=cancelled):
            for booking in cancelled:
                _require_unchanged(tx, contact, booking)
                cancel(tx, booking.id)


def book(
    tx: Tx,
    business: Business,
    contact: int,
    wish: Wish,
    start: datetime,
    *,
    guest: str | None = None,
    by_staff: bool = False,
) -> int:
    booking: int = tx.insert(
        bookings,
        contact_id=contact,
        guest=guest,
        status="confirmed",
        source="staff" if by_staff else "customer",
        created_at=tx.now,
        **_place(tx, business, wish, start, by_staff=by_staff),
    )
    leads.save(tx, contact, SaveLead(stage="booked", interest=business.services[wish.service].name))
    _changed(tx, booking, "booked")
    return booking


def cancel(tx: Tx, booking: int) -> None:
    if tx.get(bookings, booking, lock=True).status != "cancelled":
        tx.update(bookings, booking, status="cancelled", updated_at=tx.now)
        _changed(tx, booking, "cancelled")


def _changed(tx: Tx, booking: int, change: str) -> None:
    """Whatever follows a booking's change is queued in the same transaction."""
    row = tx.get(bookings, booking)
    slot = _SLOT.dump_python(_booking(row).slot, mode="json")
    leads.note(tx, row.contact_id, change=change, slot=slot)


def _place(
    tx: Tx, business: Business, wish: Wish, start: datetime, *, by_staff: bool = False
) -> dict[str, Any]:
    service = business.services.get(wish.service)
    if service is None:
        raise Refused("not_offered")
    until = held_until(service, start)
    tx.query(_LOCK, ids=service.resources).all()
    busy = taken(tx, service.resources, start, until)
    slot = place(business, wish, start, busy, tx.now, by_staff=by_staff)
    return {
        "service": slot.service,
        "resource": slot.resource,
        "seats": slot.seats,
        "starts_at": slot.start,
        "ends_at": slot.start + timedelta(minutes=service.minutes),
        "held_until": until,
        "updated_at": tx.now,
    }


def _require_unchanged(tx: Tx, contact: int, shown: Booking) -> None:
    row = tx.get(bookings, shown.id, lock=True)
    over = row.status == "cancelled" or row.ends_at <= tx.now
    if row.contact_id != contact or over or _booking(row) != shown:
        raise Refused("gone")


def _booking(row: Record) -> Booking:
    return Booking(row.id, Slot(row.service, row.starts_at, row.resource, row.seats), row.guest)
