"""The model's calls and cost, counted here so that limits hold across workers and restarts."""

from dataclasses import dataclass
from datetime import UTC

from sqlalchemy import bindparam, select

from atiende.store.database import BUSINESS, Tx
from atiende.store.tables import usage

WHOLE_BUSINESS = 0

_TODAY = (
    usage.c.business_id == BUSINESS,
    usage.c.day == bindparam("today"),
    usage.c.contact_id == bindparam("spender"),
)
_READ = select(usage).where(*_TODAY).with_for_update()
_WRITE = usage.update().where(*_TODAY)
_CHARGE = _WRITE.values(usd=usage.c.usd + bindparam("cost"))


@dataclass(frozen=True, slots=True)
class Allowance:
    spender: int  # a contact, or WHOLE_BUSINESS
    calls_per_minute: int
    daily_usd: float


def admit(tx: Tx, allowances: list[Allowance]) -> Allowance | None:
    """Count one call against each allowance, or return the first that is used up."""
    today, minute = tx.now.astimezone(UTC).date(), tx.now.replace(second=0, microsecond=0)
    counted = []
    for allowance in allowances:
        row = tx.query(_READ, today=today, spender=allowance.spender).first()
        calls = row.minute_calls if row and row.minute == minute else 0
        if calls >= allowance.calls_per_minute or (row.usd if row else 0) >= allowance.daily_usd:
            return allowance
        counted.append((allowance.spender, row, {"minute": minute, "minute_calls": calls + 1}))
    for spender, row, values in counted:
        if row:
            tx.query(_WRITE, today=today, spender=spender, calls=row.calls + 1, **values)
        else:
            tx.insert(usage, day=today, contact_id=spender, calls=1, usd=0, **values)
    return None


def charge(tx: Tx, contact: int, usd: float) -> None:
    for spender in (WHOLE_BUSINESS, contact):
        tx.query(_CHARGE, today=tx.now.astimezone(UTC).date(), spender=spender, cost=usd)
