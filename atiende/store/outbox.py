"""What waits to be sent, and whose turn it is to go. `receipts` records how each send ended."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import TypeAdapter
from sqlalchemy import bindparam, func, select

from atiende.domain.messages import Address, Reply
from atiende.domain.turn import Author
from atiende.store.database import BUSINESS, LEASE, NotFound, Record, Tx
from atiende.store.flags import flag
from atiende.store.tables import contacts, conversations, outbox

# From worst to best.
State = Literal["failed", "withdrawn", "unknown", "pending", "sending", "sent", "delivered", "read"]

WINDOW = timedelta(hours=24) - timedelta(minutes=2)  # with a margin for the trip
PATIENCE = timedelta(seconds=3)  # how long later parts wait behind one of unknown outcome

REPLY = TypeAdapter(Reply)
_IN_THREAD = outbox.c.conversation_id == bindparam("conversation")
_UNSETTLED = select(outbox).where(_IN_THREAD, outbox.c.due_at.is_not(None)).order_by(outbox.c.id)
_DUE = (
    select(outbox.c.conversation_id)
    .where(outbox.c.business_id == BUSINESS, outbox.c.due_at <= bindparam("now"))
    .order_by(outbox.c.due_at)
    .limit(500)
)
_LAST_QUESTION = (
    select(outbox.c.question)
    .where(_IN_THREAD, outbox.c.question.is_not(None), outbox.c.handed_at <= bindparam("by"))
    .order_by(outbox.c.id.desc())
    .limit(1)
)
_QUOTED = select(outbox.c.question).where(
    outbox.c.business_id == BUSINESS, outbox.c.provider_id == bindparam("quoted"), _IN_THREAD
)
_SENT_SINCE = select(outbox.c.announcement).where(
    _IN_THREAD, outbox.c.message_id > bindparam("message"), outbox.c.handed_at.is_not(None)
)


@dataclass(frozen=True, slots=True)
class Parcel:
    """One attempt at sending one part."""

    id: int
    attempt: int
    channel: str | None  # None for someone who has never written
    to: Address
    reply: Reply
    more: bool  # other parts wait behind it
    trace: str

    @property
    def tag(self) -> str:
        return f"out:{self.id}:{self.attempt}"


def enqueue(
    tx: Tx,
    conversation: int,
    message: int,
    author: Author,
    parts: Sequence[Reply],
    key: str,
    **of_the_last: Any,
) -> None:
    """The last part holds any question, so it takes the columns that describe the message."""
    for position, part in enumerate(parts, 1):
        tx.insert(
            outbox,
            conversation_id=conversation,
            message_id=message,
            dedupe_key=f"{key}:{position}",
            author=author,
            payload=REPLY.dump_json(part).decode(),
            state="pending",
            due_at=tx.now,
            **(of_the_last if position == len(parts) else {}),
        )


def withdraw_notices(tx: Tx, conversation: int, booking: int) -> None:
    """Even one already sent, whose failure could bring it back."""
    about = outbox.update().where(_IN_THREAD, outbox.c.booking_id == booking)
    tx.change(about, conversation=conversation, expires_at=tx.now)
    tx.change(
        about.where(outbox.c.state == "pending"),
        conversation=conversation,
        state="withdrawn",
        due_at=None,
    )


def told_since(tx: Tx, conversation: int, booking: int, since: datetime) -> bool:
    about = select(outbox.c.id).where(_IN_THREAD, outbox.c.booking_id == booking)
    return bool(
        tx.query(about.where(outbox.c.expires_at > since), conversation=conversation).first()
    )


def withdraw(tx: Tx, conversation: int) -> None:
    """Nothing that the bot has said so far is sent from now on, for the first time or again."""
    last = tx.query(select(func.max(outbox.c.id)).where(_IN_THREAD), conversation=conversation)
    tx.update(conversations, conversation, withdrawn_through=last.scalar() or 0)
    thread = tx.get(conversations, conversation)
    for row in tx.query(_UNSETTLED, conversation=conversation).all():
        if row.state == "pending" and is_withdrawn(thread, row):
            _drop(tx, row)


def trace_of(part: Record) -> str:
    """What caused it, for the logs. Staff's keys are theirs to choose, so they stay out."""
    cause = part.dedupe_key.rpartition(":")[0]
    return str(cause) if part.author == "bot" else f"message:{part.message_id}"


def message_with_key(tx: Tx, key: str) -> int | None:
    first_part = (outbox.c.business_id == BUSINESS, outbox.c.dedupe_key == f"{key}:1")
    return tx.query(select(outbox.c.message_id).where(*first_part)).scalar()


def due(tx: Tx) -> Sequence[int]:
    return tx.query(_DUE, now=tx.now).scalars().all()


def window_closes_at(conversation: Record) -> datetime | None:
    wrote_at: datetime | None = conversation.customer_wrote_at
    return wrote_at and wrote_at + WINDOW


def window_is_open(conversation: Record, now: datetime) -> bool:
    return now < (window_closes_at(conversation) or now)


def question_seen(tx: Tx, conversation: int, by: datetime, quoted: str | None) -> int | None:
    """The question that a message answers: the one it quotes, or the last one sent before it."""
    if quoted and (row := tx.query(_QUOTED, conversation=conversation, quoted=quoted).first()):
        return row.question  # type: ignore[no-any-return]
    return tx.query(_LAST_QUESTION, conversation=conversation, by=by).scalar()


