"""How a send ended, by its response or a receipt. News comes twice, late and in any order."""

import re
from datetime import timedelta

from sqlalchemy import bindparam, select

from atiende.domain.channel import Failure, Receipt
from atiende.store import contacts, tallies
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.flags import flag
from atiende.store.outbox import give_up, mark_unknown, number_options, trace_of
from atiende.store.tables import conversations, outbox

# A state is only ever replaced by one that ranks higher; those not listed rank lowest.
_RANK = {"sent": 1, "failed": 2, "delivered": 3, "read": 4}
_FLAG_AFTER_ATTEMPTS = 6  # about half a minute
_MOST_ATTEMPTS = 60  # about an hour
_LONGEST_PAUSE = 60

_TAG = re.compile(r"out:([0-9]{1,18}):([0-9]{1,9})")
# Whoever changes a part holds its conversation's lock. With its own too, it is read afresh.
_OURS = (
    select(outbox)
    .join(conversations)
    .where(outbox.c.business_id == BUSINESS)
    .with_for_update(of=(conversations, outbox), key_share=True)
)
_BY_ID = _OURS.where(outbox.c.id == bindparam("row"))
_BY_PROVIDER_ID = _OURS.where(outbox.c.provider_id == bindparam("provider_id"))


def record(tx: Tx, receipt: Receipt, reconcile: timedelta) -> str | None:
    """Return the part's trace, if it is ours."""
    if tag := _TAG.fullmatch(receipt.tag or ""):
        row = tx.query(_BY_ID, row=int(tag[1])).first()
    else:
        row = tx.query(_BY_PROVIDER_ID, provider_id=receipt.provider_id).first()
    if row is None:  # sent by another program that shares the number
        return None
    _note(tx, row, receipt, int(tag[2]) if tag else row.attempts, reconcile)
    return trace_of(row)


def _note(tx: Tx, row: Record, receipt: Receipt, attempt: int, reconcile: timedelta) -> None:
    if receipt.billed and not row.billed:
        tx.update(outbox, row.id, billed=True)
        tallies.add(tx, {"billed": 1})
    if attempt <= row.failed_attempt and receipt.status in ("sent", "failed"):
        return
    if _RANK[receipt.status] <= _RANK.get(row.state, 0):
        return
    if receipt.status != "failed":
        news = {"state": receipt.status, "provider_id": receipt.provider_id}
        tx.update(
            outbox, row.id, due_at=None, error=None, handed_at=row.handed_at or tx.now, **news
        )
    elif attempt == row.attempts:
        _fail(tx, row, receipt.failure or Failure("rejected", "no reason given"), reconcile)


def _fail(tx: Tx, row: Record, failure: Failure, reconcile: timedelta) -> None:
    if failure.trouble == "unknown":
        if row.state == "sending":  # otherwise a receipt has already told
            mark_unknown(tx, row, reconcile, failure.detail)
        return
    # The customer never saw this attempt, so no "yes" can be an answer to it.
    handed_at = row.handed_at if row.doubted_at else None
    tx.update(outbox, row.id, failed_attempt=row.attempts, handed_at=handed_at)
    match failure.trouble:
        case "connection":
            _retry(tx, row, failure)
        case "retry" | "throttled" if row.attempts < _MOST_ATTEMPTS:
            _retry(tx, row, failure)
        case "options":
            number_options(tx, row)
            _retry(tx, row, failure)
        case "window":
            give_up(tx, row, "failed", "window_closed", failure.detail)
        case "opted_out":
            contacts.set_opted_out(tx, tx.get(conversations, row.conversation_id).contact_id, True)
            give_up(tx, row, "failed", "undelivered", failure.detail)
        case _:
            give_up(tx, row, "failed", "undelivered", failure.detail)


def _retry(tx: Tx, row: Record, failure: Failure) -> None:
    backoff = min(2 ** min(row.attempts, 10) / 4, _LONGEST_PAUSE)
    due_at = tx.now + timedelta(seconds=max(backoff, failure.retry_after or 0))
    tx.update(outbox, row.id, state="pending", due_at=due_at, error=failure.detail)
    if failure.trouble == "connection" or row.attempts == _FLAG_AFTER_ATTEMPTS:
        flag(tx, row.conversation_id, "delayed", failure.detail)
