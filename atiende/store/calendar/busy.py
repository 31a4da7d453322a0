"""The local copy of a calendar: the blocks that its other events make."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256

from atiende.booking.clock import Span
from atiende.business.model import Business, Resource
from atiende.domain.calendar import CalendarEvent
from atiende.store import diary, waitlist
from atiende.store.calendar import edits, health, mirror
from atiende.store.calendar.edits import Edit
from atiende.store.database import Record, Tx
from atiende.store.tables import calendars


@dataclass(frozen=True, slots=True)
class Listing:
    calendar: str
    begun_at: datetime
    window: Span
    ours: Sequence[Record]  # as they were before the calendar was read
    events: Sequence[CalendarEvent]
    edits: Sequence[Edit]


def record(tx: Tx, business: Business, listing: Listing) -> None:
    tx.take_turns(health.SOURCE)
    row = health.of(tx, listing.calendar)
    if row is None or (row.read_at and row.read_at > listing.begun_at):
        return  # a later read has overtaken this one
    others = list(_others(tx, listing))
    blocks = {
        resource.id: _blocks(business, resource, others, listing.window)
        for resource in business.resources.values()
        if resource.calendar == listing.calendar
    }
    digest = sha256(repr(blocks).encode()).hexdigest()
    tx.update(calendars, row.id, read_at=listing.begun_at, digest=digest, error=None)
    if digest != row.digest:
        for resource, spans in sorted(blocks.items()):
            diary.replace_blocks(tx, resource, health.SOURCE, spans)
    edits.follow(tx, business, listing.edits)
    if digest != row.digest:
        waitlist.fill(tx, business)
    health.clear_alert(tx)


def _others(tx: Tx, listing: Listing) -> Iterator[CalendarEvent]:
    """Our own events block nothing, because the ledger already holds their time."""
    ours = {row.event_id: row for row in listing.ours}
    unknown = [event.id for event in listing.events if event.id not in ours]
    ours |= {row.event_id: row for row in mirror.named(tx, unknown)}
    for event in listing.events:
        row = ours.get(event.id)
        if row is None:
            yield event
        elif row.pending:
            continue
        elif event.start == row.starts_at:  # the owner may have made it longer
            yield CalendarEvent(event.id, row.ends_at, event.end, event.version)
        elif row.ends_at <= tx.now:  # a booking that is over does not follow its event
            yield event


def _blocks(
    business: Business, resource: Resource, events: Sequence[CalendarEvent], window: Span
) -> list[Span]:
    spans = [Span(event.start, event.end) for event in events if event.shows == "busy"]
    if resource.calendar_slots:
        # The pause after a booking need not fit in the published slot.
        given = (s for s in business.services.values() if resource.id in s.resources)
        pause = timedelta(minutes=min((service.buffer_minutes for service in given), default=0))
        slots = (Span(e.start, e.end + pause) for e in events if e.shows == "free")
        spans += _gaps(slots, window)
    return list(_gaps(_gaps(spans, window), window))  # merged, and cut to the window


def _gaps(spans: Iterable[Span], window: Span) -> Iterator[Span]:
    reached = window.start
    for start, end in sorted(span for span in spans if span.start < min(span.end, window.end)):
        if start > reached:
            yield Span(reached, start)
        reached = max(reached, end)
    if reached < window.end:
        yield Span(reached, window.end)
