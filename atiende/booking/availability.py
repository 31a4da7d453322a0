"""What can be booked. Offering a slot and writing one go through the same rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from itertools import chain

from atiende.booking.clock import grid, span
from atiende.booking.hours import is_closed, opening_periods, working_periods
from atiende.booking.occupancy import Occupancy, class_holds, held_until, sessions
from atiende.business.model import Business, Period, Service
from atiende.domain.bookings import Reason, Refused, Slot, Taken

__all__ = ["Wish", "held_until", "largest_party", "openings", "place", "starts"]

# Date arithmetic overflows at the ends of the calendar, and no booking is meant there.
_YEARS = range(1970, 3000)


@dataclass(frozen=True)
class Wish:
    service: str
    seats: int = 1
    resource: str | None = None  # this one or none
    prefer: str | None = None  # this one if it is free, as when a booking moves
    moving: int | None = None  # the booking being moved, which is not in its own way


def place(
    business: Business,
    wish: Wish,
    start: datetime,
    taken: Sequence[Taken],
    now: datetime,
    *,
    by_staff: bool = False,
) -> Slot:
    """The slot that grants the wish at that instant. Raises `Refused` with the reason.

    Staff may book in the past, at short notice, beyond the horizon and off the grid.
    """
    if start.year not in _YEARS:
        raise Refused("past" if start < now else "horizon")
    day = start.astimezone(business.zone).date()
    outcome = _plan(business, wish, day, taken).decide(start.astimezone(UTC), now, by_staff)
    if isinstance(outcome, Slot):
        return outcome
    raise Refused(outcome)


def openings(
    business: Business,
    wish: Wish,
    day: date,
    taken: Sequence[Taken],
    now: datetime,
    among: Sequence[datetime] | None = None,
    *,
    by_staff: bool = False,
) -> Iterator[Slot]:
    """Each start of a local day that `place` accepts, in order, with the slot that it gives."""
    try:
        plan = _plan(business, wish, day, taken)
    except Refused:
        return
    for start in plan.starts() if among is None else among:
        if isinstance(outcome := plan.decide(start, now, by_staff), Slot):
            yield outcome


def starts(business: Business, service_id: str, day: date) -> list[datetime]:
    """The day's candidate starts, from hours and sessions alone."""
    try:
        return _plan(business, Wish(service_id), day, ()).starts()
    except Refused:
        return []


def largest_party(business: Business, service_id: str) -> int:
    """The most seats that one booking can ever take. 0 for a service that does not exist."""
    service = business.services.get(service_id)
    if service is None:
        return 0
    return max(_capacity(business, service, key) for key in service.resources)


def _capacity(business: Business, service: Service, resource: str) -> int:
    return (service.seats if service.is_class else business.resources[resource].seats) or 1


def _plan(business: Business, wish: Wish, day: date, taken: Sequence[Taken]) -> "_Plan":
    """Raises `Refused` for a wish that no time of the day could grant."""
    if day.year not in _YEARS:
        raise Refused("horizon")
    service = business.services.get(wish.service)
    if service is None or wish.resource not in (None, *service.resources):
        raise Refused("not_offered")
    wanted = (wish.resource,) if wish.resource else service.resources
    fitting = [key for key in wanted if 1 <= wish.seats <= _capacity(business, service, key)]
    if not fitting:
        raise Refused("party")
    others = [held for held in taken if held.booking_id != wish.moving]
    kind = _ClassPlan if service.is_class else _AppointmentPlan
    return kind(business, service, wish, day, fitting, others)


