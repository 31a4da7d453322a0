"""What each scheduling intent does."""

from datetime import timedelta

from atiende.agents.handoff import hand_off
from atiende.agents.reception import carry_on, repeat, show_menu
from atiende.agents.scheduling import waiting
from atiende.agents.scheduling.existing import (
    ask_which,
    described,
    meant,
    propose_cancel,
    show_bookings,
    with_fewer_seats,
)
from atiende.agents.scheduling.matching import has_details, in_week_of
from atiende.agents.scheduling.notices import notify
from atiende.agents.scheduling.offers import advance
from atiende.agents.scheduling.tasks import MOST_RULED_OUT, task_after, task_for
from atiende.agents.scheduling.times import exactly
from atiende.agents.turn import Specialist, Turn
from atiende.domain.bookings import Booking, DiaryUnreadable
from atiende.domain.commands import ACCEPT, CONSIDER, NOTIFY, STALE, Command, When
from atiende.domain.dialogue import Choice, Task
from atiende.domain.effects import Attend, Book, Cancel, Move, Offer, Proposal

_MOST_QUEUED = 3
_DETAILS = ("inform", "book", "availability")


async def request(turn: Turn, command: Command) -> None:
    """Book, move, cancel, or give details for one of those."""
    dialogue, current = turn.dialogue, turn.dialogue.task
    if current and turn.draft.asked_anew and command.intent not in ("inform", "availability"):
        dialogue.queued = (*dialogue.queued, command)[:_MOST_QUEUED]  # one question at a time
        return
    if command.waitlist:
        waiting.leave(turn, command.service)
        return
    if command.booking is not None:
        dialogue.task = current = None
    if command.intent == "cancel" and _gives_up(turn, command):
        await drop(turn, command)
        return
    if command.bad_day:
        turn.say(f"refused.{command.bad_day}_day")
    task = task_after(turn, command)
    assert task is not None
    if command.intent in _DETAILS and _awaits_booking(task):
        if current and _awaits_booking(
            current
        ):  # the details say which booking is meant, not what it should become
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
    return arranging and not (has_details(command) and turn.bookings)


async def _proceed(turn: Turn, task: Task, booking: Booking) -> None:
    if task.intent == "cancel":
        propose_cancel(turn, [booking])
    else:
        await advance(turn, task.model_copy(update={"booking": booking}))


def _chosen(turn: Turn, command: Command) -> Choice:
    question = turn.situation.dialogue.question
    assert question is not None and command.choice is not None
    return question.choices[command.choice - 1]


async def accept(turn: Turn, command: Command) -> None:
    proposal, refusal = _chosen(turn, command).proposal, turn.situation.refusal
    assert proposal is not None
    if _is_past_cutoff(turn, proposal):
        turn.dialogue.task = task_for(turn, proposal)
        turn.say("notice.cutoff")
        hand_off(turn, "cutoff")
    elif refusal is None:
        _write(turn, proposal)
    elif refusal == "superseded":
        await repeat(turn, command)
    elif refusal == "unreadable":
        turn.dialogue.task = task_for(turn, proposal)
        raise DiaryUnreadable
    elif refusal == "gone" or isinstance(proposal, Cancel):
        turn.say("refused.gone")
        show_bookings(turn, turn.bookings)
        turn.end_task()
    else:
        turn.say("refused.just_taken")
        await advance(turn, task_for(turn, proposal), explain=False)


def _is_past_cutoff(turn: Turn, proposal: Proposal) -> bool:
    """A booking that the business itself displaced can always be changed."""
    minutes = turn.business.booking.cutoff_minutes
    changed = proposal.bookings if isinstance(proposal, Cancel) else ()
    changed = (proposal.booking,) if isinstance(proposal, Move) else changed
    soon = turn.situation.now + timedelta(minutes=minutes)
    return minutes > 0 and any(b.slot.start < soon and not b.displaced for b in changed)


def _write(turn: Turn, proposal: Proposal) -> None:
    """The announcement is committed with the effect, or not at all."""
    speaker = turn.speaker
    match proposal:
        case Offer(done=done):
            card = done
        case Book(slot=slot, guest=guest) | Move(slot=slot, booking=Booking(guest=guest)):
            card = speaker.card(slot, guest)
            turn.dialogue.written_at, turn.dialogue.written_start = turn.situation.now, slot.start
        case Cancel(bookings=bookings):
            card = speaker.cards(bookings)
    turn.do(proposal)
    turn.say(f"done_{proposal.kind}", booking=card)
    turn.end_task()


async def consider(turn: Turn, command: Command) -> None:
    choice, task = _chosen(turn, command), turn.dialogue.task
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
        waiting.leave(turn, task.service, held_only=True)
        return
    if task is None:
        turn.say("acknowledged")
    else:
        turn.say("dropped_book" if task.intent == "book" else "dropped_change")
    turn.dialogue.queued = ()  # they may have depended on it, as in "cancel this and book that"
    turn.end_task()


async def status(turn: Turn, command: Command) -> None:
    if command.attending and _confirm_attendance(turn, command):
        return
    bookings = described(turn, command, turn.agenda)
    # What this turn books or moves has just been announced.
    if not bookings or any(booking in turn.bookings for booking in bookings):
        show_bookings(turn, bookings)
    if any(booking.displaced for booking in bookings):
        turn.say("notice.displaced")
    if not turn.ask_again() and not turn.bookings and not turn.draft.effects:
        show_menu(turn)


def _confirm_attendance(turn: Turn, command: Command) -> bool:
    booking = next(iter(meant(turn, command)), None)
    if booking is None or booking.displaced:
        return False
    turn.do(Attend(booking=booking.id))
    turn.say("notice.attending", booking=turn.speaker.cards([booking]))
    if turn.dialogue.task is None:
        turn.end_task()
    turn.ask_again()
    return True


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
