"""What keeps resources busy: bookings, and class sessions whether booked or not."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import accumulate

from atiende.booking.clock import instant
from atiende.booking.hours import is_closed
from atiende.business.model import Business, Service

Hold = tuple[str, datetime, datetime]  # a resource, from, until

# A service holds a resource for a day and a half at most, so no further session can touch it.
_NEAR_DAYS = [timedelta(days=offset) for offset in range(-2, 3)]


class Occupancy:
    def __init__(self, holds: Iterable[Hold]) -> None:
        self._starts: defaultdict[str, list[datetime]] = defaultdict(list)
        untils = defaultdict(list)
        for resource, start, until in sorted(holds):
            self._starts[resource].append(start)
            untils[resource].append(until)
        # Holds may overlap each other, so keep how far any of the earlier ones reaches.
        self._reach = {resource: list(accumulate(ends, max)) for resource, ends in untils.items()}

    def is_free(self, resource: str, start: datetime, until: datetime) -> bool:
        earlier = bisect_left(self._starts[resource], until)
        return not earlier or self._reach[resource][earlier - 1] <= start


def held_until(service: Service, start: datetime) -> datetime:
    """The end plus the buffer, in time that really passes, whatever the wall clock does."""
    return start.astimezone(UTC) + timedelta(minutes=service.minutes + service.buffer_minutes)


def sessions(business: Business, service: Service, day: date) -> list[datetime]:
    """When a class starts on a local day. It needs the business and all of its resources."""
    minutes = [session.minute for session in service.sessions if session.weekday == day.weekday()]
    if not minutes or is_closed(business, day):
        return []
    if any(day in business.resources[key].closed for key in service.resources):
        return []
    return sorted(filter(None, (instant(business.zone, day, minute) for minute in minutes)))


def class_holds(business: Business, service: Service, day: date) -> Iterator[Hold]:
    """The class sessions that could stand in the way of an appointment on that day."""
    for other in business.services.values():
        if other.is_class and (shared := set(other.resources).intersection(service.resources)):
            for offset in _NEAR_DAYS:
                for start in sessions(business, other, day + offset):
                    yield from ((key, start, held_until(other, start)) for key in shared)