@dataclass
class _Plan(ABC):
    """One wish on one local day. What its candidate starts share is worked out once."""

    business: Business
    service: Service
    wish: Wish
    day: date
    fitting: list[str]  # the resources that are wanted and large enough
    taken: list[Taken]

    def decide(self, start: datetime, now: datetime, by_staff: bool) -> Slot | Reason:
        # The order puts first the reason that would outlast mending the others.
        rules = self.business.booking
        if not by_staff:
            if start < now:
                return "past"
            if (self.day - now.astimezone(self.business.zone).date()).days > rules.horizon_days:
                return "horizon"
        scheduled = self.scheduled(start, by_staff)
        if not scheduled:
            return self.why_not_scheduled(start)
        if not by_staff and start - now < timedelta(minutes=rules.notice_minutes):
            return "notice"
        return self.take(start, scheduled)

    @abstractmethod
    def starts(self) -> list[datetime]: ...

    @abstractmethod
    def scheduled(self, start: datetime, by_staff: bool) -> Sequence[str]:
        """The resources whose timetable has this start, the first choice first."""

    @abstractmethod
    def why_not_scheduled(self, start: datetime) -> Reason: ...

    @abstractmethod
    def take(self, start: datetime, resources: Sequence[str]) -> Slot | Reason: ...


class _ClassPlan(_Plan):
    def starts(self) -> list[datetime]:
        return sessions(self.business, self.service, self.day)

    def scheduled(self, start: datetime, by_staff: bool) -> Sequence[str]:
        return self.service.resources if start in self.starts() else ()

    def why_not_scheduled(self, start: datetime) -> Reason:
        return "closed" if is_closed(self.business, self.day) else "no_session"

    def take(self, start: datetime, resources: Sequence[str]) -> Slot | Reason:
        until = held_until(self.service, start)
        seats = self.wish.seats
        for held in self.taken:
            if held.service == self.service.id and held.start.astimezone(UTC) == start:
                seats += held.seats
            elif held.resource in resources and held.start < until and start < held.until:
                return "taken"  # booked before the owner put the class here
        if seats > (self.service.seats or 0):
            return "full"
        return Slot(self.service.id, start, resources[0], self.wish.seats)


class _AppointmentPlan(_Plan):
    def starts(self) -> list[datetime]:
        return sorted(set().union(*set(self._grids.values())))

    def scheduled(self, start: datetime, by_staff: bool) -> Sequence[str]:
        if by_staff:
            return [key for key, periods in self._periods.items() if self._fits(start, periods)]
        return [key for key, starts in self._grids.items() if start in starts]

    def why_not_scheduled(self, start: datetime) -> Reason:
        if self.scheduled(start, by_staff=True):
            return "grid"
        opening = opening_periods(self.business, self.day)
        if self._fits(start, opening):
            return "not_working"
        return "hours" if opening or any(self._periods.values()) else "closed"

    def take(self, start: datetime, resources: Sequence[str]) -> Slot | Reason:
        until = held_until(self.service, start)
        for key in resources:
            if self._occupancy.is_free(key, start, until):
                return Slot(self.service.id, start, key, self.wish.seats)
        return "taken"

    def _fits(self, start: datetime, periods: Sequence[Period]) -> bool:
        end = start + timedelta(minutes=self.service.minutes)
        spans = (span(self.business.zone, self.day, period) for period in periods)
        return any(opens <= start and end <= closes for opens, closes in spans)

    @cached_property
    def _periods(self) -> dict[str, tuple[Period, ...]]:
        """By resource: the preferred one first, then the smallest, then as the file lists them."""
        business, keys = self.business, self.fitting
        if self.service.ask_party_size:
            keys = sorted(keys, key=lambda key: _capacity(business, self.service, key))
        keys = sorted(keys, key=lambda key: key != self.wish.prefer)
        return {key: working_periods(business, business.resources[key], self.day) for key in keys}

    @cached_property
    def _grids(self) -> dict[str, frozenset[datetime]]:
        zone, step = self.business.zone, self.business.booking.step_minutes
        return {
            key: grid(zone, self.day, periods, step, self.service.minutes)
            for key, periods in self._periods.items()
        }

    @cached_property
    def _occupancy(self) -> Occupancy:
        # Two datetimes of one zone compare by the wall clock, which repeats itself once a year.
        booked = (
            (t.resource, t.start.astimezone(UTC), t.until.astimezone(UTC)) for t in self.taken
        )
        return Occupancy(chain(booked, class_holds(self.business, self.service, self.day)))
