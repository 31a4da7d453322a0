"""The customer's own bookings: showing them, finding the one meant, and proposing to cancel."""

from collections.abc import Sequence

from atiende.agents.scheduling.cutoff import left_to_staff
from atiende.agents.scheduling.matching import describes, has_details
from atiende.agents.scheduling.search import LIST_ROWS
from atiende.agents.turn import Turn
from atiende.domain.bookings import Booking
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice, Task
from atiende.domain.effects import Cancel


def show_bookings(turn: Turn, bookings: Sequence[Booking]) -> None:
    if not bookings:
        turn.say("no_bookings")
        return
    turn.say("bookings", booking=turn.speaker.cards(bookings[:LIST_ROWS]))
    if len(bookings) > LIST_ROWS:
        turn.say("more_bookings", count=len(bookings) - LIST_ROWS)


def described(turn: Turn, command: Command, bookings: Sequence[Booking]) -> list[Booking]:
    """The bookings that the words fit; all of them, after saying so, if they fit none."""
    fitting = [booking for booking in bookings if describes(turn, command, booking)]
    if bookings and not fitting:
        turn.say("no_such_booking")
    return fitting or list(bookings)


def meant(turn: Turn, command: Command) -> list[Booking]:
    """The bookings that a move or a cancellation may be about."""
    if command.booking is not None:  # a button never comes to mean another booking
        return [booking for booking in turn.bookings if booking.id == command.booking]
    question = turn.dialogue.question
    if (
        question
        and question.topic == "notice"
        and not has_details(command.model_copy(update={"attending": False}))
    ):  # "cancélala"
        ids = {choice.command.booking for choice in question.choices if choice.command}
        if noticed := [booking for booking in turn.bookings if booking.id in ids]:
            return noticed
    question = turn.open_question
    shown = [choice.booking for choice in question.choices] if question else []
    listed = [b for b in turn.bookings if b in shown and describes(turn, command, b)]
    if listed:  # "las dos" is those that we asked about
        return listed
    # "Cambia mi cita para barba" names the booking, if they have one of that service.
    named = [b for b in turn.bookings if b.slot.service == command.new_service]
    if named and command.service is None and command.when:
        return described(turn, command, named)
    return described(turn, command, turn.bookings)


def with_fewer_seats(turn: Turn, command: Command) -> Task | None:
    """The move that a cancellation amounts to, when part of the party is still coming."""
    seats, whole = command.seats, command.model_copy(update={"seats": None})
    fitting = [booking for booking in turn.bookings if describes(turn, whole, booking)]
    larger = [booking for booking in fitting if seats and booking.slot.seats > seats]
    names_one = not command.fewer and any(booking.slot.seats == seats for booking in fitting)
    if not seats or len(larger) != 1 or names_one:
        return None
    left = larger[0].slot.seats - seats if command.fewer else seats
    return Task(intent="reschedule", booking=larger[0], seats=left)


def ask_which(turn: Turn, task: Task, bookings: Sequence[Booking]) -> None:
    speaker, shown = turn.speaker, bookings[:LIST_ROWS]
    choices = []
    for booking in shown:
        at = booking.slot.start.astimezone(turn.zone)
        title = f"{speaker.short_day(at.date())}, {speaker.time(at.time())}"
        choices.append(Choice(title=title, booking=booking))
    ask = speaker.say("ask_which_cancel" if task.intent == "cancel" else "ask_which_move")
    turn.dialogue.task = task
    turn.ask("booking", f"{speaker.cards(shown)}\n\n{ask}", choices)


def propose_cancel(turn: Turn, bookings: Sequence[Booking]) -> None:
    speaker, single = turn.speaker, len(bookings) == 1
    turn.dialogue.task = task = Task(intent="cancel", booking=bookings[0] if single else None)
    if left_to_staff(turn, task, bookings):
        return
    key = "propose_cancel" if single else "propose_cancel_all"
    confirm = Choice(title=speaker.say("button.cancel"), proposal=Cancel(bookings=tuple(bookings)))
    text = speaker.say(key, booking=speaker.cards(bookings))
    turn.ask("proposal", text, [confirm, turn.button("keep", "drop")])
