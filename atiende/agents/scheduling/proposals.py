"""Words the offers and read-backs, whose choices carry the exact proposals."""

from atiende.agents.scheduling.matching import clash
from atiende.agents.scheduling.search import LIST_ROWS
from atiende.agents.scheduling.tasks import task_for
from atiende.agents.scheduling.times import amend
from atiende.agents.turn import Turn
from atiende.domain.bookings import Slot
from atiende.domain.commands import Command, When
from atiende.domain.dialogue import Choice, Task
from atiende.domain.effects import Book, Move


def read_back(turn: Turn, task: Task, slot: Slot) -> None:
    speaker, proposal = turn.speaker, _proposal(task, slot)
    if isinstance(proposal, Move):
        old = proposal.booking.slot
        priced, counted = old.service != slot.service, old.seats != slot.seats
        card = speaker.card(slot, proposal.booking.guest, priced=priced, counted=counted)
        before = {"service": speaker.service(old.service), "before": speaker.moment(old.start)}
        text = speaker.say("propose_move", booking=card, **before)
    else:
        text = speaker.say("propose_book", booking=speaker.card(slot, proposal.guest, priced=True))
    if other := clash(turn, proposal):
        service, moment = speaker.service(other.slot.service), speaker.moment(other.slot.start)
        text = f"{speaker.say('clash', service=service, moment=moment)}\n\n{text}"
    turn.dialogue.task = task = task_for(turn, proposal)
    confirm = Choice(title=speaker.say("button.confirm"), proposal=proposal)
    choices = [confirm, turn.button("other_time", "more"), *_other_ways(turn, task, slot)]
    turn.ask("proposal", text, choices)


def offer(turn: Turn, task: Task, slots: list[Slot]) -> None:
    speaker, both = turn.speaker, _other_ways(turn, task, slots[0])
    slots = slots[: LIST_ROWS - len(both)]
    local = [slot.start.astimezone(turn.zone) for slot in slots]
    one_day = local[0].date() == local[-1].date()
    choices = [
        Choice(
            title=speaker.time(at.time())
            if one_day
            else f"{speaker.short_day(at.date())}, {speaker.time(at.time())}",
            proposal=_proposal(task, slot),
        )
        for slot, at in zip(slots, local, strict=True)
    ]
    if one_day:  # so that an hour typed next is on the day shown
        shown = amend(task.when, [When(day=local[0].date())])[:1]
        turn.dialogue.task = task.model_copy(update={"when": shown})
    service = speaker.service(slots[0].service)
    if slots[0].seats > 1:
        service += f" ({speaker.people(slots[0].seats)})"
    old = task.booking.slot.service if task.booking else None
    key = "offer" if old is None else "offer_move" if old == slots[0].service else "offer_swap"
    times = speaker.timetable(slot.start for slot in slots)
    names = {"service": service, "old": speaker.service(old or "")}
    day = f" ({speaker.day(local[0].date())})" if one_day else ""  # otherwise the options tell it
    brief = speaker.say(f"{key}_again", day=day, **names)
    turn.ask("slot", speaker.say(key, times=times, **names), [*choices, *both], brief=brief)


def _proposal(task: Task, slot: Slot) -> Book | Move:
    return (
        Move(booking=task.booking, slot=slot) if task.booking else Book(slot=slot, guest=task.guest)
    )


def _other_ways(turn: Turn, task: Task, slot: Slot) -> list[Choice]:
    if task.missed:
        title = turn.speaker.say("notice_button.waitlist")
        return [Choice(title=title, command=Command(intent="waitlist"))]
    return _keep_both(turn, task, slot)


def _keep_both(turn: Turn, task: Task, slot: Slot) -> list[Choice]:
    """A way out of a move that we only inferred."""
    old = task.booking.slot if task.booking and task.inferred else None
    if old is None or old.start == slot.start:
        return []
    command = Command(
        intent="book",
        relation="also",
        service=slot.service,
        resource=task.resource,
        seats=slot.seats,
        when=task.when,
    )
    return [Choice(title=turn.speaker.say("button.keep_both"), command=command)]
