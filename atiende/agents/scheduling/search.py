"""Finds free slots for a wish, reading the bookings one day at a time."""

from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import islice

from atiende.agents.scheduling.times import fits, is_one_day, zone_of
from atiende.agents.turn import Turn
from atiende.booking.availability import Wish, held_until, openings, place, starts
from atiende.booking.hours import is_closed, working_periods
from atiende.domain.bookings import Reason, Refused, Slot, Taken
from atiende.domain.commands import When

BUTTONS = 3
LIST_ROWS = 10
_FIRST_RESOURCES = 12
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Search:
    turn: Turn
    wish: Wish
    allowed: Callable[[datetime], bool]  # not ruled out, and not a time they already have
    not_with: Sequence[str] = ()

    @property
    def today(self) -> date:
        return self.turn.situation.now.astimezone(self.turn.business.zone).date()

    @property
    def last_day(self) -> date:
        return self.today + timedelta(days=self.turn.business.booking.horizon_days)

    async def matching(self, wanted: Sequence[When], *, wide: bool = False) -> list[Slot]:
        """A named day's times; otherwise the next three, or a few from each of three days."""
        if wanted and all(is_one_day(when) for when in wanted):
            return spread([slot async for day in self._days(wanted) for slot in day], LIST_ROWS)
        wide = wide or any(when.last_day for when in wanted)
        found: list[list[Slot]] = []
        async with aclosing(self._days(wanted or [When()], None if wide else BUTTONS)) as days:
            async for slots in days:
                found.append(spread(slots, BUTTONS))
                if (len(found) if wide else sum(map(len, found))) >= BUTTONS:
                    break
        return [slot for slots in found for slot in slots][: LIST_ROWS if wide else BUTTONS]

    async def near(self, when: When) -> list[Slot]:
        """For a time that cannot be had: the closest that day, or else on the days that follow."""
        clock = when.times[0] if when.times else when.after or when.before
        first = max(when.day or self.today, self.today)
        onwards = When(day=first, last_day=self.last_day + _DAY, zone=when.zone)
        found: list[Slot] = []
        async with aclosing(self._days([onwards])) as days:
            async for slots in days:
                if clock:
                    zone = zone_of(when, self.turn.zone)
                    ideal = datetime.combine(slots[0].start.astimezone(zone).date(), clock, zone)
                    slots = _closest_first(slots, ideal)
                found += slots[: BUTTONS - len(found)]
                if len(found) == BUTTONS:
                    break
        return sorted(found, key=lambda slot: slot.start) or await self.matching([])

    async def is_full(self, when: When) -> bool:
        """Whether a class, or a whole day, would have a place if someone cancelled."""
        business, now = self.turn.business, self.turn.situation.now
        if when.day is None or not is_one_day(when):
            return False
        possible = openings(business, self.wish, when.day, [], now)
        could = any(fits(when, s.start, self.turn.zone) and self.allowed(s.start) for s in possible)
        if not business.services[self.wish.service].is_class:
            when = When(day=when.day, zone=when.zone)
        return could and not await self.matching([when])

    async def why_not(self, when: When) -> Reason | None:
        business, now = self.turn.business, self.turn.situation.now
        if when.day is None:
            return None
        if (when.last_day or when.day) < self.today:
            return "past"
        if when.day > self.last_day:
            return "horizon"
        if not is_one_day(when):
            return None
        if not when.times:
            if is_closed(business, when.day) or not business.hours[when.day.weekday()]:
                return "closed"
            resource = business.resources.get(self.wish.resource or "")
            if resource is None or business.services[self.wish.service].is_class:
                return None
            return None if working_periods(business, resource, when.day) else "not_working"
        start = datetime.combine(when.day, when.times[0], zone_of(when, self.turn.zone))
        try:
            place(business, self.wish, start, await self._taken(start, start), now)
        except Refused as refusal:
            return refusal.reason
        return None

    async def _days(
        self, wanted: Sequence[When], most: int | None = None
    ) -> AsyncGenerator[list[Slot]]:
        business, now, zone = self.turn.business, self.turn.situation.now, self.turn.zone

        soonest = now + timedelta(minutes=business.booking.notice_minutes)

        def suits(start: datetime) -> bool:
            return (
                start >= soonest
                and any(fits(w, start, zone) for w in wanted)
                and self.allowed(start)
            )

        # In another zone, the customer's day overlaps two of the business's.
        margin = _DAY * any(zone_of(when, zone) is not business.zone for when in wanted)
        day = max(min(when.day or self.today for when in wanted), self.today + margin) - margin
        ends = (when.last_day or when.day or self.last_day for when in wanted)
        last = min(max(ends), self.last_day - margin) + margin
        while day <= last:
            suitable = [s for s in starts(business, self.wish.service, day) if suits(s)]
            if slots := await self._free(day, suitable, most):
                yield slots
            day += _DAY

    async def _free(self, day: date, suitable: list[datetime], most: int | None) -> list[Slot]:
        """When a few will do, a small part of the diary is tried before the whole day is read."""
        business, now = self.turn.business, self.turn.situation.now
        service, wish = business.services[self.wish.service], self.wish

        async def among(some: list[datetime], resources: Sequence[str] = ()) -> list[Slot]:
            taken = await self._taken(some[0], some[-1], resources)
            return list(islice(openings(business, wish, day, taken, now, some), most))

        if not suitable:
            return []
        # The first free resource in the list is taken, so finding it early settles the slot.
        in_order = not (service.is_class or service.ask_party_size or wish.prefer or wish.resource)
        if most and in_order and len(service.resources) > _FIRST_RESOURCES:
            found = await among(suitable[:most], service.resources[:_FIRST_RESOURCES])
            if len(found) == len(suitable[:most]):
                return found
        if most and len(suitable) > most and len(found := await among(suitable[:most])) == most:
            return found
        return await among(suitable)

    async def _taken(
        self, first: datetime, last: datetime, only: Sequence[str] = ()
    ) -> list[Taken]:
        service = self.turn.business.services[self.wish.service]
        until, read = held_until(service, last), only or service.resources
        taken = await self.turn.context.records.taken(read, first, until)
        # Whoever the customer ruled out, or was not read, counts as busy throughout.
        busy = [one for one in service.resources if one in self.not_with or one not in read]
        return [*taken, *(Taken(one, first, until, "", 0, 0) for one in busy)]


def _closest_first(slots: list[Slot], ideal: datetime) -> list[Slot]:
    return sorted(slots, key=lambda slot: abs(slot.start - ideal))


def spread(slots: list[Slot], most: int) -> list[Slot]:
    """At most so many, from first to last, preferring those on the hour."""
    if len(slots) <= most:
        return slots
    on_the_hour = [slot for slot in slots if slot.start.minute == slots[0].start.minute]
    pool = on_the_hour if len(on_the_hour) >= most / 2 + 1 else slots
    if len(pool) <= most:
        return pool
    return [pool[step * (len(pool) - 1) // (most - 1)] for step in range(most)]
