"""Takes a booking or a move one step on: asks what is missing, offers times, or reads one back."""

from datetime import datetime

from atiende.agents.handoff import offer_person
from atiende.agents.scheduling.search import BUTTONS, LIST_ROWS, Search
from atiende.agents.scheduling.tasks import task_for
from atiende.agents.scheduling.times import amend, exactly, fits, has_hour, is_one_day
from atiende.agents.turn import Turn
from atiende.booking.availability import Wish, largest_party
from atiende.business.model import Service
from atiende.domain.bookings import Booking, Slot
from atiende.domain.commands import Command, When
from atiende.domain.dialogue import Choice, Task
from atiende.domain.effects import Book, Move


async def advance(turn: Turn, task: Task, *, wide: bool = False, explain: bool = True) -> None:
    turn.dialogue.task = task
    service = _service(turn, task)
    if service is None:
        return
    if task.resource and task.resource not in service.resources:
        resource = turn.business.resources.get(task.resource)
        if resource:
            turn.say("refused.not_offered", resource=resource.name, service=service.name)
        task = task.model_copy(update={"resource": None})
    turn.dialogue.task = task = task.model_copy(update={"service": service.id})
    seats = _seats(turn, task, service)
    if seats is None or _ask_day(turn, task):
        return
    if task.booking is None and (held := _already_held(turn, task)):
        if task.seats in (None, held.slot.seats) and task.resource in (None, held.slot.resource):
            turn.say("already_booked", booking=turn.speaker.cards([held]))
            turn.end_task()
            return
        turn.dialogue.task = task = task.model_copy(
            update={"intent": "reschedule", "booking": held}
        )
    await _find_times(turn, task, _search(turn, task, service, seats), wide, explain)


def _service(turn: Turn, task: Task) -> Service | None:
    services = turn.business.services
    named = task.booking.slot.service if task.booking else task.service
    if named in services:
        return services[named]
    if task.booking or not services:
        turn.say("no_services")
        offer_person(turn)
        return None
    possible = [s for s in services.values() if task.resource in s.resources] or [
        *services.values()
    ]
    if len(possible) == 1:
        return possible[0]
    text, speaker = turn.speaker.say("ask_service"), turn.speaker
    if len(possible) > LIST_ROWS:  # the list cannot show them all, but any can be typed
        text += "\n" + "\n".join(f"• {service.name}" for service in possible)
    choices = [
        Choice(
            title=service.name,
            description=speaker.price(service.price)
            if service.price and len(possible) > BUTTONS
            else "",
            command=Command(intent="inform", service=service.id),
        )
        for service in possible[:LIST_ROWS]
    ]
    turn.ask("service", text, choices)
    return None


def _seats(turn: Turn, task: Task, service: Service) -> int | None:
    if not (service.ask_party_size or service.is_class):
        return 1
    seats = task.seats or (task.booking.slot.seats if task.booking else None)
    if seats is None and service.ask_party_size:
        turn.ask("seats", turn.speaker.say("ask_seats"))
        return None
    most = largest_party(turn.business, service.id)
    if seats and seats > most:
        turn.say("refused.party", seats=turn.speaker.people(most))
        offer_person(turn)
        return None
    return seats or 1


def _ask_day(turn: Turn, task: Task) -> bool:
    doubtful = next((when for when in task.when if when.rival_day), None)
    if doubtful is None:
        return False
    speaker = turn.speaker
    days = sorted(day for day in (doubtful.day, doubtful.rival_day) if day)
    choices = [
        Choice(
            title=speaker.short_day(day),
            command=Command(
                intent="inform", when=(doubtful.model_copy(update={"day": day, "rival_day": None}),)
            ),
        )
        for day in days
    ]
    first, second = map(speaker.day, days)
    turn.ask("day", speaker.say("ask_day", first=first, second=second), choices)
    return True


def _already_held(turn: Turn, task: Task) -> Booking | None:
    if len(task.when) != 1 or not is_one_day(when := task.when[0]):
        return None
    if not (when.times or turn.business.services[str(task.service)].is_class):
        return None
    return next((b for b in _own(turn, task) if fits(when, b.slot.start, turn.zone)), None)


def _own(turn: Turn, task: Task) -> list[Booking]:
    guest = task.booking.guest if task.booking else task.guest
    return [b for b in turn.bookings if b.slot.service == task.service and b.guest == guest]


def _search(turn: Turn, task: Task, service: Service, seats: int) -> Search:
    moving = task.booking
    held = {booking.slot.start for booking in _own(turn, task)}
    if moving and (seats != moving.slot.seats or task.resource not in (None, moving.slot.resource)):
        held.discard(moving.slot.start)  # the same time, for more people or with someone else

    def allowed(start: datetime) -> bool:
        return start not in held and not any(fits(when, start, turn.zone) for when in task.avoid)

    prefer, booking_id = (moving.slot.resource, moving.id) if moving else (None, None)
    return Search(turn, Wish(service.id, seats, task.resource, prefer, booking_id), allowed)


async def _find_times(turn: Turn, task: Task, search: Search, wide: bool, explain: bool) -> None:
    wanted = task.when
    slots: list[Slot] = []
    if task.booking and not wide:
        # A move keeps what it does not mention, if that can be had.
        present = exactly(task.booking.slot.start, turn.zone)
        changed = task.seats or task.resource
        if kept := amend([present], wanted) or ((present,) if changed else ()):
            slots = await search.matching(kept)
            wanted = kept if all(map(has_hour, wanted)) else wanted
    slots = slots or await search.matching(wanted, wide=wide)
    if not slots and wanted:
        if explain:
            await _explain(turn, search, wanted[0])
        slots = await search.near(wanted[0])
    if not slots:
        turn.say("refused.nothing")
        offer_person(turn)
    elif len(slots) == 1:
        _read_back(turn, _proposal(task, slots[0]))
    else:
        _offer(turn, task, slots)


async def _explain(turn: Turn, search: Search, when: When) -> None:
    speaker, wish = turn.speaker, search.wish
    resource = turn.business.resources.get(wish.resource or "")
    reason = await search.why_not(when)
    if reason in ("not_working", "not_offered") and resource is None:
        reason = None
    turn.say(
        f"refused.{reason or 'none'}",
        day=speaker.day(when.day) if when.day else "",
        last_day=speaker.day(search.last_day),
        service=speaker.service(wish.service),
        resource=resource.name if resource else "",
        seats=speaker.people((resource and resource.seats) or wish.seats),
    )


def _proposal(task: Task, slot: Slot) -> Book | Move:
    return (
        Move(booking=task.booking, slot=slot) if task.booking else Book(slot=slot, guest=task.guest)
    )


def _read_back(turn: Turn, proposal: Book | Move) -> None:
    speaker = turn.speaker
    if isinstance(proposal, Move):
        before = speaker.moment(proposal.booking.slot.start)
        card = speaker.card(proposal.slot, proposal.booking.guest)
        text = speaker.say("propose_move", before=before, booking=card)
    else:
        card = speaker.card(proposal.slot, proposal.guest, priced=True)
        text = speaker.say("propose_book", booking=card)
    turn.dialogue.task = task_for(turn, proposal)
    confirm = Choice(title=speaker.say("button.confirm"), proposal=proposal)
    turn.ask("proposal", text, [confirm, turn.button("other_time", "more")])


def _offer(turn: Turn, task: Task, slots: list[Slot]) -> None:
    speaker = turn.speaker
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
    times = speaker.timetable(slot.start for slot in slots)
    text = speaker.say("offer_move" if task.booking else "offer", service=service, times=times)
    turn.ask("slot", text, choices)
