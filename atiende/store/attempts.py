"""One try at an errand: its claim, and what follows from the outcome."""

from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import bindparam, select

from atiende.domain.errands import Errand, GiveUp, TryLater
from atiende.store import alerts
from atiende.store.database import BUSINESS, LEASE, Tx
from atiende.store.errands import finish
from atiende.store.tables import errands

_ALERT_AFTER_ATTEMPTS = 6
_LONGEST_PAUSE = 600
_PATIENCE = timedelta(days=7)

_OPEN = (errands.c.business_id == BUSINESS, errands.c.due_at.is_not(None))
_IN_LANE = (*_OPEN, errands.c.lane == bindparam("in_lane"))
_FIRST = select(errands).where(*_IN_LANE).order_by(errands.c.id).limit(1)
_POSTPONE = errands.update().where(*_IN_LANE, errands.c.due_at < bindparam("until"))


@dataclass(frozen=True, slots=True)
class Claimed:
    id: int
    kind: str
    errand: Errand


def claim_next(tx: Tx, lane: str) -> Claimed | None:
    tx.take_turns(lane)
    row = tx.query(_FIRST, in_lane=lane).first()
    if row is None:
        return None
    if row.due_at > tx.now:
        if row.state == "pending":  # so that the sweep does not keep waking those behind it
            tx.query(_POSTPONE, in_lane=lane, until=row.due_at, due_at=row.due_at)
        return None
    tx.update(errands, row.id, state="running", attempts=row.attempts + 1, due_at=tx.now + LEASE)
    return Claimed(row.id, row.kind, Errand(row.key, row.payload, row.attempts + 1))


def settle(tx: Tx, claimed: Claimed, failure: TryLater | GiveUp | None) -> None:
    row = tx.get(errands, claimed.id, lock=True)
    if failure is None:
        finish(tx, row.id)
        alerts.clear(tx, row.kind, quiet_for=timedelta(0))
    elif row.attempts != claimed.errand.attempt or row.state != "running":
        return  # another worker has taken it over
    elif isinstance(failure, GiveUp) or tx.now - row.created_at > _PATIENCE:
        tx.update(errands, row.id, state="failed", due_at=None, error=str(failure))
        alerts.raise_alert(tx, f"{row.kind}_failed", str(failure))
    else:
        pause = max(min(2 ** min(row.attempts, 12) / 2, _LONGEST_PAUSE), failure.seconds)
        due_at = tx.now + timedelta(seconds=pause)
        tx.update(errands, row.id, state="pending", due_at=due_at, error=str(failure))
        if failure.needs_owner or row.attempts >= _ALERT_AFTER_ATTEMPTS:
            alerts.raise_alert(tx, row.kind, str(failure))
