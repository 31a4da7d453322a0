"""The customer's own bookings: showing them, finding the one meant, and proposing to cancel."""

from collections.abc import Sequence

from atiende.agents.scheduling.search import LIST_ROWS
from atiende.agents.scheduling.tasks import describes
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


def described(turn: Turn, command: Command) -> list[Booking]:
    """The bookings that the words fit; all of them, after saying so, if they fit none."""
    fitting = [booking for booking in turn.bookings if describes(turn, command, booking)]
    if turn.bookings and not fitting:
        turn.say("no_such_booking")
    return fitting or turn.bookings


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
    turn.dialogue.task = Task(intent="cancel", booking=bookings[0] if single else None)
    key = "propose_cancel" if single else "propose_cancel_all"
    confirm = Choice(title=speaker.say("button.cancel"), proposal=Cancel(bookings=tuple(bookings)))
    text = speaker.say(key, booking=speaker.cards(bookings))
    turn.ask("proposal", text, [confirm, turn.button("keep", "drop")])
