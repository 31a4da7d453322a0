"""Whether a customer's words fit a proposal, or a booking that they already have."""

from datetime import datetime, timedelta

from atiende.agents.scheduling.times import fits
from atiende.agents.turn import Turn
from atiende.domain.bookings import Booking, Slot
from atiende.domain.commands import Command, When
from atiende.domain.effects import Book, Cancel, Move, Offer, Proposal

# The intents that can speak of each kind of proposal.
_SPEAKS_OF: dict[str, set[str]] = {
    "book": {"book", "inform", "choose"},
    "move": {"reschedule", "book", "inform", "choose"},
    "cancel": {"cancel", "inform"},
    "act": set(),
}


def has_details(command: Command) -> bool:
    return command != Command(intent=command.intent, text=command.text, relation=command.relation)


def agrees(turn: Turn, command: Command, proposal: Proposal) -> bool:
    """Whether a command only repeats what the proposal already says."""
    doubtful = any(when and when.rival_day for when in (*command.when, command.which))
    differs = command.shift or command.someone_else or command.bad_day
    if command.intent not in _SPEAKS_OF[proposal.kind] or doubtful or differs:
        return False
    assert not isinstance(proposal, Offer)
    if isinstance(proposal, Cancel):
        enough = not command.every or len(proposal.bookings) >= min(2, len(turn.bookings))
        same = command.relation != "instead" or not command.when
        return enough and same and all(describes(turn, command, b) for b in proposal.bookings)
    if isinstance(proposal, Move):
        if command.guest or not describes(turn, _pointer(command), proposal.booking):
            return False
        if command.intent == "reschedule":
            command = command.model_copy(update={"service": command.new_service})
    elif command.guest not in (None, proposal.guest):
        return False
    return _asks_for(turn, command, proposal.slot)


def describes(turn: Turn, command: Command, booking: Booking) -> bool:
    """Whether a command's words fit an existing booking."""
    if command.booking is not None:
        return command.booking == booking.id
    if command.intent == "reschedule":
        command = _pointer(command)
    said = (command.which,) if command.which else command.when
    when = tuple(in_week_of(turn, one, booking) for one in said)
    named = command.model_copy(update={"when": when})
    for_guest = command.guest is None or booking.guest is not None
    return for_guest and _asks_for(turn, named, booking.slot)


def in_week_of(turn: Turn, when: When, booking: Booking) -> When:
    """A bare weekday, taken in the booking's week if that is a later one."""
    if not (when.any_week and when.day):
        return when
    own = booking.slot.start.astimezone(turn.zone).date()
    day = own + timedelta(when.day.weekday() - own.weekday())
    today = turn.situation.now.astimezone(turn.zone).date()
    return when.model_copy(update={"day": day}) if day >= today else when


def clash(turn: Turn, proposal: Book | Move) -> Booking | None:
    """Another booking, for the same person, that the proposal overlaps."""
    moved = proposal.booking if isinstance(proposal, Move) else None
    guest = proposal.guest if isinstance(proposal, Book) else proposal.booking.guest
    slot = proposal.slot
    others = (booking for booking in turn.agenda if booking != moved and booking.guest == guest)
    return next(
        (b for b in others if b.slot.start < _end(turn, slot) and slot.start < _end(turn, b.slot)),
        None,
    )


def _end(turn: Turn, slot: Slot) -> datetime:
    service = turn.business.services.get(slot.service)
    return slot.start + timedelta(minutes=service.minutes if service else 0)


def _pointer(command: Command) -> Command:
    """The part of a move that says which booking. Its other details are the new ones."""
    service = command.service if command.intent == "reschedule" else None
    return Command(intent="cancel", service=service, which=command.which)


def _asks_for(turn: Turn, command: Command, slot: Slot) -> bool:
    return (
        command.service in (None, slot.service)
        and (not command.candidates or slot.service in command.candidates)
        and command.resource in (None, slot.resource)
        and command.not_with != slot.resource
        and command.seats in (None, slot.seats)
        and all(fits(when, slot.start, turn.zone) for when in command.when)
        and not any(fits(when, slot.start, turn.zone) for when in command.avoid)
    )
