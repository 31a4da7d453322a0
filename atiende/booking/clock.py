"""From the wall clock to instants, across clock changes. Every instant returned is in UTC."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from atiende.business.model import DAY, Period


class Span(NamedTuple):
    start: datetime
    end: datetime


@lru_cache(maxsize=16_384)
def instant(zone: ZoneInfo, day: date, minute: int) -> datetime | None:
    """When the clock first shows this minute of the day. None if a clock change skips it."""
    wall = datetime.combine(day, time()) + timedelta(minutes=minute)
    moment = wall.replace(tzinfo=zone).astimezone(UTC)
    return moment if moment.astimezone(zone).replace(tzinfo=None) == wall else None


def span(zone: ZoneInfo, day: date, period: Period) -> Span:
    return Span(_reached(zone, day, period.start), _reached(zone, day, period.end))


@lru_cache(maxsize=1024)
def grid(
    zone: ZoneInfo, day: date, periods: tuple[Period, ...], step: int, minutes: int
) -> frozenset[datetime]:
    """The day's starts, counted from each period's own, that leave `minutes` before its end."""
    starts: set[datetime] = set()
    for period in periods:
        latest = span(zone, day, period).end - timedelta(minutes=minutes)
        marks = (mark for mark in range(period.start, period.end, step) if 0 <= mark < DAY)
        moments = (instant(zone, day, mark) for mark in marks)
        starts.update(moment for moment in moments if moment and moment <= latest)
    return frozenset(starts)


def _reached(zone: ZoneInfo, day: date, minute: int) -> datetime:
    """As `instant`, but a skipped minute is reached when the clock jumps past it."""
    while (moment := instant(zone, day, minute)) is None:
        minute += 1
    return moment
