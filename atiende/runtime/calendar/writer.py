"""Mirrors bookings as events. It writes what is true now, so a repeat or a gap does no harm."""

from dataclasses import dataclass, replace
from hashlib import sha256

import structlog

from atiende.business.model import Business
from atiende.domain.calendar import Calendar, EventChanged, EventDraft
from atiende.domain.errands import Errand, TryLater
from atiende.runtime.calendar.calls import guarded
from atiende.runtime.calendar.drafts import draft_of
from atiende.store.calendar import health, mirror
from atiende.store.database import NotFound, Record, Store

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class CalendarWriter:
    store: Store
    business: Business
    calendar: Calendar

    async def __call__(self, errand: Errand) -> None:
        """A failed write is queued again by the next poll, so that it holds up no other."""
        for event in await self._events(errand):
            try:
                await self._write(event)
            except TryLater as failure:
                log.warning("calendar_unwritten", detail=str(failure))
                await self.store.write(health.write_failed, event, failure)

    async def _events(self, errand: Errand) -> list[int]:
        if event := errand.payload.get("outdated"):  # a write under way may have settled it
            await self.store.write(mirror.reopen, event)
            return [event]
        if "event" in errand.payload:
            return [errand.payload["event"]]
        try:
            return await self.store.write(mirror.assign, self.business, errand.payload["booking"])
        except NotFound:  # erased since
            return []

    async def _write(self, event: int) -> None:
        if not (begun := await self.store.write(mirror.begin, self.business, event)):
            return
        row, shown = begun
        if not shown:
            await self._delete(row)
            return
        draft = draft_of(self.business, row.event_id, shown)
        words = sha256(repr((draft.title, draft.lines)).encode()).hexdigest()
        state = {"starts_at": draft.start, "ends_at": draft.end, "words": words}
        if any(getattr(row, name) != value for name, value in state.items()):
            state["version"] = await self._save(row, draft)
        await self.store.write(mirror.written, event, state)

    async def _save(self, row: Record, draft: EventDraft) -> str:
        version: str | None = row.version
        for _ in range(3):
            try:
                return await guarded(self.calendar.save(row.calendar, draft, version))
            except EventChanged:
                found = await guarded(self.calendar.event(row.calendar, draft.id))
            if found:  # a lost reply or the owner's edit; what the customer was told stands
                version = found.version
            elif version and draft.start == row.starts_at:
                return version  # only its words were to change, so the next poll follows the owner
            else:
                event_id = await self.store.write(mirror.rename, row.id)
                draft, version = replace(draft, id=event_id), None
        raise TryLater("An event changes whenever it is about to be written.")

    async def _delete(self, row: Record) -> None:
        try:
            await guarded(self.calendar.delete(row.calendar, row.event_id))
        except TryLater:
            if await self.store.read(health.of, row.calendar):  # or else it is ours no longer
                raise
        await self.store.write(mirror.forget, row.id)
