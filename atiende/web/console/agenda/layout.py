"""Arranges a day's bookings, classes and blocked time by resource."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Literal

from atiende.booking.hours import working_periods
from atiende.booking.occupancy import sessions
from atiende.business.model import Business, Service
from atiende.store.agenda import Contents, days
from atiende.store.database import Record


@dataclass(slots=True)
class Session:
    service: Service
    start: datetime
    roster: list[Record] = field(default_factory=list)
    waiting: list[Record] = field(default_factory=list)
    absence: int | None = None

    @property
    def end(self) -> datetime:
        return self.start + timedelta(minutes=self.service.minutes)

    @property
    def taken(self) -> int:
        return sum(booking.seats for booking in self.roster)


@dataclass(frozen=True, slots=True)
class Item:
    kind: Literal["booking", "session", "absence", "busy"]
    start: datetime
    end: datetime
    what: Record | Session
    all_day: bool = False


@dataclass(frozen=True, slots=True)
class Column:
    resource: str
    name: str
    works: bool
    items: list[Item]


def columns(business: Business, day: date, contents: Contents) -> list[Column]:
    items: defaultdict[str, list[Item]] = defaultdict(list, {key: [] for key in business.resources})
    for resource, item in _items(business, day, contents):
        items[resource].append(item)
    arranged = []
    for key, theirs in items.items():
        known = business.resources.get(key)  # a booking can outlive its resource
        works = known is not None and bool(working_periods(business, known, day))
        theirs.sort(key=lambda item: item.start)
        arranged.append(Column(key, known.name if known else key, works, theirs))
    return arranged


def class_sessions(business: Business, day: date, contents: Contents) -> list[Session]:
    """Those of the timetable, and any that has been taken off it but still has people."""
    found = {
        (service.id, start): Session(service, start)
        for service in business.services.values()
        for start in sessions(business, service, day)
    }
    for row in _of_day(business, day, contents.bookings):
        if _is_class(business, row.service):
            empty = Session(business.services[row.service], row.starts_at)
            found.setdefault((row.service, row.starts_at), empty).roster.append(row)
    for (service, start), session in found.items():
        session.waiting = [
            entry
            for entry in contents.waiting
            if entry.service == service and entry.starts_at <= start < entry.ends_at
        ]
        for absence in contents.absences:
            overlaps = absence.starts_at < session.end and start < absence.ends_at
            if overlaps and set(absence.resources) & set(session.service.resources):
                session.absence = absence.id
    return sorted(found.values(), key=lambda session: session.start)


def waiting_for_appointments(business: Business, contents: Contents) -> list[Record]:
    return [entry for entry in contents.waiting if not _is_class(business, entry.service)]


def _items(business: Business, day: date, contents: Contents) -> Iterator[tuple[str, Item]]:
    whole = days(business, day)
    blocked: list[tuple[Literal["absence", "busy"], Record, Sequence[str]]] = []
    blocked += (("absence", row, row.resources) for row in contents.absences)
    blocked += (("busy", row, [row.resource]) for row in contents.busy)
    for kind, row, resources in blocked:
        start, end = max(row.starts_at, whole.start), min(row.ends_at, whole.end)
        if start < end:
            item = Item(kind, start, end, row, all_day=(start, end) == whole)
            yield from ((key, item) for key in resources if key in business.resources)
    for session in class_sessions(business, day, contents):
        item = Item("session", session.start, session.end, session)
        yield from ((key, item) for key in session.service.resources)
    for row in _of_day(business, day, contents.bookings):
        if not _is_class(business, row.service):
            yield row.resource, Item("booking", row.starts_at, row.ends_at, row)


def _of_day(business: Business, day: date, bookings: Sequence[Record]) -> Iterator[Record]:
    start, end = days(business, day)
    return (row for row in bookings if start <= row.starts_at < end)


def _is_class(business: Business, service: str) -> bool:
    return service in business.services and business.services[service].is_class
