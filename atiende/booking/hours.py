"""From the weekly timetable on the wall to real stretches of time, in UTC."""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from atiende.business.countries import public_holidays
from atiende.business.model import Business, Period, Resource, Service

DAY = timedelta(days=1)


class Span(NamedTuple):
    start: datetime
    end: datetime


def is_closed(business: Business, day: date) -> bool:
    if day in business.closed:
        return True
    country = business.country if business.closed_on_holidays else None
    return country is not None and day in public_holidays(country, day.year)


def is_open(business: Business, now: datetime) -> bool:
    today = now.astimezone(business.zone).date()
    spans = (*opening(business, today - DAY), *opening(business, today))
    return any(span.start <= now < span.end for span in spans)


def next_opening(business: Business, now: datetime) -> datetime | None:
    today = now.astimezone(business.zone).date()
    spans = (span for ahead in range(366) for span in opening(business, today + ahead * DAY))
    return next((span.start for span in spans if span.start > now), None)


def opening(business: Business, day: date) -> tuple[Span, ...]:
    """The periods that open on a day. One may end on the next."""
    if is_closed(business, day):
        return ()
    return _spans(business.hours[day.weekday()], day, business.zone)


def shifts(business: Business, resource: Resource, day: date) -> tuple[Span, ...]:
    """A resource's periods that begin on a day, cut to the business's own hours."""
    if day in resource.closed or is_closed(business, day):
        return ()
    if resource.hours is None:
        return opening(business, day)
    own = _spans(resource.hours[day.weekday()], day, business.zone)
    if not any(business.hours):
        return own
    doors = [span for near in (-1, 0, 1) for span in opening(business, day + near * DAY)]
    shared = (Span(max(a.start, b.start), min(a.end, b.end)) for a in own for b in doors)
    return tuple(span for span in shared if span.start < span.end)


def sessions(business: Business, service: Service, day: date) -> list[datetime]:
    """When a class starts on a day. It does not run if one of its resources is away."""
    minutes = [session.minute for session in service.sessions if session.weekday == day.weekday()]
    if not minutes or is_closed(business, day):
        return []
    if any(day in business.resources[resource].closed for resource in service.resources):
        return []
    return [_instant(day, minute, business.zone) for minute in minutes]


@lru_cache(maxsize=4096)
def _spans(periods: tuple[Period, ...], day: date, zone: ZoneInfo) -> tuple[Span, ...]:
    return tuple(Span(_instant(day, p.start, zone), _instant(day, p.end, zone)) for p in periods)


def _instant(day: date, minute: int, zone: ZoneInfo) -> datetime:
    # Adding within a zone moves the wall clock, which is what a timetable means.
    return (datetime.combine(day, time(), zone) + timedelta(minutes=minute)).astimezone(UTC)
