"""What the desk says when it writes first, and what its lasting buttons then do."""

from atiende.agents.answering import lasting_id
from atiende.agents.scheduling.offers import advance
from atiende.agents.scheduling.times import exactly
from atiende.agents.turn import Turn
from atiende.domain.bookings import Slot
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice, Task
from atiende.domain.effects import Book
from atiende.domain.nudges import Nudge
from atiende.language import templates

# What each of a template's buttons does, where it is not named for that.
_ACTIONS = {
    ("absence", "times"): "move",
    ("cancelled", "times"): "again",
    ("no_show", "times"): "again",
}


async def notify(turn: Turn, command: Command) -> None:
    nudge = turn.situation.nudge
    assert nudge is not None
    if nudge.kind == "follow_up":
        _follow_up(turn)
        return
    turn.dialogue.forget_task()
    if nudge.slot:
        _offer_freed(turn, nudge, nudge.slot)
        return
    assert nudge.booking is not None
    booking, slot = nudge.booking, nudge.booking.slot
    if nudge.window_open and nudge.kind in ("absence", "no_show"):
        # Free text can go, so the alternatives come at once.
        turn.say(
            f"notice.{nudge.kind}",
            service=_service(turn, slot),
            when=turn.speaker.moment(slot.start),
        )
        again = Task(intent="book", service=slot.service, seats=slot.seats, guest=booking.guest)
        await advance(
            turn, again if nudge.kind == "no_show" else Task(intent="reschedule", booking=booking)
        )
        return
    titles = templates.button_titles(nudge.kind, turn.speaker.language)
    choices = []
    for button, title in zip(templates.BUTTONS[nudge.kind], titles, strict=True):
        action = _ACTIONS.get((nudge.kind, button), button)
        option, meaning = lasting_id(action, slot.service if action == "again" else booking.id)
        choices.append(Choice(title=title, id=option, command=meaning))
    turn.ask("notice", _worded(turn, nudge, slot), choices)


def _offer_freed(turn: Turn, nudge: Nudge, slot: Slot) -> None:
    assert nudge.held_until is not None
    speaker = turn.speaker
    until = nudge.held_until.astimezone(turn.zone)
    take, leave = templates.button_titles("freed", speaker.language)
    choices = [
        Choice(title=take, proposal=Book(slot=slot)),
        Choice(title=leave, command=Command(intent="drop")),
    ]
    text = _worded(turn, nudge, slot, until=speaker.time(until.time()))
    turn.ask("proposal", text, choices, until=nudge.held_until)
    when = (exactly(slot.start, turn.zone),)
    turn.dialogue.task = Task(
        intent="book", service=slot.service, seats=slot.seats, when=when, held=True
    )


def _follow_up(turn: Turn) -> None:
    """It asks and proposes nothing, since the times that were offered may have gone."""
    task, speaker = turn.dialogue.task, turn.speaker
    assert task is not None and task.service is not None
    today = turn.situation.now.astimezone(turn.zone).date()
    ahead = tuple(when for when in task.when if (when.last_day or when.day or today) >= today)
    turn.dialogue.task = task.model_copy(update={"when": ahead})
    turn.dialogue.followed_up_at = turn.situation.now
    choices = [
        Choice(title=speaker.say("notice_button.times"), command=Command(intent="inform")),
        Choice(title=speaker.say("notice_button.pass"), command=Command(intent="drop")),
    ]
    turn.ask(
        "notice", speaker.say("notice.follow_up", service=speaker.service(task.service)), choices
    )


def _worded(turn: Turn, nudge: Nudge, slot: Slot, **more: str) -> str:
    speaker = turn.speaker
    text, turn.draft.template = templates.filled(
        nudge.kind,
        speaker.language,
        business=turn.business.name,
        service=_service(turn, slot),
        when=speaker.moment(slot.start),
        **more,
    )
    return text


def _service(turn: Turn, slot: Slot) -> str:
    name = turn.speaker.service(slot.service)
    return f"{name} ({turn.speaker.people(slot.seats)})" if slot.seats > 1 else name
