"""What the owner must mend. A repeat folds into the open alert of its kind."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import bindparam, select

from atiende.store import bulletins
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import alerts

_FORGOTTEN = timedelta(days=1)  # some kinds never clear, so a repeat after this is news again
_OLD_NEWS = timedelta(days=1)
_OPEN = select(alerts).where(alerts.c.business_id == BUSINESS, alerts.c.cleared_at.is_(None))
_OF_KIND = _OPEN.where(alerts.c.kind == bindparam("kind"))


def raise_alert(tx: Tx, kind: str, detail: str) -> None:
    if row := tx.query(_OF_KIND, kind=kind).first():
        tx.update(alerts, row.id, detail=detail, times=row.times + 1, repeated_at=tx.now)
    else:
        tx.insert(alerts, kind=kind, detail=detail, times=1, raised_at=tx.now, repeated_at=tx.now)
    if row is None or tx.now - row.repeated_at > _FORGOTTEN:
        bulletins.post(tx, "problem", kind, detail)


def clear(tx: Tx, kind: str, *, quiet_for: timedelta) -> None:
    """Something that comes and goes stays one alert until it has been quiet for a while."""
    row = tx.query(_OF_KIND, kind=kind).first()
    if row and tx.now - row.repeated_at >= quiet_for:
        tx.update(alerts, row.id, cleared_at=tx.now)


def standing(tx: Tx) -> Sequence[Record]:
    return tx.query(_OPEN).all()


def kinds_to_show(tx: Tx) -> list[str]:
    """Work that was given up never clears, so it is shown for a day."""
    return [
        row.kind
        for row in standing(tx)
        if not row.kind.endswith("_failed") or tx.now - row.repeated_at < _OLD_NEWS
    ]
