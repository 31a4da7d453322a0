"""How a command starts or amends the request in progress."""

from datetime import timedelta

from atiende.agents.scheduling.matching import describes, has_details
from atiende.agents.scheduling.times import amend, day_only, exactly, takes_back, without
from atiende.agents.turn import CORRECTION_WINDOW, Turn
from atiende.domain.bookings import Booking, Slot
from atiende.domain.commands import Command
from atiende.domain.dialogue import Task
from atiende.domain.effects import Book, Move, Proposal

MOST_RULED_OUT = 40


def task_for(turn: Turn, proposal: Proposal) -> Task:
    """The task that asks for exactly this proposal."""
    task = turn.dialogue.task or Task(intent="book")
    if not isinstance(proposal, Book | Move):
        return task
    return task.model_copy(update={"when": (exactly(proposal.slot.start, turn.zone),)})


def task_after(turn: Turn, command: Command) -> Task | None:
    """The task once the command is taken in. Which booking it means may be settled later."""
    task = turn.dialogue.task
    match command.intent:
        case "cancel":
            return Task(intent="cancel")
        case "reschedule" if task and task.intent == "book" and _amends(turn, task, command):
            command = command.model_copy(update={"service": command.new_service or command.service})
        case "reschedule":
            if not (task and _amends(turn, task, command)):
                named = task and task.booking and describes(turn, command, task.booking)
                task = Task(intent="reschedule", booking=task.booking if task and named else None)
            command = command.model_copy(update={"service": command.new_service, "candidates": ()})
        case "book" | "availability" | "inform":
            if task and task.intent == "cancel" and _would_rather_move(turn, task, command):
                task = Task(intent="reschedule", booking=task.booking)
            elif task is None or _starts_afresh(turn, task, command):
                task = _new_task(turn, command)
        case _:
            return task
    assert task is not None
    return _about_the_quote(turn, _with_details(turn, task, command), command)


def on_the_table(turn: Turn, task: Task) -> list[Slot]:
    """What "later" and "someone else" are relative to: our last offer, or else the booking."""
    offered = turn.dialogue.question.slots if turn.dialogue.question else []
    if task.booking and not (offered and task.when):
        return [task.booking.slot]
    return offered


def _about_the_quote(turn: Turn, task: Task, command: Command) -> Task:
    """After a price, "¿hay el jueves?" is about that service."""
    quoted, reading, services = turn.dialogue.quoted, turn.draft.reading, turn.business.services
    lasts = timedelta(minutes=turn.business.booking.proposal_minutes)
    if (
        task.intent != "book"
        or task.service
        or not quoted
        or turn.situation.now - quoted.at > lasts
    ):
        return task
    question = turn.dialogue.question
    wants_the_list = question and question.topic in ("menu", "service") and not has_details(command)
    # A word that was not understood may be the name of something else.
    if wants_the_list or command.relation or not (reading and (reading.sure or reading.by_model)):
        return task
    fitting = tuple(
        one
        for one in quoted.services
        if one in (task.candidates or services)
        and one in services
        and task.resource in (None, *services[one].resources)
    )
    if len(fitting) == 1:
        return task.model_copy(update={"service": fitting[0], "candidates": ()})
    return task.model_copy(update={"candidates": fitting}) if fitting else task


def _amends(turn: Turn, task: Task, command: Command) -> bool:
    """ "Cámbiala al viernes" speaks of the request in progress, unless it names another booking."""
    if task.intent == "cancel":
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


def _would_rather_move(turn: Turn, task: Task, command: Command) -> bool:
    """Asked whether to cancel, they name another time, and not another booking."""
    if task.booking is None or command.service not in (None, task.booking.slot.service):
        return False
    if command.intent == "availability" or command.shift:
        return True
    points = command.relation != "instead" and any(
        describes(turn, command, booking) for booking in turn.bookings
    )
    return bool(command.when or command.seats) and not points


