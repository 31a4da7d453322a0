"""Who waits for a place. A freed one is held for the first in line, and then for the next."""

from contextlib import suppress
from datetime import datetime, timedelta

from sqlalchemy import bindparam, or_, select

from atiende.booking.availability import Wish, held_until, openings, place
from atiende.booking.quiet import next_daytime
from atiende.business.model import Business
from atiende.domain.bookings import Refused, Slot, Wait
from atiende.domain.effects import JoinWaitlist
from atiende.store import diary, pauses, timers
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import contacts, waitlist

_TIME_TO_ANSWER = timedelta(minutes=5)  # a shorter hold is not worth a message
_SECOND_LOOK = timedelta(minutes=10)  # at someone who could not be told
_OPEN = (
    select(waitlist)
    .where(
        waitlist.c.business_id == BUSINESS,
        waitlist.c.ends_at > bindparam("now"),
        or_(waitlist.c.state == "waiting", waitlist.c.state == "offered"),  # IN is slower to bind
    )
    .order_by(waitlist.c.id)
)
THEIRS = _OPEN.where(waitlist.c.contact_id == bindparam("contact"))
_WAITING = _OPEN.where(waitlist.c.state == "waiting")
_LAPSED = select(waitlist).where(
    waitlist.c.business_id == BUSINESS, waitlist.c.due_at <= bindparam("now")
)


def waits_of(tx: Tx, contact: int) -> tuple[Wait, ...]:
    entries = tx.query(THEIRS, contact=contact, now=tx.now)
    return tuple(Wait(e.id, e.service, e.starts_at, e.ends_at, e.created_at) for e in entries)


def join(tx: Tx, business: Business, contact: int, wish: JoinWaitlist) -> None:
    """Asking twice keeps the first place in the line."""
    diary.lock(tx)
    wanted = wish.model_dump()
    for entry in tx.query(THEIRS, contact=contact, now=tx.now).all():
        if (entry.service, entry.starts_at) == (wish.service, wish.starts_at):
            if entry.state == "waiting":
                tx.update(waitlist, entry.id, **wanted)
            return
    tx.insert(waitlist, contact_id=contact, state="waiting", created_at=tx.now, **wanted)
    fill(tx, business)  # a place may have opened since the graph looked


def leave(
    tx: Tx,
    business: Business,
    contact: int,
    service: str | None = None,
    *,
    held_only: bool = False,
    only: int | None = None,
) -> None:
    diary.lock(tx)
    for entry in tx.query(THEIRS, contact=contact, now=tx.now).all():
        meant = service in (None, entry.service) and only in (None, entry.id)
        if meant and (entry.state == "offered" or not held_only):
            _close(tx, entry, "left")
    fill(tx, business)


def fulfil(tx: Tx, business: Business, contact: int, slot: Slot) -> bool:
    """They have booked what they waited for. Return whether it was a place held for them."""
    offered = False
    for entry in tx.query(THEIRS, contact=contact, now=tx.now).all():
        if entry.service == slot.service and entry.starts_at <= slot.start < entry.ends_at:
            _close(tx, entry, "booked")
            offered = offered or entry.state == "offered"
    if offered:
        fill(tx, business)  # they may have taken another time than the one held
    return offered


def held_slot(tx: Tx, business: Business, entry: Record) -> Slot | None:
    """What is held for an entry. If an absence has since taken it, they go back to waiting."""
    if entry.state != "offered":
        return None
    slot = Slot(entry.service, entry.held_start, entry.held_resource, entry.seats)
    if service := business.services.get(slot.service):
        until = held_until(service, slot.start)
        busy = diary.taken(tx, service.resources, slot.start, until, entry.contact_id)
        with suppress(Refused):
            return place(
                business, Wish(slot.service, slot.seats, slot.resource), slot.start, busy, tx.now
            )
    _close(tx, entry, "waiting")
    return None


