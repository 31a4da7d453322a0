"""Reads calendars: every minute for offers, and afresh before a booking is written."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta

import structlog

from atiende.booking.clock import Span
from atiende.business.model import Business
from atiende.domain.bookings import DiaryUnreadable
from atiende.domain.calendar import Calendar
from atiende.domain.effects import Book, Effect, Move
from atiende.domain.errands import TryLater
from atiende.runtime.calendar.calls import guarded
from atiende.store.calendar import busy, health, mirror
from atiende.store.calendar.busy import Listing
from atiende.store.calendar.edits import Edit
from atiende.store.database import Record, Store

log = structlog.get_logger()

_MARGIN_DAYS = 4  # for the zone, and for a booking that runs into later days


@dataclass(frozen=True, slots=True)
class CalendarReader:
    store: Store
    business: Business
    calendar: Calendar | None  # with none, as in a rehearsal, nothing is read or required

    async def poll(self) -> None:
        if self.calendar is None:
            return
        polled = False
        for due in await self.store.read(health.due):
            if name := await self.store.write(health.claim, due):
                await self._refresh(name)
                polled = True
        if polled:
            await self.store.write(mirror.catch_up, self.business)

    async def require_recent(self, resources: Iterable[str]) -> None:
        """Raise `DiaryUnreadable` unless the local copy is good enough for an offer."""
        if names := self._calendars(resources):
            stale = await self.store.read(health.stale, names)
            if any(row.error for row in stale):  # the poll keeps trying
                raise DiaryUnreadable
            await self._require([row.name for row in stale])

    async def require_fresh(self, service: str, resource: str | None, start: datetime) -> None:
        """Read what could stand in a booking's way, or raise `DiaryUnreadable`."""
        if known := self.business.services.get(service):
            resources = [resource] if resource and not known.is_class else known.resources
            await self._require(self._calendars(resources), start)

    async def before_commit(self, effects: Iterable[Effect]) -> None:
        """A cancellation takes no time, so it works while the calendar is down."""
        for effect in effects:
            if isinstance(effect, Book | Move):
                slot = effect.slot
                await self.require_fresh(slot.service, slot.resource, slot.start)

    def _calendars(self, resources: Iterable[str]) -> list[str]:
        known = filter(None, map(self.business.resources.get, resources)) if self.calendar else ()
        return sorted({resource.calendar for resource in known if resource.calendar})

    async def _require(self, names: list[str], through: datetime | None = None) -> None:
        reads = (self._refresh(name, through, urgent=True) for name in names)
        if not all(await asyncio.gather(*reads)):
            raise DiaryUnreadable

    async def _refresh(
        self, name: str, through: datetime | None = None, *, urgent: bool = False
    ) -> bool:
        try:
            listing = await self._list(name, through)
            furthest = max((e.found.start for e in listing.edits if e.found), default=None)
            if furthest and self._window(furthest).end > listing.window.end:
                listing = await self._list(name, furthest)  # to see what it was dragged onto
        except TryLater as failure:
            log.warning("calendar_unreadable", detail=str(failure))
            await self.store.write(health.read_failed, name, failure, urgent=urgent)
            return False
        await self.store.write(busy.record, self.business, listing)
        return True

    def _window(self, through: datetime | None) -> Span:
        """Whole days, so that a calendar that has not changed gives the same blocks."""
        today = datetime.combine(self.store.clock().astimezone(UTC), time(), UTC)
        days = max(self.business.booking.horizon_days, (through - today).days if through else 0)
        return Span(today, today + timedelta(days=days + _MARGIN_DAYS))

    async def _list(self, name: str, through: datetime | None) -> Listing:
        assert self.calendar
        begun_at, window = self.store.clock(), self._window(through)
        ours = await self.store.read(mirror.ahead, name)
        events = await guarded(self.calendar.events(name, *window))
        versions = {event.id: event.version for event in events}
        edits = [
            await self._look_for(row)
            for row in ours
            if not row.pending
            and versions.get(row.event_id) != row.version
            and (row.event_id in versions or row.starts_at < window.end)
        ]
        return Listing(name, begun_at, window, ours, events, [edit for edit in edits if edit])

    async def _look_for(self, row: Record) -> Edit | None:
        """A list proves no deletion: it may lag, or the event may be on a colleague's calendar."""
        assert self.calendar
        shown = await self.store.read(mirror.shown_by, row.id)
        service = self.business.services.get(shown[0].service) if shown else None
        if found := await guarded(self.calendar.event(row.calendar, row.event_id)):
            return Edit(row, row.calendar, found)
        unread = False
        for name in self._calendars(service.resources if service else ()):
            other = await self.store.read(health.of, name)
            readable = name != row.calendar and other and not other.error
            unread = unread or (name != row.calendar and not readable)
            if readable and (found := await guarded(self.calendar.event(name, row.event_id))):
                return Edit(row, name, found)
        return None if unread else Edit(row, row.calendar, None)
