"""How a command starts or amends the request in progress."""

from datetime import timedelta

from atiende.agents.scheduling.times import amend, day_only, exactly, fits, without
from atiende.agents.turn import Turn
from atiende.domain.bookings import Booking, Slot
from atiende.domain.commands import Command
from atiende.domain.dialogue import Task
from atiende.domain.effects import Cancel, Move, Proposal

_CORRECTION_WINDOW = timedelta(minutes=10)
MOST_RULED_OUT = 40

# The intents that can speak of each kind of proposal.
_SPEAKS_OF = {
    "book": {"book", "inform", "choose"},
    "move": {"reschedule", "book", "inform", "choose"},
    "cancel": {"cancel", "inform"},
}


def has_details(command: Command) -> bool:
    return command != Command(intent=command.intent, text=command.text)


def agrees(turn: Turn, command: Command, proposal: Proposal) -> bool:
    """Whether a command only repeats what the proposal already says."""
    if command.intent not in _SPEAKS_OF[proposal.kind] or any(w.rival_day for w in command.when):
        return False
    if isinstance(proposal, Cancel):
        all_of_them = not command.every or len(proposal.bookings) == len(turn.bookings)
        return all_of_them and all(describes(turn, command, b) for b in proposal.bookings)
    if isinstance(proposal, Move):
        which, before = command.which, proposal.booking.slot.start
        if command.guest or (which and not fits(which, before, turn.zone)):
            return False
    elif command.guest not in (None, proposal.guest):
        return False
    return _asks_for(turn, command, proposal.slot)


def describes(turn: Turn, command: Command, booking: Booking) -> bool:
    """Whether a command's words fit an existing booking."""
    slot = booking.slot
    if command.intent == "reschedule":  # its other details are the new ones
        command = Command(intent="cancel", service=command.service, which=command.which)
    named = command.model_copy(update={"when": (command.which,) if command.which else command.when})
    return _asks_for(turn, named, slot) and (command.guest is None or booking.guest is not None)


def _asks_for(turn: Turn, command: Command, slot: Slot) -> bool:
    return (
        command.service in (None, slot.service)
        and command.resource in (None, slot.resource)
        and command.seats in (None, slot.seats)
        and all(fits(when, slot.start, turn.zone) for when in command.when)
        and not any(fits(when, slot.start, turn.zone) for when in command.avoid)
    )


def task_for(turn: Turn, proposal: Proposal) -> Task:
    """The task that asks for exactly this proposal."""
    task = turn.dialogue.task or Task(intent="book")
    if isinstance(proposal, Cancel):
        return task
    return task.model_copy(update={"when": (exactly(proposal.slot.start, turn.zone),)})


def task_after(turn: Turn, command: Command) -> Task | None:
    """The task once the command is taken in. Which booking it means is settled later."""
    task = turn.dialogue.task
    match command.intent:
        case "cancel":
            return Task(intent="cancel")
        case "reschedule" if _amends_request(turn, command):
            pass
        case "reschedule":
            kept = task.booking if task and not (command.which or command.service) else None
            task = Task(intent="reschedule", booking=kept)
        case "book" if task and task.intent == "reschedule" and _same_service(task, command):
            pass  # "agéndamela el viernes", while we ask for the new time
        case "book" | "availability" if task is None or _starts_afresh(turn, task, command):
            task = Task(intent="book")
        case "inform" if task is None:
            corrected = _just_written(turn, command)
            task = (
                Task(intent="reschedule", booking=corrected) if corrected else Task(intent="book")
            )
        case "book" | "availability" | "inform":
            pass
        case _:
            return task
    assert task is not None
    return _with_details(task, command)


def _starts_afresh(turn: Turn, task: Task, command: Command) -> bool:
    if task.intent == "reschedule":
        return command.intent == "book" or command.service is not None
    return task.intent == "cancel" or (turn.open_question is None and not turn.draft.steps > 1)


def _same_service(task: Task, command: Command) -> bool:
    return bool(task.booking and command.when and command.service is None and not command.guest)


def _amends_request(turn: Turn, command: Command) -> bool:
    """ "Cámbiala al viernes" speaks of the request in progress, unless it names another booking."""
    task = turn.dialogue.task
    if task is None or task.intent == "cancel":
        return False
    if task.booking:
        return describes(turn, command, task.booking)
    if task.intent == "reschedule":
        return True
    named = command.which or command.service
    return bool(turn.open_question) and not any(
        (named or not has_details(command)) and describes(turn, command, booking)
        for booking in turn.bookings
    )


def _just_written(turn: Turn, command: Command) -> Booking | None:
    """The booking that "perdón, el miércoles" corrects, moments after it was made."""
    dialogue = turn.dialogue
    if not dialogue.written_at or turn.situation.now - dialogue.written_at > _CORRECTION_WINDOW:
        return None
    latest = [b for b in turn.bookings if b.slot.start == dialogue.written_start]
    same = [b for b in latest if command.service in (None, b.slot.service) and not command.guest]
    return same[-1] if same else None


def _with_details(task: Task, command: Command) -> Task:
    earlier = without(task.when, command.avoid)
    if command.intent == "availability":  # "what have you got?" lets go of the hour
        earlier = tuple(day_only(when) for when in earlier if when.day)
    # Asking for a time takes back having ruled it out.
    avoid = command.avoid if command.when else (*task.avoid, *command.avoid)
    return task.model_copy(
        update={
            "service": command.service or task.service,
            "resource": None if command.any_resource else command.resource or task.resource,
            "seats": command.seats or task.seats,
            "guest": command.guest or task.guest,
            "when": amend(earlier, command.when) or earlier,
            "avoid": avoid[-MOST_RULED_OUT:],
            "zone": next((when.zone for when in command.when if when.zone), task.zone),
        }
    )
