"""What the owner did by hand to our events, and how the bookings follow."""

from collections.abc import Sequence
from dataclasses import dataclass

from atiende.business.model import Business
from atiende.domain.bookings import Refused
from atiende.domain.calendar import CalendarEvent
from atiende.language.speaker import Speaker
from atiende.store import absences, diary, errands, inbox, ledger, timers
from atiende.store.calendar import mirror
from atiende.store.database import Record, Tx
from atiende.store.flags import flag
from atiende.store.tables import calendar_events


@dataclass(frozen=True, slots=True)
class Edit:
    ours: Record  # as it was before the calendar was read
    calendar: str  # where the event is now
    found: CalendarEvent | None  # None if it was deleted


def follow(tx: Tx, business: Business, edits: Sequence[Edit]) -> None:
    waiting = [edit for edit in edits if _is_the_owners(tx, business, edit)]
    # One edit may free the time that another needs, so go round while any gets through.
    while waiting:
        refused = [edit for edit in waiting if not _follow(tx, business, edit)]
        if len(refused) == len(waiting):
            break
        waiting = refused
    for edit in waiting:
        _put_back(tx, business, edit)


def _is_the_owners(tx: Tx, business: Business, edit: Edit) -> bool:
    """Not if we have written since the read began, or have a write waiting."""
    diary.lock(tx)
    was = edit.ours
    now = next(iter(mirror.named(tx, [was.event_id])), None)
    if now is None or now.pending or (now.version, now.calendar) != (was.version, was.calendar):
        return False
    return all(
        (mirror.calendar_of(business, booking), booking.starts_at) == (now.calendar, now.starts_at)
        for booking in mirror.shown_by(tx, now.id)
    )


def _follow(tx: Tx, business: Business, edit: Edit) -> bool:
    ours, found = edit.ours, edit.found
    shown = mirror.shown_by(tx, ours.id)
    if found is None:
        _cancel(tx, business, ours, shown)
        return True
    if (edit.calendar, found.start) != (ours.calendar, ours.starts_at):
        if not _move(tx, business, edit, found, shown):
            return False
        ends_at = found.start + (ours.ends_at - ours.starts_at)
        tx.update(calendar_events, ours.id, starts_at=found.start, ends_at=ends_at)
    tx.update(calendar_events, ours.id, calendar=edit.calendar, version=found.version)
    return True


def _cancel(tx: Tx, business: Business, ours: Record, shown: Sequence[Record]) -> None:
    service = business.services.get(shown[0].service) if shown else None
    if service and service.is_class:  # or else its seats would go straight back on sale
        note = _speaker(business).say("calendar.called_off")
        absence = absences.Absence(service.resources, ours.starts_at, ours.ends_at, note)
        absences.add(tx, business, absence)
    for booking in shown:
        ledger.cancel(tx, business, booking.id, tell=True)
        _note(tx, business, booking, "deleted")
    mirror.forget(tx, ours.id)


def _move(
    tx: Tx, business: Business, edit: Edit, found: CalendarEvent, shown: Sequence[Record]
) -> bool:
    service = business.services.get(shown[0].service) if shown else None
    # A class's times are in the business file, and an event cannot change them.
    if service is None or service.is_class or found.start < tx.now:
        return False
    booking = shown[0]
    here = (key for key in service.resources if business.resources[key].calendar == edit.calendar)
    resource = booking.resource if edit.calendar == edit.ours.calendar else next(here)
    try:
        ledger.move_by_staff(tx, business, booking.id, found.start, resource)
    except Refused:
        return False
    _note(tx, business, booking, "moved", found)
    return True


def _put_back(tx: Tx, business: Business, edit: Edit) -> None:
    assert edit.found
    seen = {"calendar": edit.calendar, "version": edit.found.version}
    tx.update(calendar_events, edit.ours.id, pending=True, words=None, **seen)
    for booking in mirror.shown_by(tx, edit.ours.id):
        conversation, note = _note(tx, business, booking, "refused", edit.found)
        flag(tx, conversation, "calendar_conflict", note)
        errands.enqueue(tx, ledger.CALENDAR, "all", {"booking": booking.id})


def _note(
    tx: Tx, business: Business, booking: Record, what: str, found: CalendarEvent | None = None
) -> tuple[int, str]:
    speaker = _speaker(business)
    note = speaker.say(
        f"calendar.{what}",
        service=speaker.service(booking.service),
        was=speaker.moment(booking.starts_at),
        to=found and speaker.moment(found.start),
    )
    conversation = timers.conversation_with(tx, booking.contact_id).id
    inbox.append(tx, conversation, "note", note)
    return conversation, note


def _speaker(business: Business) -> Speaker:
    return Speaker(business, business.language, business.zone)
