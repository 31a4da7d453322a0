"""When the desk may write first: never at night, by the customer's own clock."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from atiende.business.model import Business

_DAY = timedelta(days=1)
_USEFUL_NOTICE = timedelta(hours=1)
_BEFORE_NIGHT = timedelta(minutes=30)


def next_daytime(business: Business, zone: ZoneInfo, instant: datetime) -> datetime:
    """The instant itself, or else the end of the night in which it falls."""
    start, end = _night_ahead(business, zone, instant)
    return end if start <= instant else instant


def nightfall(business: Business, zone: ZoneInfo, instant: datetime) -> datetime:
    return _night_ahead(business, zone, instant)[0]


def reminder_times(business: Business, zone: ZoneInfo, start: datetime) -> list[datetime]:
    """One due at night waits for morning or, if that is too late, goes the evening before."""
    times = set()
    for minutes in business.booking.reminder_minutes:
        ideal = start - timedelta(minutes=minutes)
        morning = next_daytime(business, zone, ideal)
        in_time = morning == ideal or morning <= start - _USEFUL_NOTICE
        times.add(morning if in_time else nightfall(business, zone, ideal) - _BEFORE_NIGHT)
    return sorted(times)


def _night_ahead(
    business: Business, zone: ZoneInfo, instant: datetime
) -> tuple[datetime, datetime]:
    """The first night that has not ended."""
    midnight = datetime.combine(instant.astimezone(zone).date(), time(), zone)
    quiet = business.booking.quiet_hours
    nights = (
        [(midnight + days * _DAY + timedelta(minutes=edge)).astimezone(UTC) for edge in quiet]
        for days in (-1, 0, 1)
    )
    return next((start, end) for start, end in nights if end > instant)
