"""Erased messages, remembered just enough that a redelivered webhook cannot bring them back."""

from collections.abc import Iterable
from hashlib import sha256

from sqlalchemy import bindparam, select

from atiende.store.database import BUSINESS, Tx
from atiende.store.tables import tombstones

_ONE = select(tombstones.c.digest).where(
    tombstones.c.business_id == BUSINESS, tombstones.c.digest == bindparam("digest")
)


def add(tx: Tx, provider_ids: Iterable[str]) -> None:
    ours = {"business_id": tx.business, "created_at": tx.now}
    if rows := [ours | {"digest": _digest(one)} for one in provider_ids]:
        tx.connection.execute(tombstones.insert(), rows)


def has(tx: Tx, provider_id: str) -> bool:
    return tx.query(_ONE, digest=_digest(provider_id)).first() is not None


def _digest(provider_id: str) -> str:
    return sha256(provider_id.encode()).hexdigest()  # Meta's ids spell out the phone number
