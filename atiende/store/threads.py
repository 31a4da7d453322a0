"""What the inbox shows: the queue of conversations, and one conversation's messages."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Select, literal, select, text, tuple_

from atiende.store import lists, search
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.lists import Page
from atiende.store.tables import Instant, attachments, contacts, conversations, messages

PAGE = 40
_MOST_FILES = 12
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)

_other = messages.alias()
# Of someone who waits, their own words say more than the bot's "a person will answer".
_LAST = (
    select(_other.c.id)
    .where(_other.c.conversation_id == conversations.c.id)
    .where((conversations.c.handler != "waiting") | (_other.c.author == "customer"))
    .order_by(_other.c.id.desc())
    .limit(1)
)
_SHOWN = (
    select(conversations, contacts.c.name, contacts.c.phone)
    .add_columns(messages.c.id.label("message"), messages.c.author, messages.c.kind)
    .add_columns(messages.c.text, messages.c.written_at)
    .join_from(conversations, contacts)
)
_WITH_LAST = _SHOWN.join(
    messages, messages.c.id == _LAST.correlate(conversations).scalar_subquery()
)
_FILE = (attachments.c.state.label("file"), attachments.c.mime_type)


@dataclass(frozen=True, slots=True)
class _Group:
    where: str  # spelled out, so that the database sees which partial index fits
    by: str
    oldest_first: bool = False


_GROUPS = (
    _Group("handler = 'waiting' AND reason = 'emergency'", "flagged_at", oldest_first=True),
    _Group("handler = 'waiting' AND reason <> 'emergency'", "flagged_at", oldest_first=True),
    _Group("flagged_at IS NOT NULL AND handler <> 'waiting'", "last_message_at"),
    _Group("flagged_at IS NULL AND last_message_at IS NOT NULL", "last_message_at"),
)


def queue(tx: Tx, after: str | None = None) -> Page:
    """Who has waited longest for a person, then the flagged, then the rest by activity."""
    first, ticks, last = map(int, (after or "0.0.0").split("."))
    found: list[tuple[int, str]] = []  # each conversation, and the `after` that follows it
    for number, group in list(enumerate(_GROUPS))[first:]:
        key = (conversations.c[group.by], conversations.c.id)
        query = select(*key).where(
            conversations.c.business_id == BUSINESS, text(group.where), key[0].is_not(None)
        )
        if after and number == first:
            mark = tuple_(literal(_EPOCH + ticks * _TICK, Instant), literal(last))
            query = query.where(tuple_(*key) > mark if group.oldest_first else tuple_(*key) < mark)
        query = query.order_by(*(part if group.oldest_first else part.desc() for part in key))
        for at, row in tx.query(query.limit(PAGE + 1 - len(found))):
            found.append((row, f"{number}.{(at - _EPOCH) // _TICK}.{row}"))
    ids = [row for row, _ in found[:PAGE]]
    rows = {row.id: row for row in tx.query(_WITH_LAST.where(conversations.c.id.in_(ids)))}
    shown = [rows[row] for row in ids if row in rows]
    return Page(shown, found[PAGE - 1][1] if len(found) > PAGE else None)


def with_people(tx: Tx, query: str, most: int) -> Sequence[Record]:
    theirs = conversations.c.contact_id.in_(search.people(tx, query, most))
    shown = select(conversations, contacts.c.name, contacts.c.phone).join(contacts)
    return tx.query(shown.where(theirs).order_by(conversations.c.active_at.desc())).all()


def with_words(tx: Tx, query: str, before: int = search.NEWEST) -> Page:
    """One row for each message that matches."""
    ids = search.said(tx, query, PAGE + 1, before)
    matching = _SHOWN.join(messages, messages.c.conversation_id == conversations.c.id)
    rows = tx.query(matching.where(messages.c.id.in_(ids[:PAGE])).order_by(messages.c.id.desc()))
    return Page(rows.all(), str(ids[PAGE - 1]) if len(ids) > PAGE else None)


def thread(tx: Tx, conversation: int, until: int = search.NEWEST) -> Page:
    """The last messages up to one, oldest first. `next` is the `until` of those before them."""
    rows = tx.query(_latest(tx, conversation).where(messages.c.id <= until).limit(PAGE + 1)).all()
    return Page(rows[:PAGE][::-1], str(rows[PAGE].id) if len(rows) > PAGE else None)


def later(tx: Tx, conversation: int, message: int) -> int | None:
    """The `until` of the page after a message, or None if that page is the last."""
    following = _after(conversation, message).order_by(messages.c.id)
    ids = tx.query(following.offset(PAGE - 1).limit(2)).scalars().all()
    return ids[0] if len(ids) == 2 else None


def files(tx: Tx, conversation: int) -> Sequence[Record]:
    kept = (attachments.c.state == "kept", messages.c.kind.in_(["image", "video", "document"]))
    return tx.query(_latest(tx, conversation).where(*kept).limit(_MOST_FILES)).all()


def answered_since(tx: Tx, conversation: int, message: int) -> bool:
    by_staff = _after(conversation, message).where(messages.c.author == "staff")
    return tx.query(by_staff.limit(1)).first() is not None


def _after(conversation: int, message: int) -> Select[int]:
    return select(messages.c.id).where(
        messages.c.conversation_id == conversation, messages.c.id > message
    )


def _latest(tx: Tx, conversation: int) -> Select[*tuple[Any, ...]]:
    tx.get(conversations, conversation)  # which must be this business's
    return (
        lists.MESSAGES.add_columns(*_FILE)
        .outerjoin_from(messages, attachments)
        .where(messages.c.conversation_id == conversation)
        .order_by(messages.c.id.desc())
    )
