"""The cut-off: close to a booking, a person decides on a change."""

from collections.abc import Sequence
from datetime import timedelta

from atiende.agents.handoff import hand_off
from atiende.agents.turn import Turn
from atiende.domain.bookings import Booking
from atiende.domain.dialogue import Task


def left_to_staff(turn: Turn, task: Task, changed: Sequence[Booking]) -> bool:
    """Hand over if it is too late. What the business itself displaced can always be changed."""
    minutes = turn.business.booking.cutoff_minutes
    soon = turn.situation.now + timedelta(minutes=minutes)
    if not (minutes and any(b.slot.start < soon and not b.displaced for b in changed)):
        return False
    turn.dialogue.task = task
    turn.say("notice.cutoff")
    hand_off(turn, "cutoff")
    return True
