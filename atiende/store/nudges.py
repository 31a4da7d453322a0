"""Turns a conversation's due timers into one thing to say, or puts them off, or drops them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import bindparam, select

from atiende.booking.quiet import next_daytime, nightfall
from atiende.business.model import Business
from atiende.domain.bookings import Booking
from atiende.domain.dialogue import Dialogue
from atiende.domain.messages import Incoming
from atiende.domain.nudges import Nudge
from atiende.store import ledger, outbox, timers
from atiende.store.database import Record, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.flags import flag
from atiende.store.tables import bookings, contacts, waitlist
from atiende.store.tables import timers as table
from atiende.store.waitlist import can_be_told, extend_hold, held_slot, pass_over

_LULL = timedelta(minutes=10)  # so as not to cut into a conversation
_NEWS = ("absence", "back_on", "moved", "cancelled")
_SOON = timedelta(minutes=2)
_STALE_NO_SHOW = timedelta(days=7)
_DUE = (
    select(table)
    .where(table.c.conversation_id == bindparam("conversation"), table.c.due_at <= bindparam("now"))
    .order_by(table.c.due_at, table.c.id)
)
_PAST = (
    select(bookings)
    .where(
        bookings.c.contact_id == bindparam("contact"),
        bookings.c.ends_at <= bindparam("now"),
        bookings.c.status != "cancelled",
    )
    .order_by(bookings.c.starts_at.desc())
    .limit(20)
)


def past_bookings(
    tx: Tx, contact: int, dialogue: Dialogue, burst: Sequence[Incoming]
) -> tuple[Booking, ...]:
    """What a late answer to a notice may be about. Other turns are spared the query."""
    noticed = dialogue.question is not None and dialogue.question.topic == "notice"
    if not (noticed or any((message.tap or "").startswith("notice:") for message in burst)):
        return ()
    return tuple(map(ledger.as_booking, tx.query(_PAST, contact=contact, now=tx.now)))


def next_nudge(tx: Tx, business: Business, conversation: Record) -> Nudge | None:
    due = tx.query(_DUE, conversation=conversation.id, now=tx.now).all()
    contact = tx.get(contacts, conversation.contact_id)
    zone = timers.zone_of(business, contact)
    # After an outage, one reminder of a booking is enough.
    latest = {timer.booking_id: timer for timer in due if timer.kind == "reminder"}
    # A walk-in may have left only a name.
    reachable = (contact.phone or conversation.channel) and contact.opted_out_at is None
    for timer in due:
        wanted = reachable and (timer.kind != "reminder" or timer is latest[timer.booking_id])
        nudge = _nudge(tx, business, conversation, timer) if wanted else None
        when = next_daytime(business, zone, _not_before(tx, conversation, timer))
        if nudge and nudge.kind == "freed" and when > tx.now:
            until = extend_hold(tx, business, tx.get(waitlist, timer.subject), when)
            nudge = replace(nudge, until=until)
        held_up = nudge is None or when >= nudge.until or conversation.handler != "bot"
        if timer.kind in _NEWS and held_up and (contact.phone or conversation.channel):
            flag(tx, conversation.id, "untold")  # or they would come for a booking that has changed
        if nudge is None or when >= nudge.until:
            timers.stop(tx, timer.id)
        elif when > tx.now:
            tx.update(table, timer.id, due_at=when)
        else:
            return replace(nudge, until=min(nudge.until, nightfall(business, zone, tx.now)))
    return None


def _not_before(tx: Tx, conversation: Record, timer: Record) -> datetime:
    if not can_be_told(tx, conversation):
        return tx.now + _LULL
    dialogue = dialogue_of(conversation)
    asking = dialogue.awaiting(tx.now) and timer.kind not in _NEWS
    if asking and dialogue.task and dialogue.task.held:  # a new question would end that offer
        return tx.now + _SOON
    if asking and conversation.customer_wrote_at:
        return max(tx.now, conversation.customer_wrote_at + _LULL)
    return tx.now


def _nudge(tx: Tx, business: Business, conversation: Record, timer: Record) -> Nudge | None:
    """None if its reason has gone. A booking's own change has already stopped its timers."""
    is_open = outbox.window_is_open(conversation, tx.now)
    if timer.kind == "follow_up":
        question, closes = dialogue_of(conversation).question, outbox.window_closes_at(conversation)
        unanswered = question is not None and question.number == timer.subject
        return Nudge(timer.id, timer.kind, closes, is_open) if unanswered and closes else None
    if timer.kind == "freed":
        entry = tx.get(waitlist, timer.subject)
        if (slot := held_slot(tx, business, entry)) is None:
            return None
        if not can_be_told(tx, conversation):
            pass_over(tx, entry)
            return None
        return Nudge(timer.id, timer.kind, entry.due_at, is_open, None, slot, entry.due_at)
    row = tx.get(bookings, timer.booking_id)
    if row.absence_id and timer.kind == "reminder":
        return None
    until = row.starts_at + _STALE_NO_SHOW if timer.kind == "no_show" else row.starts_at
    return Nudge(timer.id, timer.kind, until, is_open, ledger.as_booking(row))
