"""What the simulator reads. Its database is a throw-away one, and always small."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter
from sqlalchemy import event, func, select

from atiende.domain.messages import Reply
from atiende.domain.phones import phone_key
from atiende.domain.turn import Author
from atiende.store.database import BUSINESS, Database, Record, Tx
from atiende.store.tables import (
    aliases,
    bookings,
    conversations,
    messages,
    outbox,
    timers,
    waitlist,
)

_REPLY = TypeAdapter(Reply)
_MOST_BUBBLES = 200


@dataclass(frozen=True, slots=True)
class Bubble:
    id: int
    author: Author
    at: datetime
    content: Reply


@contextmanager
def scratch_database() -> Iterator[Database]:
    with (
        TemporaryDirectory(prefix="atiende-") as folder,
        closing(Database(f"sqlite:///{folder}/scratch.db")) as database,
    ):
        # Nothing here need outlive a crash, so no commit waits for the disk.
        event.listen(database.engine, "connect", lambda to, _: to.execute("PRAGMA synchronous=OFF"))
        database.migrate()
        yield database


def conversation_at(tx: Tx, phone: str) -> Record | None:
    return tx.query(
        select(conversations)
        .join(aliases, aliases.c.contact_id == conversations.c.contact_id)
        .where(aliases.c.business_id == BUSINESS, aliases.c.alias == phone_key(phone))
    ).first()


def bubbles(tx: Tx, conversation: int) -> list[Bubble]:
    """What the customer's phone shows: their own messages, and those that reached them."""
    rows = tx.query(
        select(messages, outbox.c.payload, outbox.c.handed_at)
        .outerjoin(outbox, outbox.c.message_id == messages.c.id)
        .where(
            messages.c.business_id == BUSINESS,
            messages.c.conversation_id == conversation,
            (messages.c.author == "customer") | outbox.c.state.in_(["sent", "delivered", "read"]),
        )
        .order_by(messages.c.id.desc())
        .limit(_MOST_BUBBLES)
    ).all()
    return [
        Bubble(
            row.id,
            row.author,
            row.handed_at or row.written_at,
            _REPLY.validate_json(row.payload) if row.payload else Reply(row.text),
        )
        for row in reversed(rows)
    ]


def next_reminder(tx: Tx, conversation: int) -> datetime | None:
    theirs = (timers.c.conversation_id == conversation, timers.c.kind == "reminder")
    first = select(func.min(timers.c.due_at)).where(timers.c.business_id == BUSINESS, *theirs)
    return tx.query(first).scalar()


def next_due(tx: Tx) -> datetime | None:
    """When the desk will next act by itself."""
    firsts = (
        tx.query(select(func.min(table.c.due_at)).where(table.c.business_id == BUSINESS)).scalar()
        for table in (timers, waitlist)
    )
    return min(filter(None, firsts), default=None)


def unmarked(tx: Tx) -> Sequence[int]:
    """The bookings that are over, and whose attendance nobody has marked."""
    over = select(bookings.c.id).where(
        bookings.c.business_id == BUSINESS,
        bookings.c.status == "confirmed",
        bookings.c.ends_at <= tx.now,
        bookings.c.attendance.is_(None),
    )
    return tx.query(over.order_by(bookings.c.starts_at)).scalars().all()
