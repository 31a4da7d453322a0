"""What a customer wrote before a restore may have been answered, so it is left to staff."""

from datetime import datetime

from sqlalchemy import select

from atiende.language.alarms import keyword_in
from atiende.store import contacts
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.flags import flag
from atiende.store.tables import conversations, messages, restores

_OURS = restores.c.business_id == BUSINESS
_WHEN = select(restores.c.at).where(_OURS)


def record(tx: Tx) -> None:
    tx.query(restores.delete().where(_OURS))
    tx.insert(restores, at=tx.now)


def came_after(tx: Tx, written_at: datetime) -> bool:
    at: datetime | None = tx.query(_WHEN).scalar()
    return at is not None and written_at < at.replace(microsecond=0)  # stamps are whole seconds


def hold_message(tx: Tx, message: Record) -> None:
    """No turn will read it. A plain "stop" is still heeded, without a reply."""
    tx.update(messages, message.id, unanswered=False)
    if keyword_in(message.text) == "opt_out":
        contacts.set_opted_out(tx, tx.get(conversations, message.conversation_id).contact_id, True)


def tell_staff(tx: Tx, conversation: int) -> None:
    """The note marks the gap in the thread, and puts even a thread with no message in the inbox."""
    flag(tx, conversation, "restored")
    note = {"conversation_id": conversation, "author": "note", "kind": "restored"}
    at = tx.query(_WHEN).scalar_one()
    if not tx.query(select(messages.c.id).filter_by(written_at=at, **note)).first():
        tx.insert(messages, text="", written_at=at, received_at=tx.now, unanswered=False, **note)
        tx.update(conversations, conversation, last_message_at=tx.now)
