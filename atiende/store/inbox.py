"""Messages as they arrive, each stored once, and the thread that they form."""

from dataclasses import asdict
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import bindparam, exists, select

from atiende.domain.channel import Echo, Renumbered
from atiende.domain.effects import SaveLead
from atiende.domain.messages import Address, Incoming, Media
from atiende.domain.turn import Author, Said
from atiende.store import attachments, contacts, errands, handoffs, leads, restores, tombstones
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import conversations, cursors, messages, outbox

_DETAILS = ("tap", "media", "quoted_id", "referral")
_BY_PROVIDER_ID = select(messages.c.id, messages.c.conversation_id, messages.c.kind).where(
    messages.c.business_id == BUSINESS, messages.c.provider_id == bindparam("provider_id")
)
_HISTORY = (
    select(messages.c.author, messages.c.text)
    .where(
        messages.c.conversation_id == bindparam("conversation"),
        messages.c.unanswered.is_(False),
        messages.c.author != "note",
        ~exists().where(
            outbox.c.message_id == messages.c.id, outbox.c.state.in_(["failed", "withdrawn"])
        ),
    )
    .order_by(messages.c.id.desc())
    .limit(bindparam("limit"))
)


class Accepted(NamedTuple):
    conversation: int
    message: int


def trace(message: int) -> str:
    """The id under which the logs tell of a message, its turn and its reply."""
    return f"message:{message}"


def accept(tx: Tx, channel: str, message: Incoming) -> Accepted | None:
    """Store a customer's message, unless we already had it."""
    stored = tx.query(_BY_PROVIDER_ID, provider_id=message.provider_id).first()
    # Meta may send an empty stand-in first, and the real content later under the same id.
    if stored and (stored.kind != "unsupported" or message.kind == "unsupported"):
        return None
    if tombstones.has(tx, message.provider_id):
        return None
    if stored:
        tx.update(messages, stored.id, provider_id=None)

    contacts.release_recycled_phone(tx, channel, message.sender)
    conversation = contacts.conversation_of(tx, message.sender, message.name)
    written_at = min(message.written_at or tx.now, tx.now)
    added = add(
        tx,
        conversation.id,
        "customer",
        message.text,
        provider_id=message.provider_id,
        kind=message.kind,
        details=_details(message),
        written_at=written_at,
    )
    if message.media:
        errands.enqueue(tx, attachments.FETCH, added, {"message": added, "channel": channel})
    latest: dict[str, Any] = {}
    if written_at >= (conversation.customer_wrote_at or written_at):
        sender = message.sender
        latest = {"channel": channel, "to_phone": sender.phone, "to_user_id": sender.user_id}
        if channel == conversation.channel:
            latest["to_user_id"] = sender.user_id or conversation.to_user_id
        if message.kind != "reaction":  # not known to open the window
            latest["customer_wrote_at"] = written_at
    tx.update(
        conversations,
        conversation.id,
        version=conversation.version + 1,
        due_at=conversation.due_at or tx.now,
        active_at=tx.now,
        last_message_at=tx.now,
        **latest,
    )
    if message.referral:
        source = " · ".join(value for _, value in sorted(message.referral.items()) if value)
        leads.save(tx, conversation.contact_id, SaveLead(stage="new", source=source[:500]))
    if message.kind != "reaction":
        handoffs.customer_wrote(tx, conversation)
    if message.written_at and restores.came_after(tx, written_at):
        restores.hold_message(tx, tx.get(messages, added))
        if message.kind != "reaction":
            restores.tell_staff(tx, conversation.id)
    return Accepted(conversation.id, added)


def accept_echo(tx: Tx, echo: Echo) -> None:
    """The owner answered from their own phone, which is taking the conversation over."""
    if with_provider_id(tx, echo.provider_id) or tombstones.has(tx, echo.provider_id):
        return
    conversation = contacts.conversation_of(tx, echo.recipient)
    append(
        tx,
        conversation.id,
        "staff",
        echo.text,
        provider_id=echo.provider_id,
        kind=echo.kind,
        written_at=echo.written_at,
    )
    handoffs.staff_answered(tx, conversation.id)


def accept_renumbering(tx: Tx, change: Renumbered) -> None:
    """Once only: by a redelivery, the old number may be somebody else's."""
    key = sha256(repr(change).encode()).hexdigest()
    if not (with_provider_id(tx, key) or tombstones.has(tx, key)):
        conversation = contacts.renumber(tx, change.old, change.new)
        append(tx, conversation, "note", "", provider_id=key, kind="renumbered")


def revoke(tx: Tx, provider_id: str) -> None:
    """A message that its author deleted is neither shown nor acted on."""
    stored = tx.query(_BY_PROVIDER_ID, provider_id=provider_id).first()
    if stored:
        conversation = tx.get(conversations, stored.conversation_id, lock=True)
        tx.update(messages, stored.id, kind="revoked", text="", details=None, unanswered=False)
        attachments.forget(tx, stored.id)
        tx.update(conversations, conversation.id, version=conversation.version + 1)


def append(tx: Tx, conversation: int, author: Author, text: str, **columns: Any) -> int:
    message = add(tx, conversation, author, text, **columns)
    tx.update(conversations, conversation, last_message_at=tx.now)
    return message


def add(tx: Tx, conversation: int, author: Author, text: str, **columns: Any) -> int:
    """For a caller that sets `last_message_at` in an update of its own."""
    values = {"kind": "text", "written_at": tx.now, **columns}
    message: int = tx.insert(
        messages,
        conversation_id=conversation,
        author=author,
        text=text,
        received_at=tx.now,
        unanswered=author == "customer",
        **values,
    )
    return message


def with_provider_id(tx: Tx, provider_id: str) -> int | None:
    return tx.query(_BY_PROVIDER_ID, provider_id=provider_id).scalar()


def history(tx: Tx, conversation: int, limit: int) -> list[Said]:
    rows = tx.query(_HISTORY, conversation=conversation, limit=limit).all()
    return [Said(row.author, row.text) for row in reversed(rows)]


def as_incoming(row: Record, sender: Address) -> Incoming:
    details = {key: value for key, value in (row.details or {}).items() if key in _DETAILS}
    if "media" in details:
        details["media"] = Media(**details["media"])
    return Incoming(row.provider_id, sender, row.written_at, row.kind, row.text, **details)


def read_until(tx: Tx, channel: str) -> datetime | None:
    mine = (cursors.c.business_id == BUSINESS, cursors.c.name == channel)
    return tx.query(select(cursors.c.read_until).where(*mine)).scalar()


def mark_read_until(tx: Tx, channel: str, instant: datetime) -> None:
    mine = (cursors.c.business_id == tx.business, cursors.c.name == channel)
    if not tx.change(cursors.update().where(*mine), read_until=instant):
        tx.insert(cursors, name=channel, read_until=instant)


def _details(message: Incoming) -> dict[str, Any] | None:
    details = {key: getattr(message, key) for key in _DETAILS if getattr(message, key)}
    if message.media:
        details["media"] = asdict(message.media)
    return details or None
