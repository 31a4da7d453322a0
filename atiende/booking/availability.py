"""What can be booked. `place` holds the rules, and every offer comes from them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from atiende.booking.hours import DAY, Span, is_closed, opening, sessions, shifts
from atiende.business.model import Business, Resource, Service
from atiende.domain.bookings import Reason, Refused, Slot, Taken


@dataclass(frozen=True, slots=True)
class Wish:
    service: str
    seats: int = 1
    resource: str | None = None  # this one or none
    prefer: str | None = None  # this one if it is free
    moving: int | None = None  # a booking whose own time does not count as taken


def held_until(service: Service, start: datetime) -> datetime:
    return start.astimezone(UTC) + timedelta(minutes=service.minutes + service.buffer_minutes)


def largest_party(business: Business, service_id: str) -> int:
    service = business.services[service_id]
    return service.seats or max(business.resources[r].seats or 1 for r in service.resources)


def starts(business: Business, service_id: str, day: date) -> list[datetime]:
    """The times at which a service could start on a local day, were nothing booked."""
    service = business.services[service_id]
    if service.is_class:
        return sessions(business, service, day)
    length = timedelta(minutes=service.minutes)
    step = timedelta(minutes=business.booking.step_minutes)
    resources = (business.resources[resource] for resource in service.resources)
    spans = {span for resource in resources for span in _shifts_reaching(business, resource, day)}
    grid = {
        span.start + index * step
        for span in spans
        for index in range((span.end - length - span.start) // step + 1)
    }
    zone = business.zone
    return sorted(start for start in grid if start.astimezone(zone).date() == day)


def openings(
    business: Business, wish: Wish, day: date, taken: Sequence[Taken], now: datetime
) -> Iterator[Slot]:
    """Every slot of a local day that can be booked, in order."""
    with suppress(Refused):
        rules = _Day(business, wish, day, taken, now, by_staff=False)
        for start in starts(business, wish.service, day):
            if isinstance(slot := rules.place(start), Slot):
                yield slot


def place(
    business: Business,
    wish: Wish,
    start: datetime,
    taken: Sequence[Taken],
    now: datetime,
    *,
    by_staff: bool = False,
) -> Slot:
    """The slot for a wish, or `Refused`. Staff may ignore notice, the horizon and the grid."""
    day = start.astimezone(business.zone).date()
    slot = _Day(business, wish, day, taken, now, by_staff=by_staff).place(start.astimezone(UTC))
    if not isinstance(slot, Slot):
        raise Refused(slot)
    return slot


class _Day:
    """The rules for one wish on one day, with what they share worked out once."""

    def __init__(
        self,
        business: Business,
        wish: Wish,
        day: date,
        taken: Sequence[Taken],
        now: datetime,
        *,
        by_staff: bool,
    ) -> None:
        service = business.services.get(wish.service)
        if service is None or wish.resource not in (None, *service.resources):
            raise Refused("not_offered")
        self.business, self.service, self.wish = business, service, wish
        self.day, self.now, self.by_staff = day, now, by_staff
        self.candidates = self._candidates()
        self.booked: dict[str, list[Taken]] = defaultdict(list)
        for held in taken:
            if held.booking_id != wish.moving:
                self.booked[held.resource].append(held)
        self.teaching: dict[str, list[Span]] = defaultdict(list)
        for lesson in business.services.values():
            for near in (-1, 0, 1) if lesson.is_class else ():
                for start in sessions(business, lesson, day + near * DAY):
                    for resource in lesson.resources:
                        self.teaching[resource].append(Span(start, held_until(lesson, start)))

    def _candidates(self) -> list[Resource]:
        service, wish = self.service, self.wish
        if service.is_class:
            if wish.seats > (service.seats or 0):
                raise Refused("party")
            return []
        named = [wish.resource] if wish.resource else service.resources
        resources = [self.business.resources[resource] for resource in named]
        fitting = [resource for resource in resources if (resource.seats or 1) >= wish.seats]
        if not fitting:
            raise Refused("party")
        if service.ask_party_size:
            fitting.sort(key=lambda resource: resource.seats or 1)
        return sorted(fitting, key=lambda resource: resource.id != wish.prefer)

    def place(self, start: datetime) -> Slot | Reason:
        if not self.by_staff and (reason := self._out_of_reach(start)):
            return reason
        return self._seat(start) if self.service.is_class else self._appoint(start)

    def _out_of_reach(self, start: datetime) -> Reason | None:
        rules = self.business.booking
        if start < self.now:
            return "past"
        if (self.day - self.now.astimezone(self.business.zone).date()).days > rules.horizon_days:
            return "horizon"
        return "notice" if start - self.now < timedelta(minutes=rules.notice_minutes) else None

    def _seat(self, start: datetime) -> Slot | Reason:
        service = self.service
        if start not in sessions(self.business, service, self.day):
            return "closed" if is_closed(self.business, self.day) else "no_session"
        until = held_until(service, start)
        others = [
            held
            for resource in service.resources
            for held in self.booked[resource]
            if held.start < until and start < held.until
        ]
        # Anything but a classmate was booked before the owner added this session.
        if any((held.service, held.start) != (service.id, start) for held in others):
            return "taken"
        if sum(held.seats for held in others) + self.wish.seats > (service.seats or 0):
            return "full"
        return Slot(service.id, start, service.resources[0], self.wish.seats)

    def _appoint(self, start: datetime) -> Slot | Reason:
        end, until = (
            start + timedelta(minutes=self.service.minutes),
            held_until(self.service, start),
        )
        step = timedelta(minutes=self.business.booking.step_minutes)
        obstacles: set[Reason] = set()
        for resource in self.candidates:
            spans = _shifts_reaching(self.business, resource, self.day)
            shift = next((span for span in spans if span.start <= start and end <= span.end), None)
            if shift is None:
                continue
            if (start - shift.start) % step and not self.by_staff:
                obstacles.add("grid")
            elif self._is_busy(resource.id, start, until):
                obstacles.add("taken")
            else:
                return Slot(self.service.id, start, resource.id, self.wish.seats)
        if obstacles:
            return "taken" if "taken" in obstacles else "grid"
        return self._why_nobody_works(start, end)

    def _is_busy(self, resource: str, start: datetime, until: datetime) -> bool:
        return any(
            held.start < until and start < held.until for held in self.booked[resource]
        ) or any(span.start < until and start < span.end for span in self.teaching[resource])

    def _why_nobody_works(self, start: datetime, end: datetime) -> Reason:
        business, today = self.business, opening(self.business, self.day)
        doors = (*opening(business, self.day - DAY), *today)
        if any(span.start <= start and end <= span.end for span in doors):
            return "not_working"
        if is_closed(business, self.day) or (any(business.hours) and not today):
            return "closed"
        return "hours"


def _shifts_reaching(business: Business, resource: Resource, day: date) -> tuple[Span, ...]:
    """Yesterday's too, since a night's hours run past midnight."""
    return (*shifts(business, resource, day - DAY), *shifts(business, resource, day))
