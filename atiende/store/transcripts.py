"""A voice note's transcript, kept as the text of its message."""

from sqlalchemy import bindparam, select

from atiende.store.database import BUSINESS, Tx
from atiende.store.tables import messages

_TRIED = "transcription_tried"
_NOTE = select(messages.c.id, messages.c.text, messages.c.details).where(
    messages.c.business_id == BUSINESS,
    messages.c.provider_id == bindparam("provider_id"),
    messages.c.kind == "audio",
)
_LOCKED_NOTE = _NOTE.with_for_update(key_share=True)


def known(tx: Tx, provider_id: str) -> str | None:
    """None if the note has yet to be tried. One that failed or was revoked is empty."""
    row = tx.query(_NOTE, provider_id=provider_id).first()
    if row is None:
        return ""
    return row.text if _TRIED in (row.details or {}) else None


def save(tx: Tx, provider_id: str, text: str) -> str:
    """Return the text that the message now has: none, if its author has revoked it."""
    row = tx.query(_LOCKED_NOTE, provider_id=provider_id).first()
    if row is None:
        return ""
    tx.update(messages, row.id, text=text, details={**(row.details or {}), _TRIED: True})
    return text
