"""The specialist for all that is not a booking: greetings, doubts, and calling a person."""

from atiende.agents import handoff
from atiende.agents.answering import MENU
from atiende.agents.scheduling.displaced import warn_of_displaced
from atiende.agents.screen import set_opted_out
from atiende.agents.turn import Specialist, Turn
from atiende.domain.commands import REPEAT, Command


def show_menu(turn: Turn, text: str | None = None) -> None:
    choices = [
        turn.button(intent, intent).model_copy(update={"id": option})
        for option, intent in MENU.items()
        if turn.business.services or intent == "human"
    ]
    turn.dialogue.task, turn.dialogue.queued = None, ()
    turn.ask("menu", text or turn.speaker.say("anything_else"), choices)


def carry_on(turn: Turn) -> None:
    """After an aside, return to the open question, or else to the menu."""
    if not turn.ask_again() and not turn.draft.effects:
        show_menu(turn)


async def greet(turn: Turn, command: Command) -> None:
    business = turn.business
    if turn.ask_again():
        turn.say("hello")
    elif business.welcome and turn.speaker.language == business.language:
        show_menu(turn, business.welcome)
    else:
        show_menu(turn, turn.speaker.say("welcome", business=business.name))


async def thank(turn: Turn, command: Command) -> None:
    # A customer may take "gracias" for a yes, and leave believing that they are booked.
    if turn.dialogue.awaiting(turn.situation.now) == "confirmation":
        await repeat(turn, command)
    else:
        _sign_off(turn, "welcome_thanks")


async def acknowledge(turn: Turn, command: Command) -> None:
    """A yes, or a number, that picks none of the options."""
    if turn.open_question:
        await repeat(turn, command)
    elif command.intent == "choose":
        await misunderstand(turn, command)
    else:
        _sign_off(turn, "acknowledged")


def _sign_off(turn: Turn, key: str) -> None:
    if not turn.situation.customer.opted_out and not warn_of_displaced(turn, turn.bookings):
        turn.say(key)


async def repeat(turn: Turn, command: Command) -> None:
    turn.draft.failed = not turn.draft.asked_anew
    if question := turn.open_question:
        # The text of any other question already asks which.
        turn.say("which_one" if question.topic == "slot" else "to_be_sure")
    else:
        turn.say("stale")
    carry_on(turn)


async def wait(turn: Turn, command: Command) -> None:
    if not turn.draft.todo:
        turn.say("no_rush")
        warn_of_displaced(turn, turn.bookings)


async def misunderstand(turn: Turn, command: Command) -> None:
    if not turn.draft.todo and not turn.draft.lines and not turn.draft.asks:
        turn.draft.failed = True
        turn.say("not_understood")
        carry_on(turn)


async def decline(turn: Turn, command: Command) -> None:
    turn.say("off_topic", business=turn.business.name)
    carry_on(turn)


async def call_person(turn: Turn, command: Command) -> None:
    handoff.hand_off(turn, command.intent, turn.draft.todo or ())


async def leave_note(turn: Turn, command: Command) -> None:
    """They are late, or have arrived."""
    if any(not booking.displaced for booking in turn.bookings):
        handoff.flag(turn, command.intent)
        turn.say(command.intent)
    else:
        handoff.hand_off(turn, command.intent)


async def apologise(turn: Turn, command: Command) -> None:
    """Handing over stops the notices, and keeps a stranger from another's bookings."""
    customer, question = turn.situation.customer, turn.dialogue.question
    if customer.bookings or customer.waits or customer.past or (question and question.slots):
        handoff.hand_off(turn, "wrong_number")
    else:  # the mistake was their own
        turn.say("acknowledged")


async def opt_out(turn: Turn, command: Command) -> None:
    set_opted_out(turn, True)
    turn.draft.todo = []


async def welcome_back(turn: Turn, command: Command) -> None:
    """Only the customer's own plain words, which the screen reads, undo an opt-out."""
    if turn.situation.customer.opted_out:
        turn.say("how_to_opt_in")
    else:
        await greet(turn, command)


RECEPTION: dict[str, Specialist] = {
    "greeting": greet,
    "thanks": thank,
    "yes": acknowledge,
    "choose": acknowledge,
    REPEAT: repeat,
    "hesitate": wait,
    "off_topic": decline,
    "human": call_person,
    "complaint": call_person,
    "emergency": call_person,
    "late": leave_note,
    "arrived": leave_note,
    "wrong_number": apologise,
    "opt_out": opt_out,
    "opt_in": welcome_back,
}