def can_be_told(tx: Tx, conversation: Record) -> bool:
    return conversation.handler == "bot" and not pauses.is_paused(tx)


def pass_over(tx: Tx, entry: Record) -> None:
    """They keep their turn. The diary cannot be locked here, so `pass_on` asks the next."""
    _close(tx, entry, "waiting")
    tx.update(waitlist, entry.id, due_at=tx.now)


def extend_hold(tx: Tx, business: Business, entry: Record, told_at: datetime) -> datetime:
    """The time to answer counts from when they are told."""
    until = _hold_ends(business, entry.held_start, told_at)
    tx.update(waitlist, entry.id, due_at=until)
    return until


def has_lapsed(tx: Tx) -> bool:
    return tx.query(_LAPSED, now=tx.now).first() is not None


def pass_on(tx: Tx, business: Business) -> None:
    diary.lock(tx)
    for entry in tx.query(_LAPSED, now=tx.now).all():
        _close(tx, entry, "missed" if entry.state == "offered" else entry.state)
    fill(tx, business)


def fill(tx: Tx, business: Business, near: datetime | None = None) -> None:
    """Hold whatever is free, in the transaction that freed it, so that nobody can cut in."""
    diary.lock(tx)
    waiting = _WAITING
    if near:
        day = timedelta(days=1)
        waiting = waiting.where(waitlist.c.starts_at < near + day, waitlist.c.ends_at > near - day)
    hopeless = set()
    for entry in tx.query(waiting, now=tx.now).all():
        wish = (entry.service, entry.seats, entry.resource, entry.starts_at, entry.ends_at)
        if wish in hopeless or entry.service not in business.services:
            continue
        if not (free := _free_slots(tx, business, entry)):
            hopeless.add(wish)
        _hold_first(tx, business, entry, free)


def _free_slots(tx: Tx, business: Business, entry: Record) -> list[Slot]:
    service = business.services[entry.service]
    busy = diary.taken(tx, service.resources, entry.starts_at, held_until(service, entry.ends_at))
    days = sorted({at.astimezone(business.zone).date() for at in (entry.starts_at, entry.ends_at)})
    wish = Wish(service.id, entry.seats, entry.resource)
    slots = (slot for day in days for slot in openings(business, wish, day, busy, tx.now))
    return [slot for slot in slots if entry.starts_at <= slot.start < entry.ends_at]


def _hold_first(tx: Tx, business: Business, entry: Record, free: list[Slot]) -> None:
    if not free or (contact := tx.get(contacts, entry.contact_id)).opted_out_at:
        return
    conversation = timers.conversation_with(tx, contact.id)
    if not can_be_told(tx, conversation):
        tx.update(waitlist, entry.id, due_at=tx.now + _SECOND_LOOK)
        return
    told_at = next_daytime(business, timers.zone_of(business, contact), tx.now)
    for slot in free:
        until = _hold_ends(business, slot.start, told_at)
        if until - told_at < _TIME_TO_ANSWER:
            continue
        diary.block(
            tx,
            slot.resource,
            slot.start,
            held_until(business.services[slot.service], slot.start),
            source=f"waitlist:{entry.id}",
            service=slot.service,
            seats=slot.seats,
            held_for=contact.id,
        )
        held = {"held_start": slot.start, "held_resource": slot.resource, "due_at": until}
        tx.update(waitlist, entry.id, state="offered", **held)
        timers.start(tx, conversation.id, "freed", told_at, subject=entry.id)
        return


def _hold_ends(business: Business, start: datetime, told_at: datetime) -> datetime:
    rules = business.booking
    last_moment = start - timedelta(minutes=rules.notice_minutes)
    return min(told_at + timedelta(minutes=rules.hold_minutes), last_moment)


def _close(tx: Tx, entry: Record, state: str) -> None:
    tx.update(waitlist, entry.id, state=state, due_at=None)
    diary.unblock(tx, f"waitlist:{entry.id}")
