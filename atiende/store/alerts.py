"""What the owner must mend. A repeat folds into the open alert of its kind."""

from datetime import timedelta

from sqlalchemy import bindparam, select

from atiende.store import bulletins
from atiende.store.database import BUSINESS, Tx
from atiende.store.tables import alerts

_FORGOTTEN = timedelta(days=1)  # some kinds never clear, so a repeat after this is news again
_OPEN = select(alerts).where(
    alerts.c.business_id == BUSINESS,
    alerts.c.kind == bindparam("kind"),
    alerts.c.cleared_at.is_(None),
)


def raise_alert(tx: Tx, kind: str, detail: str) -> None:
    if row := tx.query(_OPEN, kind=kind).first():
        tx.update(alerts, row.id, detail=detail, times=row.times + 1, repeated_at=tx.now)
    else:
        tx.insert(alerts, kind=kind, detail=detail, times=1, raised_at=tx.now, repeated_at=tx.now)
    if row is None or tx.now - row.repeated_at > _FORGOTTEN:
        bulletins.post(tx, "problem", kind, detail)


def clear(tx: Tx, kind: str, *, quiet_for: timedelta) -> None:
    """Something that comes and goes stays one alert until it has been quiet for a while."""
    row = tx.query(_OPEN, kind=kind).first()
    if row and tx.now - row.repeated_at >= quiet_for:
        tx.update(alerts, row.id, cleared_at=tx.now)
