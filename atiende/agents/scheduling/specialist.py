"""What each scheduling intent does."""

from datetime import timedelta

from atiende.agents.reception import carry_on, show_menu
from atiende.agents.scheduling import waiting, waits
from atiende.agents.scheduling.accepting import accept, chosen_by
from atiende.agents.scheduling.displaced import warn_of_displaced
from atiende.agents.scheduling.existing import (
    ask_which,
    meant,
    propose_cancel,
    show_bookings,
    with_fewer_seats,
)
from atiende.agents.scheduling.matching import has_details, in_week_of
from atiende.agents.scheduling.notices import notify
from atiende.agents.scheduling.offers import advance
from atiende.agents.scheduling.status import is_over, status
from atiende.agents.scheduling.tasks import MOST_RULED_OUT, task_after, task_for
from atiende.agents.scheduling.times import exactly
from atiende.agents.turn import Specialist, Turn
from atiende.domain.bookings import Booking
from atiende.domain.commands import ACCEPT, CONSIDER, NOTIFY, STALE, Command, When
from atiende.domain.dialogue import Task
from atiende.domain.effects import Book, Move, Offer

_MOST_QUEUED = 3
_DETAILS = ("inform", "book", "availability")


async def request(turn: Turn, command: Command) -> None:
    """Book, move, cancel, or give details for one of those."""
    dialogue, current = turn.dialogue, turn.dialogue.task
    if current and turn.draft.asked_anew and command.intent not in ("inform", "availability"):
        dialogue.queued = (*dialogue.queued, command)[:_MOST_QUEUED]  # one question at a time
        return
    if is_over(turn, command):
        return
    if command.booking is not None:
        dialogue.task = current = None
    if command.intent == "cancel" and _gives_up(turn, command):
        await drop(turn, command)
        return
    if command.intent == "cancel" and waits.is_about_waits(turn, command):
        waits.leave(turn, command)
        return
    if command.bad_day:
        turn.say(f"refused.{command.bad_day}_day")
    task = task_after(turn, command)
    assert task is not None
    if command.intent in _DETAILS and _awaits_booking(task):
        if current and _awaits_booking(current):
            # The details say which booking is meant, not what it should become.
            task, command = current, command.model_copy(update={"intent": "cancel"})
        else:
            command = Command(intent="reschedule")
    if _awaits_booking(task):
        await _find_booking(turn, task, command)
    elif task.waiting:
        await waiting.carry_on_joining(turn, task)
    else:
        await advance(turn, task)


async def _find_booking(turn: Turn, task: Task, command: Command) -> None:
    if task.intent == "cancel" and (smaller := with_fewer_seats(turn, command)):
        await advance(turn, smaller)
    elif not (bookings := meant(turn, command)):
        turn.say("no_such_booking" if turn.bookings else "no_bookings")
        turn.end_task()
        if not turn.draft.todo:
            show_menu(turn)
    elif task.intent == "cancel" and command.every:
        propose_cancel(turn, bookings)
    elif len(bookings) > 1:
        ask_which(turn, task, bookings)
    else:
        if command.which and command.which.any_week:  # "del martes al jueves" is within one week
            when = tuple(in_week_of(turn, one, bookings[0]) for one in task.when)
            task = task.model_copy(update={"when": when})
        await _proceed(turn, task, bookings[0])


def _awaits_booking(task: Task) -> bool:
    return task.intent == "cancel" or (task.intent == "reschedule" and task.booking is None)


def _gives_up(turn: Turn, command: Command) -> bool:
    """While a new booking is being arranged, "cancelar" is about that one."""
    task = turn.dialogue.task
    arranging = task is not None and task.intent == "book" and turn.open_question is not None
    return arranging and not (command.waitlist or (has_details(command) and turn.bookings))


async def _proceed(turn: Turn, task: Task, booking: Booking) -> None:
    if task.intent == "cancel":
        propose_cancel(turn, [booking])
    else:
        await advance(turn, task.model_copy(update={"booking": booking}))


