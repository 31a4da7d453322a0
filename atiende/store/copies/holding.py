"""What a backup shows as still to do may have been done since, so a restore leaves it to staff."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, select, union

from atiende.store import alerts, attachments, errands, ledger, restores, tables
from atiende.store.copies import sequences
from atiende.store.database import BUSINESS, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.tables import bookings, conversations, messages, outbox, timers, waitlist

_IDS_A_SECOND = 10_000  # more than any table is given
_SHORTEST_GAP = 60  # seconds, in case the clocks of two machines disagree
_BATCH = 2000
# These read first, or write what is true now, so a repeat does no harm.
_REPEATABLE = (attachments.FETCH, errands.CRM, ledger.CALENDAR)
_HELD = "Held back by a restore, since it may have been done after the backup was made."


def hold_back(connection: Connection, taken_at: datetime, now: datetime) -> Counter[str]:
    """Return how much of each sort was held, and how many conversations were flagged."""
    lost_seconds = max(int((now - taken_at).total_seconds()), 0) + _SHORTEST_GAP
    # Receipts, buttons and links from the lost time name ids and questions that must stay unused.
    for table in filter(sequences.is_numbered, tables.metadata.sorted_tables):
        last = sequences.last_id(connection, table)
        sequences.continue_after(connection, table, last + lost_seconds * _IDS_A_SECOND)
    _close_questions(connection, skipped=lost_seconds)

    counts: Counter[str] = Counter()
    everyone = union(*(select(table.c.business_id) for table in tables.metadata.sorted_tables))
    for business in connection.scalars(everyone).all():
        tx = Tx(connection, business, now)
        restores.record(tx)
        held: dict[str, Sequence[int | None]] = {
            "unsent messages": _hold_sends(tx),
            "unanswered messages": _hold_turns(tx),
            "notices": _hold_timers(tx),
            "waitlist offers": _hold_offers(tx),
            "errands": _hold_errands(tx),
        }
        concerned = {one for some in held.values() for one in some if one}
        for conversation in sorted(concerned):
            restores.tell_staff(tx, conversation)
        counts.update({sort: len(some) for sort, some in held.items()}, flagged=len(concerned))
    return counts


def _close_questions(connection: Connection, skipped: int) -> None:
    """A later "yes" may be meant for a proposal that the backup never saw."""
    page = select(conversations.c.id, conversations.c.dialogue, conversations.c.version)
    page = page.where(conversations.c.id > bindparam("after")).order_by(conversations.c.id)
    rewrite = conversations.update().where(conversations.c.id == bindparam("row"))
    rewrite = rewrite.values(due_at=None, lease=None, announced_at=None, crashes=0)
    after = 0
    while rows := connection.execute(page.limit(_BATCH), {"after": after}).all():
        changes = []
        for row in rows:
            dialogue = dialogue_of(row)
            dialogue.forget_task()
            dialogue.asked += skipped
            changes.append({"row": row.id, "dialogue": dialogue.model_dump_json()})
        connection.execute(rewrite, changes)
        after = rows[-1].id


def _hold_sends(tx: Tx) -> list[int]:
    ours = outbox.update().where(outbox.c.business_id == BUSINESS)
    # Settled ones too: a late failure, or a retry of all that failed, would bring them back.
    tx.query(ours.where(outbox.c.state.not_in(["delivered", "read"])), held_at=tx.now)
    unsettled = ours.where(outbox.c.due_at.is_not(None)).returning(outbox.c.conversation_id)
    return list(tx.query(unsettled, state="unknown", due_at=None, error="restored").scalars())


def _hold_turns(tx: Tx) -> list[int]:
    waiting = messages.c.business_id == BUSINESS, messages.c.unanswered.is_(True)
    rows = tx.query(select(messages).where(*waiting)).all()
    for row in rows:
        restores.hold_message(tx, row)
    return [row.conversation_id for row in rows]


def _hold_timers(tx: Tx) -> list[int]:
    """Nobody misses a follow-up, or word of a booking that is past."""
    due = timers.c.business_id == BUSINESS, timers.c.due_at <= tx.now
    missed = (
        select(timers.c.conversation_id)
        .join(bookings, bookings.c.id == timers.c.booking_id)
        .where(*due, bookings.c.starts_at > tx.now)
    )
    concerned = list(tx.query(missed).scalars())
    tx.query(timers.delete().where(*due))
    return concerned


def _hold_offers(tx: Tx) -> list[int]:
    """They may have taken the place, so it stays theirs and is not offered to the next."""
    offered = (
        select(waitlist.c.id, waitlist.c.held_start, conversations.c.id.label("conversation"))
        .join(conversations, conversations.c.contact_id == waitlist.c.contact_id)
        .where(waitlist.c.business_id == BUSINESS, waitlist.c.state == "offered")
        .where(waitlist.c.held_start > tx.now)
        .where(waitlist.c.id.not_in(select(timers.c.subject).where(timers.c.kind == "freed")))
    )
    rows = tx.query(offered).all()
    for row in rows:
        tx.update(waitlist, row.id, due_at=row.held_start)
    return [row.conversation for row in rows]


def _hold_errands(tx: Tx) -> list[int | None]:
    """For each, the conversation of the customer whom it was for, if any."""
    concerned = []
    for row in errands.unfinished(tx):
        # A handler takes any attempt after the first for a possible repeat.
        tx.update(tables.errands, row.id, attempts=row.attempts + 1)
        if row.kind in _REPEATABLE:
            continue
        tx.update(tables.errands, row.id, held_at=tx.now)
        if row.due_at:
            tx.update(tables.errands, row.id, state="failed", due_at=None, error=_HELD)
            alerts.raise_alert(tx, f"{row.kind}_failed", _HELD)
            contact = row.lane.rpartition(":")[2]
            theirs = select(conversations.c.id).where(conversations.c.contact_id == bindparam("of"))
            concerned.append(tx.query(theirs, of=contact).scalar() if contact.isdigit() else None)
    return concerned
