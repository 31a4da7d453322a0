"""Joining the waitlist."""

from datetime import datetime, timedelta

from atiende.agents.scheduling.details import settle_seats, settle_service
from atiende.agents.scheduling.offers import advance, search_for
from atiende.agents.scheduling.tasks import task_after
from atiende.agents.scheduling.times import fits, is_one_day
from atiende.agents.turn import Turn
from atiende.booking.availability import starts
from atiende.domain.commands import Command
from atiende.domain.dialogue import Task
from atiende.domain.effects import JoinWaitlist


async def join(turn: Turn, command: Command) -> None:
    before = turn.dialogue.task
    if before and before.missed:  # it is about the time that was full, not those offered instead
        turn.dialogue.task = before.model_copy(update={"when": (before.missed,)})
    task = task_after(turn, command.model_copy(update={"intent": "inform" if before else "book"}))
    assert task is not None
    await carry_on_joining(turn, task.model_copy(update={"waiting": True}))


async def carry_on_joining(turn: Turn, task: Task) -> None:
    if moving := task.booking:
        kept = {
            "service": task.service or moving.slot.service,
            "seats": task.seats or moving.slot.seats,
        }
        task = task.model_copy(update=kept)
    turn.dialogue.task = task = task.model_copy(update={"intent": "book", "booking": None})
    if (service := settle_service(turn, task)) is None:
        return
    turn.dialogue.task = task = task.model_copy(update={"service": service.id})
    if (seats := settle_seats(turn, task, service)) is None:
        return
    when = next((when for when in task.when if is_one_day(when)), None)
    if when is None or when.day is None:
        turn.ask("when", turn.speaker.say("waitlist.ask_day"))
        return
    search, now = search_for(turn, task, service, seats), turn.situation.now
    around = (when.day + timedelta(days) for days in (-1, 0, 1))
    wanted = [
        start
        for day in around
        for start in starts(turn.business, service.id, day)
        if start > now and fits(when, start, turn.zone) and search.allowed(start)
    ]
    # There is nothing to wait for if a place is free, or if none could ever be.
    if not wanted or when.day > search.last_day or await search.matching([when]):
        await advance(turn, task.model_copy(update={"waiting": False}))
    elif turn.situation.customer.opted_out:
        turn.say("waitlist.opted_out")
    else:
        _enter(turn, task, service.id, seats, wanted)
        if moving and not moving.displaced:
            turn.say("waitlist.booking_stands")


def _enter(turn: Turn, task: Task, service: str, seats: int, wanted: list[datetime]) -> None:
    speaker, first = turn.speaker, wanted[0]
    span = {"starts_at": first, "ends_at": wanted[-1] + timedelta(minutes=1)}
    turn.do(JoinWaitlist(service=service, seats=seats, resource=task.resource, **span))
    day = speaker.day(first.astimezone(turn.zone).date())
    when = speaker.moment(first) if len(wanted) == 1 else day
    turn.say("waitlist.joined", service=speaker.service(service), when=when)
    turn.end_task()
