"""When the business is open, and when each resource works."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta

from atiende.booking.clock import span
from atiende.business.countries import public_holidays
from atiende.business.model import DAY, Business, Hours, Period, Resource

_ONE_DAY = timedelta(days=1)


def is_closed(business: Business, day: date) -> bool:
    """Whether the day is a closed date or a holiday. It says nothing of the weekly hours."""
    if business.closed_on_holidays and business.country:
        return day in business.closed or day in public_holidays(business.country, day.year)
    return day in business.closed


def is_open(business: Business, now: datetime) -> bool:
    """A business that sets no hours is open on every day that is not closed."""
    if not any(business.hours):
        return not is_closed(business, now.astimezone(business.zone).date())
    return next_opening(business, now) == now.astimezone(UTC)


def next_opening(business: Business, now: datetime) -> datetime | None:
    """The first instant, from now on, at which it is open. None when no hours are set."""
    if not any(business.hours):
        return None
    zone, now = business.zone, now.astimezone(UTC)
    day = now.astimezone(zone).date()
    while True:  # closed dates run out
        for period in opening_periods(business, day):
            start, end = span(zone, day, period)
            if max(start, now) < end:
                return max(start, now)
        day += _ONE_DAY


def opening_periods(business: Business, day: date) -> tuple[Period, ...]:
    """The periods that touch the day. One left over from the night before starts below zero."""
    return _periods(business.hours, day, lambda day: is_closed(business, day))


def working_periods(business: Business, resource: Resource, day: date) -> tuple[Period, ...]:
    """As `opening_periods`, narrowed to the resource's own hours and days off."""

    def is_off(day: date) -> bool:
        return day in resource.closed or is_closed(business, day)

    if resource.hours is None:
        return _periods(business.hours, day, is_off)
    own = _periods(resource.hours, day, is_off)
    if not any(business.hours):
        return own
    shared = (
        Period(max(opening.start, period.start), min(opening.end, period.end))
        for opening in opening_periods(business, day)
        for period in own
    )
    return tuple(period for period in shared if period.start < period.end)


def _periods(hours: Hours, day: date, is_off: Callable[[date], bool]) -> tuple[Period, ...]:
    # A period belongs to the day on which it opens, also past midnight.
    periods = () if is_off(day) else hours[day.weekday()]
    night = hours[day.weekday() - 1]
    if night and night[-1].end > DAY and not is_off(day - _ONE_DAY):
        return (Period(night[-1].start - DAY, night[-1].end - DAY), *periods)
    return periods
