"""What follows from the customer's consent: the write, or why it could not be made."""

from atiende.agents.reception import repeat
from atiende.agents.scheduling.cutoff import left_to_staff
from atiende.agents.scheduling.existing import show_bookings
from atiende.agents.scheduling.offers import advance
from atiende.agents.scheduling.tasks import task_for
from atiende.agents.turn import Turn
from atiende.domain.bookings import Booking, DiaryUnreadable
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice
from atiende.domain.effects import Book, Cancel, Move, Offer, Proposal


def chosen_by(turn: Turn, command: Command) -> Choice:
    question = turn.situation.dialogue.question
    assert question is not None and command.choice is not None
    return question.choices[command.choice - 1]


async def accept(turn: Turn, command: Command) -> None:
    proposal, refusal = chosen_by(turn, command).proposal, turn.situation.refusal
    assert proposal is not None
    if left_to_staff(turn, task_for(turn, proposal), _changed_by(proposal)):
        return  # the cut-off came while they thought it over
    if refusal is None:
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


def _changed_by(proposal: Proposal) -> tuple[Booking, ...]:
    if isinstance(proposal, Move):
        return (proposal.booking,)
    return proposal.bookings if isinstance(proposal, Cancel) else ()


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
