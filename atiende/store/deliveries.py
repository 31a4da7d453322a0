"""WhatsApp sends and errands that were given up, and whether each may be tried again."""

import re
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Table, bindparam, select, text

from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Reply
from atiende.store.database import BUSINESS, NotFound, Record, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.outbox import REPLY, is_withdrawn, sent_since, window_is_open
from atiende.store.tables import (
    GIVEN_UP,
    bookings,
    contacts,
    conversations,
    errands,
    messages,
    outbox,
)

ID = r"^(send|errand)-([0-9]{1,18})$"
_TABLES = {"send": outbox, "errand": errands}
_CHANGED_SINCE = select(bookings.c.id).where(
    bookings.c.contact_id == bindparam("contact"), bookings.c.updated_at > bindparam("since")
)


class NotRetried(AtiendeError):
    pass


@dataclass(frozen=True, slots=True)
class Delivery:
    id: str
    kind: str  # whatsapp, or the errand's
    state: str  # failed, or unknown if it may have arrived; pending once retried
    error: str | None
    attempts: int
    created_at: datetime
    conversation_id: int | None = None
    text: str | None = None
    refusal: str | None = None  # why a retry would be refused now


def page(tx: Tx, after: str | None, limit: int) -> tuple[list[Delivery], str | None]:
    """Sends and then errands, each oldest first; and the `after` of the next page."""
    table, last = _parse(after or "send-0")
    found = []
    if table is outbox:
        given_up = select(outbox).where(outbox.c.business_id == BUSINESS, text(GIVEN_UP))
        rows = tx.query(given_up.where(outbox.c.id > last).order_by(outbox.c.id).limit(limit + 1))
        found, last = [_as_send(tx, row) for row in rows.all()], 0
    failed = select(errands).where(errands.c.business_id == BUSINESS, errands.c.state == "failed")
    failed = failed.where(errands.c.id > last).order_by(errands.c.id)
    found += map(_as_errand, tx.query(failed.limit(limit + 1 - len(found))))
    return found[:limit], found[limit - 1].id if len(found) > limit else None


def retry(tx: Tx, delivery: str, *, even_unknown: bool = True) -> Delivery:
    """Make it due again. The sender checks it once more when its turn comes."""
    table, number = _parse(delivery)
    try:
        if table is outbox:  # whoever changes a part holds its conversation's lock
            tx.get(conversations, tx.get(outbox, number).conversation_id, lock=True)
        row = tx.get(table, number, lock=True)
    except NotFound:
        raise NotFound(f"There is no delivery {delivery}.") from None
    if row.due_at or row.state not in ("failed", "unknown"):
        raise NotRetried(f"It has not been given up: its state is {row.state}.")
    changes = _renewed(tx, row) if table is outbox else {"created_at": tx.now}
    if _state(row) == "unknown" and not even_unknown:
        raise NotRetried("It may have arrived. Check, and then retry it by its id.")
    tx.update(table, number, state="pending", due_at=tx.now, held_at=None, **changes)
    row = tx.get(table, number)
    return _as_send(tx, row) if table is outbox else _as_errand(row)


def business_of(tx: Tx, delivery: str) -> str | None:
    """For the installation's operator, who is not held to one business."""
    table, number = _parse(delivery)
    return tx.query(select(table.c.business_id).where(table.c.id == number)).scalar()


def _parse(delivery: str) -> tuple[Table, int]:
    if not (found := re.fullmatch(ID, delivery)):
        raise NotFound(f"There is no delivery {delivery}. An id is like send-12 or errand-7.")
    return _TABLES[found[1]], int(found[2])


def _renewed(tx: Tx, row: Record) -> dict[str, object]:
    """What must change in a part for it to go now. Raises `NotRetried` if it may not."""
    thread, reply = tx.get(conversations, row.conversation_id), REPLY.validate_json(row.payload)
    _require_wanted(tx, thread, row)
    changes: dict[str, object] = {}
    if row.question is not None or row.announcement:
        since = sent_since(tx, row)
        if row.announcement and (any(since) or _outdated(tx, thread, row)):
            raise NotRetried("Its news is outdated: a booking of theirs has changed since.")
        if row.question is not None and (since or not _is_open(tx, thread, row.question)):
            if not row.announcement:
                raise NotRetried("It asks a question that has been overtaken, or has lapsed.")
            reply = Reply(row.announcement, language=reply.language)
            changes = {"question": None, "payload": REPLY.dump_json(reply).decode()}
    if reply.template is None and not window_is_open(thread, tx.now):
        raise NotRetried("The 24-hour window is closed, and it has no template.")
    return changes


def _require_wanted(tx: Tx, thread: Record, row: Record) -> None:
    opted_out_at = tx.get(contacts, thread.contact_id).opted_out_at
    wrote_at = None if row.expires_at else thread.customer_wrote_at  # that allows only replies
    if opted_out_at and (wrote_at is None or wrote_at <= opted_out_at):
        raise NotRetried("The customer asked for no more messages.")
    if is_withdrawn(thread, row):
        raise NotRetried("It was withdrawn when staff took over, or the customer opted out.")
    if row.expires_at and row.expires_at <= tx.now:
        raise NotRetried("The notice is outdated: its time has passed, or its booking has changed.")
    if row.expires_at and row.doubted_at:
        raise NotRetried("The notice may have arrived, and a notice is never sent twice.")


def _is_open(tx: Tx, thread: Record, number: int) -> bool:
    question = dialogue_of(thread).question
    return question is not None and question.number == number and tx.now < question.expires_at


def _outdated(tx: Tx, thread: Record, row: Record) -> bool:
    written_at = tx.get(messages, row.message_id).received_at
    return bool(tx.query(_CHANGED_SINCE, contact=thread.contact_id, since=written_at).first())


def _state(row: Record) -> str:
    """A send's last attempt may have failed for certain, and an earlier one still have arrived."""
    in_doubt = row.held_at or getattr(row, "doubted_at", None)
    return "unknown" if in_doubt and not row.due_at else str(row.state)


def _as_send(tx: Tx, row: Record) -> Delivery:
    try:
        _renewed(tx, row)
        refusal = None
    except NotRetried as error:
        refusal = str(error)
    return Delivery(
        f"send-{row.id}",
        "whatsapp",
        _state(row),
        row.error,
        row.attempts,
        tx.get(messages, row.message_id).received_at,
        row.conversation_id,
        REPLY.validate_json(row.payload).text,
        refusal,
    )


def _as_errand(row: Record) -> Delivery:
    state = _state(row)
    return Delivery(f"errand-{row.id}", row.kind, state, row.error, row.attempts, row.created_at)
