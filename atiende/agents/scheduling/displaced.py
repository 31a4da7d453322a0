"""A booking that an absence has taken is never left as if it stood."""

from collections.abc import Iterable

from atiende.agents.answering import lasting_id
from atiende.agents.scheduling.times import exactly
from atiende.agents.turn import Turn
from atiende.domain.bookings import Booking
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice


def warn_of_displaced(turn: Turn, among: Iterable[Booking], *, declined: bool = False) -> bool:
    """Say that it cannot be kept, and offer times or cancelling. False if there is none."""
    ids = {booking.id for booking in among}
    booking = next((b for b in turn.bookings if b.displaced and b.id in ids), None)
    if booking is None:
        return False
    speaker, slot = turn.speaker, booking.slot
    when = speaker.moment(slot.start)
    turn.say("notice.displaced", service=speaker.service(slot.service), when=when)
    if not declined and turn.dialogue.task and turn.ask_again():
        return True
    # Once they have declined, a substitute at the same time is not offered again.
    avoid = (exactly(slot.start, turn.zone),) if declined else ()
    move = Command(intent="reschedule", booking=booking.id, avoid=avoid)
    option, cancel = lasting_id("cancel", booking.id)
    choices = [
        Choice(title=speaker.say("notice_button.times"), command=move),
        Choice(title=speaker.say("notice_button.cancel"), id=option, command=cancel),
    ]
    turn.dialogue.forget_task()
    turn.ask("notice", speaker.say("notice.times_or_cancel"), choices)
    return True
