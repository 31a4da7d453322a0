"""What waits in the whole installation, so that an idle business costs no query of its own."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import bindparam, func, or_, select, text, union

from atiende.store.database import Tx
from atiende.store.tables import (
    ANSWERED,
    Instant,
    businesses,
    calendars,
    conversations,
    errands,
    outbox,
    timers,
    waitlist,
)

_NOW = bindparam("now", type_=Instant)
_QUEUES = {"turns": conversations, "sends": outbox, "timers": timers, "errands": errands}
_UNHELD = or_(conversations.c.lease.is_(None), conversations.c.lease_until <= _NOW)
_WITH_WORK = union(
    select(conversations.c.business_id).where(conversations.c.due_at <= _NOW, _UNHELD),
    *(
        select(t.c.business_id).where(t.c.due_at <= _NOW)
        for t in (outbox, timers, errands, waitlist)
    ),
)
_WITH_POLLS = select(calendars.c.business_id).where(calendars.c.poll_at <= _NOW).distinct()
_WITH_STAFF = union(
    select(conversations.c.business_id).where(conversations.c.announced_at.is_not(None)),
    select(conversations.c.business_id).where(text(ANSWERED)),
)
_IN_DOUBT = (
    select(outbox.c.business_id)
    .where(outbox.c.due_at.is_not(None), outbox.c.state == "unknown")
    .distinct()
)
_REMOVED = select(businesses.c.business_id).where(businesses.c.kind == "removed")


def with_work(tx: Tx) -> Sequence[str]:
    return tx.query(_WITH_WORK, now=tx.now).scalars().all()


def with_calendars_due(tx: Tx) -> Sequence[str]:
    return tx.query(_WITH_POLLS, now=tx.now).scalars().all()


def with_staff_to_watch(tx: Tx) -> Sequence[str]:
    """Those with a hand-off to remind the owner of, or a conversation to take back in time."""
    return tx.query(_WITH_STAFF).scalars().all()


def with_sends_in_doubt(tx: Tx) -> Sequence[str]:
    return tx.query(_IN_DOUBT).scalars().all()


def queues(tx: Tx) -> dict[str, tuple[int, datetime | None]]:
    """How much of each kind is due, and since when."""
    found = {}
    for name, table in _QUEUES.items():
        due = select(func.count(), func.min(table.c.due_at)).where(
            table.c.due_at <= _NOW, table.c.business_id.not_in(_REMOVED)
        )
        count, since = tx.query(due, now=tx.now).one()
        found[name] = count, since
    return found
