"""Telling customers what they have, and taking their word that they will come."""

from atiende.agents.answering import lasting_id
from atiende.agents.reception import show_menu
from atiende.agents.scheduling.displaced import warn_of_displaced
from atiende.agents.scheduling.existing import described, meant, show_bookings
from atiende.agents.scheduling.matching import describes
from atiende.agents.scheduling.waits import show_waits
from atiende.agents.turn import Turn
from atiende.domain.bookings import Booking
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice
from atiende.domain.effects import Attend


async def status(turn: Turn, command: Command) -> None:
    if is_over(turn, command) or (command.attending and _confirm_attendance(turn, command)):
        return
    if command.waitlist:
        show_waits(turn)
        turn.ask_again()
        return
    bookings = described(turn, command, turn.agenda)
    # What this turn books or moves has just been announced.
    if not bookings or any(booking in turn.bookings for booking in bookings):
        show_bookings(turn, bookings)
    if turn.waits:
        show_waits(turn)
    if warn_of_displaced(turn, bookings):
        return
    if not turn.ask_again() and not turn.bookings and not turn.draft.effects:
        show_menu(turn)


def is_over(turn: Turn, command: Command) -> bool:
    """If a notice is answered after its booking, say so and offer another."""
    bare = command.attending and not (command.which or command.service)
    about = command.booking or (turn.reminded_of if bare else None)
    slot = next((b.slot for b in turn.situation.customer.past if b.id == about), None)
    if slot is None:
        return False
    speaker, (option, again) = turn.speaker, lasting_id("again", slot.service)
    when = speaker.moment(slot.start)
    text = speaker.say("notice.over", service=speaker.service(slot.service), when=when)
    choice = Choice(title=speaker.say("notice_button.times"), id=option, command=again)
    turn.dialogue.forget_task()
    turn.ask("notice", text, [choice])
    return True


def _confirm_attendance(turn: Turn, command: Command) -> bool:
    bookings = _promised(turn, command)
    if not bookings or any(booking.displaced for booking in bookings):
        return False
    for booking in bookings:
        turn.do(Attend(booking=booking.id))
    turn.say("notice.attending", booking=turn.speaker.cards(bookings))
    if turn.dialogue.task is None:
        turn.end_task()
    turn.ask_again()
    return True


def _promised(turn: Turn, command: Command) -> list[Booking]:
    """Empty if the details fit no booking: they would come at the wrong time."""
    fitting = [booking for booking in turn.bookings if describes(turn, command, booking)]
    reminded = next((booking for booking in fitting if booking.id == turn.reminded_of), None)
    if not command.every:
        return [reminded] if reminded else fitting and meant(turn, command)[:1]
    if reminded is None:
        return fitting
    # "Las dos" is those that they have been reminded of, and not next month's.
    days = {booking: booking.slot.start.astimezone(turn.zone).date() for booking in fitting}
    so_far = [booking for booking in fitting if days[booking] <= days[reminded]]
    return so_far if len(so_far) > 1 or len(fitting) > 2 else fitting
