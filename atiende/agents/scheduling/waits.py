"""The customer's own waitlist entries: stating them, and leaving those meant."""

from collections.abc import Sequence
from datetime import timedelta

from atiende.agents.scheduling.matching import describes, has_details
from atiende.agents.turn import Turn
from atiende.booking.availability import starts
from atiende.domain.bookings import Booking, Slot, Wait
from atiende.domain.commands import Command
from atiende.domain.effects import LeaveWaitlist


def show_waits(turn: Turn) -> None:
    if turn.waits:
        turn.say("waitlist.yours", entries=_listed(turn, turn.waits))
    else:
        turn.say("waitlist.none")


def is_about_waits(turn: Turn, command: Command) -> bool:
    """Whether a cancellation names the waitlist, or fits an entry and no booking."""
    if command.waitlist or command.booking is not None:
        return command.waitlist
    booked = any(describes(turn, command, booking) for booking in turn.bookings)
    return not booked and any(_fits(turn, command, wait) for wait in turn.waits)


def leave(turn: Turn, command: Command) -> None:
    meant = [wait for wait in turn.waits if _fits(turn, command, wait)]
    if not has_details(command.model_copy(update={"waitlist": False})):
        task = turn.dialogue.task
        if task and task.held:  # the entry whose place is on offer
            offered = Command(intent="cancel", service=task.service, when=task.when)
            meant = [wait for wait in meant if _fits(turn, offered, wait)] or meant
        elif turn.just_joined:
            meant = [turn.just_joined]
    for wait in meant:
        turn.do(LeaveWaitlist(service=wait.service, entry=wait.id))
    if meant:
        turn.say("waitlist.left", entries=_listed(turn, meant))
    elif turn.waits:
        turn.say("waitlist.not_that")
    if turn.waits or not meant:
        show_waits(turn)
    turn.end_task()


def release(turn: Turn, service: str | None) -> None:
    """They decline the place held for them, and keep waiting for any other."""
    turn.do(LeaveWaitlist(service=service, held_only=True))
    turn.say("waitlist.declined")
    turn.end_task()


def _fits(turn: Turn, command: Command, wait: Wait) -> bool:
    """Words fit an entry if they would fit a booking at any of its times."""
    day = wait.starts_at.astimezone(turn.business.zone).date()
    within = (s for s in starts(turn.business, wait.service, day) if s < wait.ends_at)
    times = [wait.starts_at, *(start for start in within if start > wait.starts_at)]
    words = command.model_copy(update={"resource": None, "seats": None, "guest": None})
    return any(describes(turn, words, Booking(0, Slot(wait.service, at, ""))) for at in times)


def _listed(turn: Turn, waits: Sequence[Wait]) -> str:
    speaker, lines = turn.speaker, []
    for wait in waits:
        one_time = wait.ends_at - wait.starts_at <= timedelta(minutes=1)
        day = speaker.day(wait.starts_at.astimezone(turn.zone).date())
        when = speaker.moment(wait.starts_at) if one_time else day
        lines.append(f"• *{speaker.service(wait.service)}*: {when}")
    return "\n".join(lines)
