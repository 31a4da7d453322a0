"""The bookings. Every rule is checked in the writing transaction, under the resources' locks."""

from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import bindparam, select

from atiende.booking.availability import Wish, held_until, place
from atiende.booking.quiet import reminder_times
from atiende.business.model import Business
from atiende.domain.bookings import Booking, Refused, Slot
from atiende.domain.effects import Book, Cancel, Change, Move, SaveLead
from atiende.store import diary, errands, leads, outbox, timers, waitlist
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import bookings, contacts, conversations, resources

CALENDAR = "calendar"
_NO_SHOW_PAUSE = timedelta(minutes=15)  # time to undo a slip of the finger
_SLOT = TypeAdapter(Slot)
_STANDING = bookings.c.status != "cancelled"
_OF_CONTACT = (
    select(bookings)
    .where(bookings.c.contact_id == bindparam("contact"), _STANDING)
    .order_by(bookings.c.starts_at, bookings.c.id)
)
UPCOMING = _OF_CONTACT.where(bookings.c.ends_at > bindparam("now"))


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


def upcoming(tx: Tx, contact: int) -> tuple[Booking, ...]:
    return tuple(map(as_booking, tx.query(UPCOMING, contact=contact, now=tx.now)))


def standing(tx: Tx, contact: int) -> tuple[Booking, ...]:
    """All that are not cancelled, past ones too."""
    return tuple(map(as_booking, tx.query(_OF_CONTACT, contact=contact)))


def apply(tx: Tx, business: Business, contact: int, proposal: Change) -> None:
    """Write exactly what the customer agreed to, or raise `Refused`."""
    diary.lock(tx)
    match proposal:
        case Book(slot=slot, guest=guest):
            wish = Wish(slot.service, slot.seats, slot.resource)
            book(tx, business, contact, wish, slot.start, guest=guest)
        case Move(booking=booking, slot=slot):
            wish = Wish(slot.service, slot.seats, slot.resource, moving=booking.id)
            columns = _place(tx, business, contact, wish, slot.start)
            _move(tx, business, _unchanged(tx, contact, booking), columns)
        case Cancel(bookings=cancelled):
            for booking in cancelled:
                _unchanged(tx, contact, booking)
                cancel(tx, business, booking.id)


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
        **_place(tx, business, contact, wish, start, by_staff=by_staff),
    )
    leads.save(tx, contact, SaveLead(stage="booked", interest=business.services[wish.service].name))
    _changed(tx, business, booking, "booked")
    return booking


def wish_to_move(booking: Record, resource: str | None) -> Wish:
    """With no `resource`, it keeps its own if that is free."""
    return Wish(
        booking.service, booking.seats, resource, prefer=booking.resource, moving=booking.id
    )


def move_by_staff(
    tx: Tx,
    business: Business,
    booking: int,
    start: datetime,
    resource: str | None = None,
    *,
    tell: bool = True,
) -> None:
    diary.lock(tx)
    row = tx.get(bookings, booking)
    wish = wish_to_move(row, resource)
    columns = _place(tx, business, row.contact_id, wish, start, by_staff=True)
    _move(tx, business, _unchanged(tx, row.contact_id, as_booking(row)), columns, tell=tell)


def cancel(tx: Tx, business: Business, booking: int, *, tell: bool = False) -> None:
    diary.lock(tx)
    row = tx.get(bookings, booking, lock=True)
    if row.status != "cancelled":
        tx.update(bookings, booking, status="cancelled", absence_id=None, updated_at=tx.now)
        _changed(tx, business, booking, "cancelled", before=row, tell=tell)


def note_attending(tx: Tx, contact: int, booking: int) -> None:
    if tx.get(bookings, booking).contact_id == contact:
        tx.update(bookings, booking, confirmed_at=tx.now)


def mark_attendance(tx: Tx, booking: int, attendance: str | None) -> None:
    """Only the first no-show mark writes to the customer, however often it is repeated."""
    row = tx.get(bookings, booking, lock=True)
    if row.status == "cancelled":
        raise Refused("gone")
    if attendance == "no_show" and row.starts_at > tx.now:
        raise Refused("not_yet")
    if attendance != row.attendance:
        tx.update(bookings, booking, attendance=attendance, updated_at=tx.now)
        timers.stop_for(tx, booking, "no_show")
        conversation = timers.conversation_with(tx, row.contact_id).id
        if attendance == "no_show" and not outbox.told_since(
            tx, conversation, booking, row.starts_at
        ):
            timers.start(tx, conversation, "no_show", tx.now + _NO_SHOW_PAUSE, booking=booking)


def outdate(tx: Tx, booking: Record) -> int:
    """Nothing already worded about a booking is sent once it changes. Return its conversation."""
    thread = timers.conversation_with(tx, booking.contact_id)
    thread = tx.get(conversations, thread.id, lock=True)
    tx.update(conversations, thread.id, version=thread.version + 1)
    outbox.withdraw_notices(tx, thread.id, booking.id)
    return int(thread.id)


def as_booking(row: Record) -> Booking:
    slot = Slot(row.service, row.starts_at, row.resource, row.seats)
    return Booking(row.id, slot, row.guest, displaced=row.absence_id is not None)


def _move(
    tx: Tx, business: Business, row: Record, columns: dict[str, Any], *, tell: bool = False
) -> None:
    afresh = {"absence_id": None, "confirmed_at": None, "attendance": None, "reminded": 0}
    tx.update(bookings, row.id, **afresh, **columns)
    _changed(tx, business, row.id, "moved", before=row, tell=tell)


def _changed(
    tx: Tx,
    business: Business,
    booking: int,
    change: Literal["booked", "moved", "cancelled"],
    *,
    before: Record | None = None,
    tell: bool = False,
) -> None:
    """Whatever follows from a booking's change is queued in the same transaction."""
    row = tx.get(bookings, booking)
    slot = as_booking(row).slot
    leads.note(tx, row.contact_id, change=change, slot=_SLOT.dump_python(slot, mode="json"))
    errands.enqueue(tx, CALENDAR, "all", {"booking": booking})
    conversation = timers.conversation_with(tx, row.contact_id).id
    if before:
        timers.stop_for(tx, booking)
        outdate(tx, row)
    if change != "cancelled":
        zone = timers.zone_of(business, tx.get(contacts, row.contact_id))
        for due_at in reminder_times(business, zone, slot.start):
            if due_at > tx.now:
                timers.start(tx, conversation, "reminder", due_at, booking=booking)
        if waitlist.fulfil(tx, business, row.contact_id, slot):
            tx.update(bookings, booking, source="waitlist")
    if tell and change != "booked":
        timers.start(tx, conversation, change, tx.now, booking=booking)
    if before:
        waitlist.fill(tx, business, near=before.starts_at)


def _place(
    tx: Tx, business: Business, contact: int, wish: Wish, start: datetime, *, by_staff: bool = False
) -> dict[str, Any]:
    service = business.services.get(wish.service)
    if service is None:
        raise Refused("not_offered")
    until = held_until(service, start)
    diary.lock(tx)
    busy = diary.taken(tx, service.resources, start, until, contact)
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


def _unchanged(tx: Tx, contact: int, shown: Booking) -> Record:
    row = tx.get(bookings, shown.id, lock=True)
    over = row.status == "cancelled" or row.ends_at <= tx.now
    if row.contact_id != contact or over or as_booking(row).slot != shown.slot:
        raise Refused("gone")
    return row
