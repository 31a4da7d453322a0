"""When each calendar was last read, whose turn it is to read it, and the one alert for them all."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import bindparam, select

from atiende.business.model import Business
from atiende.domain.errands import TryLater
from atiende.store import alerts, diary
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import calendar_events, calendars

SOURCE = "calendar"  # of blocks
ALERT = "calendar_trouble"
POLL = timedelta(minutes=1)
TRUSTED_FOR = timedelta(minutes=10)

_ALL = select(calendars).where(calendars.c.business_id == BUSINESS)
_NAMED = _ALL.where(calendars.c.name.in_(bindparam("names")))
_DUE = _ALL.where(calendars.c.poll_at <= bindparam("now")).order_by(calendars.c.poll_at)
_FAILING = (
    _ALL.where(calendars.c.error.is_not(None)),
    select(calendar_events.c.id).where(
        calendar_events.c.business_id == BUSINESS,
        calendar_events.c.pending,
        calendar_events.c.error.is_not(None),
    ),
)


def adopt(tx: Tx, business: Business) -> None:
    """Follow the business file. A start reads at once, since it may bring new credentials."""
    tx.take_turns(SOURCE)
    wanted = {resource.calendar for resource in business.resources.values() if resource.calendar}
    for row in tx.query(_ALL).all():
        if row.name in wanted:
            wanted.remove(row.name)
            tx.update(calendars, row.id, poll_at=tx.now)
        else:
            tx.change(calendars.delete().where(calendars.c.id == row.id))
    for name in sorted(wanted):
        tx.insert(calendars, name=name, poll_at=tx.now)
    for resource in business.resources.values():
        if not resource.calendar:
            diary.unblock(tx, SOURCE, resource.id)
    clear_alert(tx)


def of(tx: Tx, name: str) -> Record | None:
    return tx.query(_NAMED, names=[name]).first()


def due(tx: Tx) -> list[int]:
    return [row.id for row in tx.query(_DUE, now=tx.now)]


def claim(tx: Tx, calendar: int) -> str | None:
    """Its name, for the one worker that gets this minute's poll."""
    row = tx.get(calendars, calendar, lock=True)
    if row.poll_at > tx.now:
        return None
    tx.update(calendars, calendar, poll_at=tx.now + POLL)
    return str(row.name)


def stale(tx: Tx, names: Sequence[str]) -> list[Record]:
    return [row for row in tx.query(_NAMED, names=names) if _is_stale(tx, row)]


def read_failed(tx: Tx, name: str, failure: TryLater, *, urgent: bool) -> None:
    """A passing failure that costs nobody a booking is not worth the owner's attention."""
    tx.take_turns(SOURCE)
    if row := of(tx, name):
        read_at = None if failure.needs_owner else row.read_at
        tx.update(calendars, row.id, error=str(failure), read_at=read_at)
        if urgent or failure.needs_owner or _is_stale(tx, row):
            detail = f"Requests go to staff while the calendar cannot be read. {failure}"
            alerts.raise_alert(tx, ALERT, detail)


def write_failed(tx: Tx, event: int, failure: TryLater) -> None:
    tx.take_turns(SOURCE)
    if failure.needs_owner or tx.get(calendar_events, event).error:
        alerts.raise_alert(tx, ALERT, f"Bookings are not reaching the calendar. {failure}")
    tx.update(calendar_events, event, error=str(failure))


def clear_alert(tx: Tx) -> None:
    if not any(tx.query(failing).first() for failing in _FAILING):
        alerts.clear(tx, ALERT, quiet_for=timedelta(0))


def _is_stale(tx: Tx, row: Record) -> bool:
    return row.read_at is None or tx.now - row.read_at > TRUSTED_FOR
