"""All that the database holds about one person: to hand it over, or to erase it."""

from typing import Any

from sqlalchemy import ColumnElement, Table, select

from atiende.business.model import Business
from atiende.store import (
    bulletins,
    diary,
    errands,
    ledger,
    search,
    tables,
    timers,
    tombstones,
    waitlist,
)
from atiende.store.calendar import mirror
from atiende.store.database import Tx
from atiende.store.retention import overwrite_what_is_deleted
from atiende.store.tables import bookings, contacts, messages

_UNTOLD = ("business_id", "lease", "lease_until", "data")  # files are read one at a time


def export(tx: Tx, contact: int) -> dict[str, list[dict[str, Any]]]:
    """Their rows, by table."""
    found = {}
    for table, theirs in _holdings(tx, contact):
        told = select(*(column for column in table.c if column.name not in _UNTOLD))
        rows = tx.query(told.where(theirs).order_by(*table.primary_key))
        found[table.name] = [row._asdict() for row in rows]
    return found


def erase(tx: Tx, business: Business, contact: int) -> None:
    diary.lock(tx)  # before any conversation's, as everywhere
    holdings = _holdings(tx, contact)
    conversation = timers.lock_conversation_with(tx, contact).id
    overwrite_what_is_deleted(tx)
    # Through the ledger, so that their seats are offered to whoever waits.
    waitlist.leave(tx, business, contact)
    for booking in ledger.upcoming(tx, contact):
        ledger.cancel(tx, business, booking.id)
    shown = select(bookings.c.calendar_event).where(bookings.c.contact_id == contact)
    for event in sorted(filter(None, set(tx.query(shown).scalars()))):
        mirror.rewrite(tx, event)
    received = select(messages.c.provider_id).where(messages.c.conversation_id == conversation)
    tombstones.add(tx, filter(None, tx.query(received).scalars().all()))
    _drop_errands(tx, contact, conversation)
    for table, theirs in reversed(holdings):
        tx.change(table.delete().where(theirs))
    search.purge(tx)


def _holdings(tx: Tx, contact: int) -> list[tuple[Table, ColumnElement[bool]]]:
    """Found by their columns, so that a table added later is not overlooked. Parents come first."""
    conversation = timers.conversation_with(tx, tx.get(contacts, contact).id).id
    owners: dict[str, Any] = {
        "contact_id": [contact],
        "conversation_id": [conversation],
        "message_id": select(messages.c.id).where(messages.c.conversation_id == conversation),
    }
    found = [(contacts, contacts.c.id == contact)]
    for table in tables.metadata.sorted_tables:
        if column := next((name for name in owners if name in table.c), None):
            found.append((table, table.c[column].in_(owners[column])))
    return found


def _drop_errands(tx: Tx, contact: int, conversation: int) -> None:
    """One that is not done still holds its payload, which may quote them."""
    for row in errands.unfinished(tx):
        if row.kind in (bulletins.TELEGRAM, bulletins.WEBHOOK):
            theirs = row.payload["conversations"] == [conversation]
        else:
            theirs = errands.is_for(row, contact)
        if theirs:  # emptied and not deleted, since a worker may be about to settle it
            errands.finish(tx, row.id)
