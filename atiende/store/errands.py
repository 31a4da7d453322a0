"""The outbox of all that is not a WhatsApp message. Errands of one lane run in order."""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from sqlalchemy import bindparam, select

from atiende.store.database import BUSINESS, LEASE, Record, Tx
from atiende.store.tables import errands

CRM = "crm"

_DUE = (
    select(errands.c.lane)
    .where(errands.c.business_id == BUSINESS, errands.c.due_at <= bindparam("now"))
    .order_by(errands.c.due_at)
    .limit(100)
)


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


def renew(tx: Tx, held: Sequence[int]) -> None:
    running = select(errands.c.id).where(errands.c.id.in_(held), errands.c.state == "running")
    unlocked = errands.c.id.in_(running.with_for_update(skip_locked=True))
    tx.change(errands.update().where(unlocked), due_at=tx.now + LEASE)


def finish(tx: Tx, errand: int) -> None:
    tx.update(errands, errand, state="done", due_at=None, error=None, payload={})
