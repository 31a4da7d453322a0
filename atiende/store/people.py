"""Contacts as staff see and edit them."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import func, select

from atiende.booking.quiet import reminder_times
from atiende.business.model import Business
from atiende.store import contacts, leads, ledger, outbox, search, tables, timers
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.lists import Page
from atiende.store.tables import bookings, conversations

PAGE = 40
_people = tables.contacts
_LISTED = select(
    _people,
    conversations.c.id.label("conversation_id"),
).join(conversations)


def page(tx: Tx, query: str = "", stage: str | None = None, before: int = search.NEWEST) -> Page:
    """Newest first. A search looks through every stage."""
    if query:
        ids = search.people(tx, query, PAGE + 1, before)
    else:
        newest = select(_people.c.id).where(_people.c.business_id == BUSINESS)
        newest = newest.where(_people.c.id < before).order_by(_people.c.id.desc()).limit(PAGE + 1)
        ids = tx.query(newest.where(_people.c.stage == stage) if stage else newest).scalars().all()
    rows = tx.query(_LISTED.where(_people.c.id.in_(ids[:PAGE])).order_by(_people.c.id.desc()))
    return Page(rows.all(), str(ids[PAGE - 1]) if len(ids) > PAGE else None)


def history(tx: Tx, contact: int, before: int | None = None) -> Page:
    """Their bookings of any status, latest first. `before` is one of them."""
    theirs = select(bookings).where(bookings.c.contact_id == tx.get(_people, contact).id)
    if before:
        ends_at = tx.get(bookings, before).ends_at
        tied = (bookings.c.ends_at == ends_at) & (bookings.c.id < before)
        theirs = theirs.where((bookings.c.ends_at < ends_at) | tied)
    latest = theirs.order_by(bookings.c.ends_at.desc(), bookings.c.id.desc())
    rows: Sequence[Record] = tx.query(latest.limit(PAGE + 1)).all()
    return Page(rows[:PAGE], str(rows[PAGE - 1].id) if len(rows) > PAGE else None)


def edit(tx: Tx, business: Business, contact: int, changes: dict[str, Any]) -> None:
    zone = tx.get(_people, contact).timezone
    leads.edit(tx, contact, changes)
    if changes.get("timezone", zone) != zone:
        _reschedule_reminders(tx, business, contact)


def set_consent(tx: Tx, contact: int, opted_out: bool) -> None:
    """For a wish that the customer told to staff."""
    if opted_out != (tx.get(_people, contact).opted_out_at is not None):
        conversation = _outdate_turn(tx, contact)
        contacts.set_opted_out(tx, contact, opted_out)
        if opted_out:
            outbox.withdraw(tx, conversation)


def _reschedule_reminders(tx: Tx, business: Business, contact: int) -> None:
    """Quiet hours follow the zone. As many are owed as before: none is repeated, and none lost."""
    conversation = _outdate_turn(tx, contact)
    zone = timers.zone_of(business, tx.get(_people, contact))
    owed = select(func.count()).where(tables.timers.c.kind == "reminder")
    for booking in ledger.upcoming(tx, contact):
        count = tx.query(owed.where(tables.timers.c.booking_id == booking.id)).scalar_one()
        timers.stop_for(tx, booking.id, "reminder")
        times = sorted(reminder_times(business, zone, booking.slot.start), reverse=True)
        for due_at in times[:count]:
            timers.start(tx, conversation, "reminder", max(due_at, tx.now), booking=booking.id)


def _outdate_turn(tx: Tx, contact: int) -> int:
    row = timers.lock_conversation_with(tx, contact)
    tx.update(conversations, row.id, version=row.version + 1)
    return int(row.id)
