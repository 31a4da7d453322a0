"""Finds what is past its time, and removes it a batch at a time."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Table, exists, func, or_, select, text, tuple_

from atiende.store import tables, tombstones
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.tables import (
    EXPIRED,
    UNEXPIRED,
    alerts,
    attachments,
    bulletins,
    conversations,
    cursors,
    errands,
    messages,
    outbox,
    questions,
    usage,
)
from atiende.store.usage import WHOLE_BUSINESS

Leftovers = tuple[Table, ColumnElement[bool]]

_MESSAGES = 200
_FILES = 4  # of up to 16 MB each
_ROWS = 500
_REDELIVERY = timedelta(days=30)  # Meta retries a webhook for 7 days
_DAY, _MONTH, _QUARTER = (timedelta(days=days) for days in (1, 30, 90))

# A provider's list is read on from its cursor, however old. Meta has no list.
_LEAST_READ = select(func.min(cursors.c.read_until)).where(
    cursors.c.business_id == BUSINESS, cursors.c.name != "meta"
)
# The bot has not answered these, and neither has anybody else.
_AWAITS_STAFF = exists().where(
    conversations.c.id == messages.c.conversation_id,
    conversations.c.flagged_at.is_not(None),
    or_(conversations.c.handler != "bot", conversations.c.reason.in_(["paused", "restored"])),
)
_UNSETTLED = exists().where(outbox.c.message_id == messages.c.id, outbox.c.due_at.is_not(None))
_FINISHED = (messages.c.unanswered.is_(False), ~_AWAITS_STAFF, ~_UNSETTLED)


def old_files(tx: Tx, before: datetime, last: Record | None) -> Sequence[Record]:
    """`last` ends the previous batch, so that the rows that must stay are passed only once."""
    query = (
        select(attachments.c.message_id)
        .join(messages)
        .where(attachments.c.business_id == BUSINESS, text("attachments.state = 'kept'"))
        .where(attachments.c.message_id > (last.message_id if last else 0))
        .where(messages.c.received_at < before, *_FINISHED)
    )
    return tx.query(query.order_by(attachments.c.message_id).limit(_FILES)).all()


def remove_files(tx: Tx, found: Sequence[Record]) -> None:
    """The row stays, so that the thread says what became of the file and nothing fetches it."""
    overwrite_what_is_deleted(tx)
    theirs = attachments.c.message_id.in_([row.message_id for row in found])
    tx.change(attachments.update().where(theirs), state=EXPIRED, data=None)


def old_messages(tx: Tx, before: datetime, last: Record | None) -> Sequence[Record]:
    query = select(messages.c.id, messages.c.conversation_id, messages.c.received_at).where(
        messages.c.business_id == BUSINESS,
        text(UNEXPIRED),
        messages.c.received_at < before,
        *([messages.c.received_at >= last.received_at] if last else []),
        *_FINISHED,
    )
    return tx.query(query.order_by(messages.c.received_at).limit(_MESSAGES)).all()


def remove_messages(tx: Tx, found: Sequence[Record]) -> None:
    overwrite_what_is_deleted(tx)
    threads = _lock(tx, {row.conversation_id for row in found})
    # Again, now that no receipt or retry can revive one of their parts.
    still = select(messages.c.id, messages.c.provider_id, messages.c.received_at)
    rows = tx.query(still.where(messages.c.id.in_([row.id for row in found]), *_FINISHED)).all()
    ids, horizon = {row.id for row in rows}, _redelivery_horizon(tx)
    tombstones.add(tx, (r.provider_id for r in rows if r.provider_id and r.received_at >= horizon))
    for table in (outbox, attachments):
        tx.change(table.delete().where(table.c.message_id.in_(ids)))

    # The inbox lists a conversation by its last message, so that one is emptied and not deleted.
    theirs = messages.c.conversation_id.in_(thread.id for thread in threads)
    emptied = {thread.last for thread in threads} & ids
    kept = {thread.last for thread in threads}
    earlier = select(messages.c.id).where(theirs, messages.c.kind == EXPIRED)
    gone = (ids | set(tx.query(earlier).scalars())) - kept
    tx.change(messages.delete().where(messages.c.id.in_(gone)))
    blank = {"kind": EXPIRED, "text": "", "details": None, "provider_id": None}
    tx.change(messages.update().where(messages.c.id.in_(emptied)), **blank)
    for thread in threads:
        _forget_quotes(tx, thread, found[-1].received_at, emptied=thread.last in emptied)


def leftovers(tx: Tx, texts_before: datetime | None) -> list[Leftovers]:
    """Bookkeeping that has served its purpose, and copies of text that name no message."""
    now, failed = tx.now, errands.c.state == "failed"
    found = [
        (errands, (errands.c.state == "done") & (errands.c.created_at < now - _MONTH)),
        (errands, failed & (errands.c.created_at < now - _QUARTER)),
        (alerts, alerts.c.cleared_at < now - _QUARTER),
        (bulletins, bulletins.c.told_at < now - _DAY),
        # The business's own rows are the results' record of what the model cost.
        (usage, (usage.c.day < (now - _MONTH).date()) & (usage.c.contact_id != WHOLE_BUSINESS)),
        (tables.tombstones, tables.tombstones.c.created_at < _redelivery_horizon(tx)),
    ]
    if texts_before:
        found.append((errands, failed & (errands.c.created_at < texts_before)))
        found.append((questions, questions.c.asked_at < texts_before))
    return found


def keys_of(tx: Tx, table: Table, old: ColumnElement[bool]) -> Sequence[Any]:
    query = select(*table.primary_key).where(table.c.business_id == BUSINESS, old)
    return tx.query(query.limit(_ROWS)).all()


def remove_rows(tx: Tx, table: Table, old: ColumnElement[bool], keys: Sequence[Any]) -> None:
    overwrite_what_is_deleted(tx)
    ours = table.c.business_id == BUSINESS
    tx.query(table.delete().where(ours, old, tuple_(*table.primary_key).in_(keys)))


def _redelivery_horizon(tx: Tx) -> datetime:
    """No provider will bring a message again that we received before this."""
    read_until = tx.query(_LEAST_READ).scalar()
    return min(tx.now - _REDELIVERY, (read_until or tx.now) - _DAY)


def _lock(tx: Tx, ids: set[int]) -> Sequence[Record]:
    """The conversations, each with the id of its `last` message."""
    tx.take_turns("batch")  # or a webhook's batch could lock them in the opposite order
    last = select(func.max(messages.c.id)).where(messages.c.conversation_id == conversations.c.id)
    theirs = conversations.c.id.in_(ids)
    tx.query(select(conversations.c.id).where(theirs).with_for_update(key_share=True)).all()
    return tx.query(select(conversations, last.label("last")).where(theirs)).all()


def _forget_quotes(tx: Tx, thread: Record, until: datetime, *, emptied: bool) -> None:
    """A summary quotes the customer, and so does an unfinished request."""
    if thread.summary and (emptied or not thread.flagged_at or thread.flagged_at <= until):
        tx.update(conversations, thread.id, summary=None)
    if emptied:
        dialogue = dialogue_of(thread)
        dialogue.forget_task()
        dialogue.subject = None
        if (forgetful := dialogue.model_dump_json()) != thread.dialogue:
            tx.update(conversations, thread.id, dialogue=forgetful, version=thread.version + 1)


def overwrite_what_is_deleted(tx: Tx) -> None:
    if tx.connection.dialect.name == "sqlite":
        tx.change(text("PRAGMA secure_delete=ON"))
