"""The outbox of all that is not a WhatsApp message. Errands of one lane run in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import bindparam, select

from atiende.domain.errands import Errand, GiveUp, TryLater
from atiende.store import alerts
from atiende.store.database import BUSINESS, LEASE, Record, Tx
from atiende.store.tables import errands

CRM = "crm"

_ALERT_AFTER_ATTEMPTS = 6
_LONGEST_PAUSE = 600
_PATIENCE = timedelta(days=7)

_OPEN = (errands.c.business_id == BUSINESS, errands.c.due_at.is_not(None))
_IN_LANE = (*_OPEN, errands.c.lane == bindparam("in_lane"))
_FIRST = select(errands).where(*_IN_LANE).order_by(errands.c.id).limit(1)
_DUE = (
    select(errands.c.lane)
    .where(errands.c.business_id == BUSINESS, errands.c.due_at <= bindparam("now"))
    .order_by(errands.c.due_at)
    .limit(100)
)
_POSTPONE = errands.update().where(*_IN_LANE, errands.c.due_at < bindparam("until"))


@dataclass(frozen=True, slots=True)
class Claimed:
    id: int
    kind: str
    errand: Errand


def enqueue(tx: Tx, kind: str, lane: object, payload: dict[str, Any]) -> None:
    """Nothing is stored for a kind that this installation has no handler for."""
    if kind in tx.errand_kinds:
        tx.insert(
            errands,
            kind=kind,
            lane=f"{kind}:{lane}",
            key=uuid4().hex,
            payload=payload,
            state="pending",
            attempts=0,
            created_at=tx.now,
            due_at=tx.now,
        )


def unfinished(tx: Tx) -> Sequence[Record]:
    query = select(errands).where(errands.c.business_id == BUSINESS, errands.c.state != "done")
    return tx.query(query).all()


def follow_merge(tx: Tx, contacts: tuple[int, int], conversations: tuple[int, int]) -> None:
    """Each pair is the id that goes and the one that stays."""
    gone, kept = conversations
    for row in unfinished(tx):
        if is_for(row, contacts[0]):
            payload = row.payload | ({"contact": contacts[1]} if row.kind == CRM else {})
            tx.update(errands, row.id, lane=f"{row.kind}:{contacts[1]}", payload=payload)
        elif row.lane == f"{row.kind}:owner" and gone in row.payload["conversations"]:
            about = {kept if one == gone else one for one in row.payload["conversations"]}
            tx.update(errands, row.id, payload=row.payload | {"conversations": sorted(about)})


def is_for(errand: Record, contact: int) -> bool:
    by_contact = errand.kind == CRM or errand.kind.startswith("agent:")
    return bool(by_contact and errand.lane == f"{errand.kind}:{contact}")


def due(tx: Tx) -> Sequence[str]:
    return tx.query(_DUE, now=tx.now).scalars().all()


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


def renew(tx: Tx, held: Sequence[int]) -> None:
    running = select(errands.c.id).where(errands.c.id.in_(held), errands.c.state == "running")
    unlocked = errands.c.id.in_(running.with_for_update(skip_locked=True))
    tx.change(errands.update().where(unlocked), due_at=tx.now + LEASE)


def finish(tx: Tx, errand: int) -> None:
    tx.update(errands, errand, state="done", due_at=None, error=None, payload={})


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