def _starts_afresh(turn: Turn, task: Task, command: Command) -> bool:
    if command.intent == "inform":
        return task.booking is not None and command.relation == "also" and task.inferred
    if task.intent == "reschedule":
        if command.relation:
            return command.relation == "also"
        # "Agéndamela el viernes", while we ask for the new time, is still the move.
        goes_on = command.intent == "availability" or (task.booking and command.when)
        return not goes_on or bool(command.service or command.guest)
    return task.intent == "cancel" or (turn.open_question is None and not turn.draft.steps > 1)


def _new_task(turn: Turn, command: Command) -> Task:
    """With no request in progress, the words may still lean on a booking."""
    latest = _just_written(turn)
    if command.relation == "also" or command.guest:
        return _like(turn, latest, command) if latest else Task(intent="book")
    if latest in turn.bookings and latest and _corrects(command, latest):
        return Task(intent="reschedule", booking=latest, inferred=True)
    if changed := _bookings_changed(turn, command):
        booking = changed[0] if len(changed) == 1 else None
        return Task(intent="reschedule", booking=booking, inferred=True)
    return Task(intent="book")


def _just_written(turn: Turn) -> Booking | None:
    dialogue = turn.dialogue
    if not dialogue.written_at or turn.situation.now - dialogue.written_at > CORRECTION_WINDOW:
        return None
    return next((b for b in reversed(turn.agenda) if b.slot.start == dialogue.written_start), None)


def _like(turn: Turn, booking: Booking, command: Command) -> Task:
    """ "Y otro para mi hijo" keeps the service and the day, and tries the same hour."""
    when = exactly(booking.slot.start, turn.zone)
    same_hour = command.guest and not command.when
    return Task(
        intent="book", service=booking.slot.service, when=(when if same_hour else day_only(when),)
    )


def _corrects(command: Command, booking: Booking) -> bool:
    """As "perdón, el miércoles" does, moments after the booking was made."""
    if command.relation == "instead":
        return has_details(command)
    complete = command.service and any(when.day and when.times for when in command.when)
    same = command.service in (None, booking.slot.service) and not command.candidates
    return command.intent == "inform" and same and not complete


def _bookings_changed(turn: Turn, command: Command) -> list[Booking]:
    """Those of which the words can only be a change: "half an hour later", "now we're three"."""
    if command.shift or command.someone_else or command.relation == "instead":
        return turn.bookings if has_details(command) else []
    if command.intent != "inform" or not command.seats or command.when or command.service:
        return []
    services = turn.business.services
    return [
        booking
        for booking in turn.bookings
        if (service := services.get(booking.slot.service))
        and (service.is_class or service.ask_party_size)
    ]


def _with_details(turn: Turn, task: Task, command: Command) -> Task:
    earlier = without(task.when, command.avoid)
    if command.intent == "availability":  # "what have you got?" lets go of the hour
        earlier = tuple(day_only(when) for when in earlier if when.day)
    avoid = [out for out in task.avoid if not any(takes_back(w, out) for w in command.when)]

    shown = [slot.resource for slot in on_the_table(turn, task)[:1]] if command.someone_else else []
    ruled_out = dict.fromkeys([*task.not_with, *shown, command.not_with])
    not_with = tuple(one for one in ruled_out if one and one != command.resource)
    resource = command.resource or task.resource
    service = command.service or task.service
    if command.candidates and service not in command.candidates:
        service = None
    return task.model_copy(
        update={
            "service": service,
            "candidates": () if service else command.candidates or task.candidates,
            "resource": None if command.any_resource or resource in not_with else resource,
            "not_with": not_with,
            "seats": command.seats or task.seats,
            "guest": command.guest or task.guest,
            "when": amend(earlier, command.when) or earlier,
            "avoid": (*avoid, *command.avoid)[-MOST_RULED_OUT:],
            "shift": None
            if any(when.times for when in command.when)
            else command.shift or task.shift,
            "missed": None if command.when or command.service else task.missed,
            "zone": next((when.zone for when in command.when if when.zone), task.zone),
        }
    )
