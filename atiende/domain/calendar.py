"""The calendar that the owner looks at: a source of busy time, and a mirror of the bookings."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

from atiende.domain.errors import AtiendeError


@dataclass(frozen=True, slots=True)
class CalendarEvent:
    """An event as read. A series is read as its instances."""

    id: str
    start: datetime
    end: datetime
    version: str  # differs after every change
    # A free event can publish a slot. A note, such as a birthday or a declined invitation, cannot.
    shows: Literal["busy", "free", "note"] = "busy"


@dataclass(frozen=True, slots=True)
class EventDraft:
    id: str  # lowercase hexadecimal, and the same on every attempt
    start: datetime
    end: datetime
    title: str
    lines: tuple[str, ...]  # plain text, some of it typed by customers


class EventChanged(AtiendeError):
    """The event is not as the write supposed: its id is taken, or its version is another."""


class Calendar(Protocol):
    """A call that fails raises `TryLater`. It never answers as if the calendar were empty."""

    async def check(self, calendar_id: str) -> None:
        """Raise an `AtiendeError` that names the mend, unless it can be read and written."""

    async def events(self, calendar_id: str, start: datetime, end: datetime) -> list[CalendarEvent]:
        """At least all that overlap the span."""

    async def event(self, calendar_id: str, event_id: str) -> CalendarEvent | None:
        """None only if the calendar is in reach and the event is not on it."""

    async def save(self, calendar_id: str, draft: EventDraft, version: str | None) -> str:
        """Change that version, or with None create. Return the new one, or raise `EventChanged`."""

    async def delete(self, calendar_id: str, event_id: str) -> None:
        """An event that is already gone is no failure."""