def claim_next(tx: Tx, conversation: int, reconcile: timedelta) -> Parcel | None:
    """Mark the conversation's next part as being sent, unless an earlier one holds it back."""
    try:
        thread = tx.get(conversations, conversation, lock=True)
    except NotFound:  # merged into another, and its parts with it
        return None
    rows = tx.query(_UNSETTLED, conversation=conversation).all()
    for row in rows:
        if row.state == "sending":
            if row.due_at <= tx.now:  # its worker died, perhaps after the provider took it
                mark_unknown(tx, row, reconcile, "interrupted")
            return None
        if row.due_at > tx.now:
            holds_until = row.due_at if row.state == "pending" else row.doubted_at + PATIENCE
            if holds_until <= tx.now:
                continue
            _postpone_later_parts(tx, row, holds_until)
            return None
        if reply := _what_may_go(tx, thread, row):
            return _start_attempt(tx, thread, row, reply, more=row is not rows[-1])
    return None


def mark_unknown(tx: Tx, row: Record, reconcile: timedelta, error: str) -> None:
    """Wait for the receipt, then send once more; never a third time."""
    if row.doubted_at is None:
        wait = {"doubted_at": tx.now, "due_at": tx.now + reconcile}
        tx.update(outbox, row.id, state="unknown", error=error, **wait)
    else:
        give_up(tx, row, "unknown", "unconfirmed", error)


def number_options(tx: Tx, row: Record) -> None:
    reply = replace(REPLY.validate_json(row.payload), numbered=True)
    tx.update(outbox, row.id, payload=REPLY.dump_json(reply).decode())


def give_up(tx: Tx, row: Record, state: State, reason: str, error: str | None = None) -> None:
    tx.update(outbox, row.id, state=state, due_at=None, error=error or reason)
    flag(tx, row.conversation_id, reason, error)


def renew(tx: Tx, parts: Sequence[int]) -> None:
    sending = select(outbox.c.id).where(outbox.c.id.in_(parts), outbox.c.state == "sending")
    unlocked = outbox.c.id.in_(sending.with_for_update(skip_locked=True))
    tx.change(outbox.update().where(unlocked), due_at=tx.now + LEASE)


def restart_waits(tx: Tx, reconcile: timedelta) -> None:
    """No receipt could reach us while we were down, so the wait for one starts now."""
    waiting = select(outbox.c.id).where(
        outbox.c.business_id == tx.business,
        outbox.c.due_at.is_not(None),
        outbox.c.state == "unknown",
    )
    unlocked = outbox.c.id.in_(waiting.with_for_update(skip_locked=True))
    tx.change(outbox.update().where(unlocked), due_at=tx.now + reconcile)


def _what_may_go(tx: Tx, thread: Record, row: Record) -> Reply | None:
    """The one rule for every attempt, first or later. A part that may not go is settled."""
    reply = REPLY.validate_json(row.payload)
    if is_withdrawn(thread, row):
        _drop(tx, row)
        return None
    if row.held_at:  # a late failure has revived it, and may have done so once before the restore
        give_up(tx, row, "unknown", "restored")
        return None
    if row.expires_at and (row.doubted_at or row.expires_at <= tx.now):
        give_up(
            tx, row, *(("unknown", "unconfirmed") if row.doubted_at else ("failed", "undelivered"))
        )
        return None
    if window_is_open(thread, tx.now):
        reply = replace(reply, template=None)
    elif reply.template is None:
        give_up(tx, row, "unknown" if row.doubted_at else "failed", "window_closed")
        return None
    if not row.attempts or (row.question is None and row.announcement is None):
        return reply
    since = sent_since(tx, row)
    if not since:
        return reply
    # Sent after a newer message, an old question would take the answer meant for that one.
    # News of a write must still arrive, unless a newer write has outdated it.
    if row.announcement and not any(since):
        tx.update(outbox, row.id, question=None)
        return Reply(row.announcement, language=reply.language)
    _drop(tx, row)
    return None


def sent_since(tx: Tx, row: Record) -> Sequence[str | None]:
    """For each part that has overtaken this one, its news of a write, if it had any."""
    later = tx.query(_SENT_SINCE, conversation=row.conversation_id, message=row.message_id)
    return later.scalars().all()


def is_withdrawn(thread: Record, row: Record) -> bool:
    return bool(row.author == "bot" and row.id <= thread.withdrawn_through)


def _drop(tx: Tx, row: Record) -> None:
    tx.update(outbox, row.id, state="unknown" if row.doubted_at else "withdrawn", due_at=None)


def _start_attempt(tx: Tx, thread: Record, row: Record, reply: Reply, *, more: bool) -> Parcel:
    tx.update(
        outbox,
        row.id,
        state="sending",
        attempts=row.attempts + 1,
        due_at=tx.now + LEASE,
        handed_at=row.handed_at or tx.now,
    )
    known = thread.to_phone or thread.to_user_id
    to = Address(
        thread.to_phone if known else tx.get(contacts, thread.contact_id).phone, thread.to_user_id
    )
    return Parcel(row.id, row.attempts + 1, thread.channel, to, reply, more, trace_of(row))


def _postpone_later_parts(tx: Tx, row: Record, until: datetime) -> None:
    """So that the sweep does not keep waking parts that cannot go yet."""
    later = outbox.update().where(
        outbox.c.conversation_id == row.conversation_id,
        outbox.c.id > row.id,
        outbox.c.state == "pending",
        outbox.c.due_at < until,
    )
    tx.change(later, due_at=until)