async def consider(turn: Turn, command: Command) -> None:
    choice, task = chosen_by(turn, command), turn.dialogue.task
    if isinstance(choice.proposal, Offer):  # only its agent can word it anew
        if not turn.draft.todo:
            await stale(turn, command)
        return
    assert task is not None
    if turn.open_question is None and choice.proposal:
        turn.say("expired")
    todo = turn.draft.todo or ()
    amended = any(later.intent in SCHEDULING and later.relation != "also" for later in todo)
    if isinstance(choice.proposal, Book | Move):
        turn.dialogue.task = task = task_for(turn, choice.proposal)
        if not amended:
            await advance(turn, task)
        return
    chosen = choice.proposal.bookings if choice.proposal else [choice.booking]
    standing = [booking for booking in turn.bookings if booking in chosen]
    if choice.proposal and amended:
        return
    if not standing:
        turn.say("no_such_booking")
        await status(turn, Command(intent="status"))
        turn.end_task()
    elif choice.proposal:
        propose_cancel(turn, standing)
    else:
        await _proceed(turn, task, standing[0])


async def more(turn: Turn, command: Command) -> None:
    task, question = turn.dialogue.task, turn.dialogue.question
    if question and question.topic == "service" and (rest := question.choices[-1].command):
        await request(turn, rest if rest.candidates else Command(intent="inform"))
        return
    if task is None or _awaits_booking(task) or command.shift:
        await request(turn, command.model_copy(update={"intent": "availability"}))
        return
    seen = [exactly(slot.start, turn.zone) for slot in question.slots] if question else []
    # After one time was read back, show the rest of its day; after several, go on from the last.
    horizon = timedelta(days=turn.business.booking.horizon_days)
    onwards = None if len(seen) == 1 else turn.situation.now.date() + horizon
    when = tuple(When(day=last.day, last_day=onwards) for last in seen[-1:])
    task = task.model_copy(update={"when": when, "avoid": (*task.avoid, *seen)[-MOST_RULED_OUT:]})
    await advance(turn, task, wide=True, explain=False)


async def refuse(turn: Turn, command: Command) -> None:
    task, question = turn.dialogue.task, turn.open_question
    about = (
        turn.dialogue.question.choices[-1].command
        if turn.dialogue.question and turn.dialogue.question.topic == "notice"
        else None
    )
    if about and about.intent == "cancel":  # "no" to "are you coming?"
        await request(turn, about)
    elif (
        task
        and task.intent != "cancel"
        and not task.held
        and not (task.booking and task.booking.displaced)
        and question
        and question.topic in ("proposal", "slot")
    ):
        turn.say("dropped_change" if task.booking else "dropped_book")
        turn.ask("when", turn.speaker.say("ask_when"))
    else:
        await drop(turn, command)


async def drop(turn: Turn, command: Command) -> None:
    task = turn.dialogue.task
    if task and task.held:
        waits.release(turn, task.service)
        return
    left = [task.booking] if task and task.booking else turn.bookings
    if not (task and task.intent == "book") and warn_of_displaced(turn, left, declined=True):
        return
    if task is None:
        turn.say("acknowledged")
    else:
        turn.say("dropped_book" if task.intent == "book" else "dropped_change")
    turn.dialogue.queued = ()  # they may have depended on it, as in "cancel this and book that"
    turn.end_task()


async def stale(turn: Turn, command: Command) -> None:
    turn.say("stale")
    if turn.bookings and not turn.open_question:  # most likely a second tap on "confirm"
        show_bookings(turn, turn.bookings)
    else:
        carry_on(turn)


SCHEDULING: dict[str, Specialist] = {
    "book": request,
    "availability": request,
    "inform": request,
    "reschedule": request,
    "cancel": request,
    "waitlist": waiting.join,
    "more": more,
    "no": refuse,
    "drop": drop,
}
SPECIALISTS = {
    **SCHEDULING,
    ACCEPT: accept,
    CONSIDER: consider,
    "status": status,
    NOTIFY: notify,
    STALE: stale,
}
