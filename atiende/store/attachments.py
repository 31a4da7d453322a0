"""Customers' files. Providers keep them only briefly, and any worker must be able to serve them."""

from typing import Literal

from sqlalchemy import bindparam, select

from atiende.domain.messages import Media
from atiende.store.database import BUSINESS, NotFound, Record, Tx
from atiende.store.tables import attachments, conversations, messages

FETCH = "media"  # the kind of errand
State = Literal["kept", "too_large", "lost", "expired"]

_OF_MESSAGE = (
    attachments.c.business_id == BUSINESS,
    attachments.c.message_id == bindparam("message"),
)
_SETTLED = select(attachments.c.id).where(*_OF_MESSAGE)
_KEPT = select(attachments).where(*_OF_MESSAGE, attachments.c.state == "kept")


def wanted(tx: Tx, message: int) -> Media | None:
    """None once it has been fetched, given up or revoked."""
    media = (tx.get(messages, message).details or {}).get("media")
    return Media(**media) if media and not tx.query(_SETTLED, message=message).first() else None


def save(tx: Tx, message: int, state: State, mime_type: str | None, data: bytes | None) -> None:
    # Under the conversation's lock, so that a file cannot outlive a revocation or an erasure.
    tx.get(conversations, tx.get(messages, message).conversation_id, lock=True)
    if wanted(tx, message):
        tx.insert(attachments, message_id=message, state=state, mime_type=mime_type, data=data)


def of(tx: Tx, message: int) -> Record:
    if found := tx.query(_KEPT, message=message).first():
        return found
    raise NotFound(f"Message {message} has no file.")


def forget(tx: Tx, message: int) -> None:
    tx.query(attachments.delete().where(*_OF_MESSAGE), message=message)
