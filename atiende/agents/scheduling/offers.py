"""Takes a booking or a move one step on: asks what is missing, offers times, or reads one back."""

from datetime import datetime, timedelta

from atiende.agents.handoff import offer_person
from atiende.agents.scheduling.cutoff import left_to_staff
from atiende.agents.scheduling.details import ask_day, settle_resource, settle_seats, settle_service
from atiende.agents.scheduling.proposals import offer, read_back
from atiende.agents.scheduling.search import Search
from atiende.agents.scheduling.tasks import on_the_table
from atiende.agents.scheduling.times import (
    amend,
    day_only,
    exactly,
    fits,
    has_hour,
    is_one_day,
    shifted,
)
from atiende.agents.turn import Turn
from atiende.booking.availability import Wish
from atiende.booking.hours import opening_periods
from atiende.business.model import Service
from atiende.domain.bookings import Booking, Slot
from atiende.domain.commands import When
from atiende.domain.dialogue import Task


async def advance(turn: Turn, task: Task, *, wide: bool = False, explain: bool = True) -> None:
    turn.dialogue.task = task = _after_shift(turn, task)
    if (service := settle_service(turn, task)) is None:
        return
    task = settle_resource(turn, task, service).model_copy(update={"service": service.id})
    turn.dialogue.task = task
    if (seats := settle_seats(turn, task, service)) is None or ask_day(turn, task):
        return
    task = task.model_copy(update={"seats": task.seats and seats})
    if held := _already_held(turn, task, service):
        if not (held.displaced or _alters(task, held)):
            _remind(turn, held)
            return
        if task.booking is None and held in turn.bookings:
            task = task.model_copy(update={"intent": "reschedule", "booking": held})
    if task.booking and left_to_staff(turn, task, [task.booking]):
        return
    turn.dialogue.task = task
    await _find_times(turn, task, search_for(turn, task, service, seats), wide, explain)


def _after_shift(turn: Turn, task: Task) -> Task:
    if task.shift is None:
        return task
    when = task.when
    if starts := [slot.start for slot in on_the_table(turn, task)]:
        moved = shifted(task.shift, starts, turn.zone)
        # "El viernes, pero más tarde" names its own day.
        shown = {start.astimezone(turn.zone).date() for start in starts}
        elsewhere = [day_only(one) for one in when if is_one_day(one) and one.day not in shown]
        when = amend([moved], elsewhere) or (moved,)
    return task.model_copy(update={"when": when, "shift": None})


def _already_held(turn: Turn, task: Task, service: Service) -> Booking | None:
    """The booking of theirs that the task's time points at."""
    if not task.when:
        return task.booking if task.inferred and task.seats else None
    if len(task.when) != 1 or not is_one_day(when := task.when[0]):
        return None
    # A move within the day of a class may be to its other session.
    if not (when.times or (service.is_class and (task.booking is None or task.inferred))):
        return None
    return next((b for b in _own(turn, task) if fits(when, b.slot.start, turn.zone)), None)


def _alters(task: Task, booking: Booking) -> bool:
    """Whether the task wants something else of a booking than another time."""
    slot = booking.slot
    return (
        task.service != slot.service
        or task.seats not in (None, slot.seats)
        or task.resource not in (None, slot.resource)
        or slot.resource in task.not_with
    )


def _remind(turn: Turn, booking: Booking) -> None:
    turn.say("already_booked", booking=turn.speaker.cards([booking]))
    # So that "para mi hijo" can follow.
    turn.dialogue.written_at, turn.dialogue.written_start = turn.situation.now, booking.slot.start
    turn.end_task()


def _own(turn: Turn, task: Task) -> list[Booking]:
    guest = task.booking.guest if task.booking else task.guest
    return [b for b in turn.agenda if b.slot.service == task.service and b.guest == guest]


def search_for(turn: Turn, task: Task, service: Service, seats: int) -> Search:
    moving = task.booking
    held = {
        b.slot.start
        for b in _own(turn, task)
        if not (b == moving and (b.displaced or _alters(task, b)))
    }

    def allowed(start: datetime) -> bool:
        return start not in held and not any(fits(when, start, turn.zone) for when in task.avoid)

    prefer, booking_id = (moving.slot.resource, moving.id) if moving else (None, None)
    wish = Wish(service.id, seats, task.resource, prefer, booking_id)
    return Search(turn, wish, allowed, task.not_with)


async def _find_times(turn: Turn, task: Task, search: Search, wide: bool, explain: bool) -> None:
    slots: list[Slot] = []
    wanted = task.when
    if task.booking and not wide:
        slots, wanted = await _keeping_the_rest(turn, task, task.booking, search)
    slots = slots or await search.matching(wanted, wide=wide)
    if not slots and wanted:
        if explain and task.when:
            await _explain(turn, search, wanted[0])
        if task.when and await search.is_full(wanted[0]):
            turn.dialogue.task = task = task.model_copy(update={"missed": wanted[0]})
            turn.say("waitlist.hint")
        slots = await search.near(wanted[0])
    if not slots:
        turn.say("refused.nothing")
        offer_person(turn)
    elif len(slots) == 1:
        read_back(turn, task, slots[0])
    else:
        offer(turn, task, slots)


async def _keeping_the_rest(
    turn: Turn, task: Task, booking: Booking, search: Search
) -> tuple[list[Slot], tuple[When, ...]]:
    """A move keeps what it does not mention. The slots that do, and what to seek if none does."""
    present = exactly(booking.slot.start, turn.zone)
    if task.when:
        kept = amend([present], task.when)
        return await search.matching(kept), kept if all(map(has_hour, task.when)) else task.when
    if booking.displaced or _alters(task, booking):  # the same time, with a substitute
        return await search.matching([present]), (day_only(present),)
    eve = booking.slot.start.astimezone(turn.zone).date() - timedelta(days=1)
    return [], (When(day=eve, last_day=max(eve, search.last_day)),)


async def _explain(turn: Turn, search: Search, when: When) -> None:
    speaker, wish = turn.speaker, search.wish
    resource = turn.business.resources.get(wish.resource or "")
    periods = opening_periods(turn.business, when.day) if when.day else ()
    reason = await search.why_not(when)
    if reason in ("not_working", "not_offered") and resource is None:
        reason = None
    if (reason == "hours" and not periods) or (reason == "taken" and search.not_with):
        reason = None
    turn.say(
        f"refused.{reason or 'none'}",
        day=speaker.day(when.day) if when.day else "",
        hours=speaker.hours(periods),
        last_day=speaker.day(search.last_day),
        service=speaker.service(wish.service),
        minutes=turn.business.services[wish.service].minutes,
        resource=resource.name if resource else "",
        seats=speaker.people((resource and resource.seats) or wish.seats),
    )
