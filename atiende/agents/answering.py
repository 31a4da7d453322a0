"""Works out which option of the open question a burst picks, and what follows from that."""

from atiende.agents import consent
from atiende.agents.consent import ANSWERS, Pick, Words
from atiende.agents.scheduling.matching import agrees, describes
from atiende.agents.scheduling.search import BUTTONS
from atiende.agents.turn import Turn
from atiende.domain.commands import ACCEPT, CONSIDER, REPEAT, STALE, Command, Reading
from atiende.domain.dialogue import Question
from atiende.domain.effects import Move, Proposal
from atiende.domain.messages import Incoming
from atiende.language.tokens import fold

# The menu's buttons mean the same whenever they are tapped.
MENU = {f"menu:{intent}": intent for intent in ("book", "status", "human")}

_REQUESTS = {"book", "availability", "inform", "reschedule", "cancel", "waitlist"}
_ABOUT_A_BOOKING = {"attend": "status", "move": "reschedule", "cancel": "cancel"}


def lasting_id(action: str, subject: int | str) -> tuple[str, Command]:
    """A notice's button names its booking or service, so it works whenever it is tapped."""
    option = f"notice:{action}:{subject}"
    meaning = _lasting(option)
    assert meaning is not None
    return option, meaning


def _lasting(option: str | None) -> Command | None:
    match (option or "").split(":", 2):
        case ["menu", intent] if option in MENU:
            return Command(intent=intent)
        case ["notice", "again", service]:
            return Command(intent="book", service=service)
        case ["notice", action, booking] if action in _ABOUT_A_BOOKING and booking.isdecimal():
            intent = _ABOUT_A_BOOKING[action]
            return Command(intent=intent, booking=int(booking[:18]), attending=action == "attend")
    return None


def typed_texts(turn: Turn) -> list[str]:
    """The words that need reading: not taps, nor an option's title typed out."""
    return [
        message.text
        for message in turn.situation.burst
        if message.text.strip()
        and message.kind not in ("tap", "reaction", "location", "contact")
        and not _named(turn.dialogue.question, message)
    ]


def commands_for(turn: Turn, reading: Reading, local: Reading) -> list[Command]:
    question = turn.dialogue.question
    said = list(reading.commands) if typed_texts(turn) else []
    pick = None
    for message in turn.situation.burst:
        if lasting := _lasting(message.tap):
            said.insert(0, lasting)
        elif position := _named(question, message):
            pick = Pick(position, tapped=message.kind == "tap")
        elif message.kind == "tap":
            pick, said = None, said or [Command(intent=STALE)]
    if pick:
        said = [command for command in said if command.intent != STALE]
    elif question:
        pick = _typed_pick(turn, question, said)
    if question is None or pick is None:
        return _without_answers(_at_a_reminder(turn, said) if turn.reminded_of else said)
    words = Words(said, local, reading.by_model) if typed_texts(turn) else None
    return _answer(turn, question, pick, said, words)


def _at_a_reminder(turn: Turn, said: list[Command]) -> list[Command]:
    """A day or an hour said to a reminder is about its booking, and starts no other."""
    booking = next((b for b in turn.bookings if b.id == turn.reminded_of), None)
    details = [command for command in said if command.intent == "inform"]
    if booking is None or len(details) != 1:
        return said
    [detail] = details
    if detail.relation == "also" or detail.guest or not (detail.when or detail.shift):
        return said
    rest = [command for command in said if command.intent not in ("yes", "inform", "thanks")]
    if describes(turn, detail, booking) and not detail.shift:
        agreed = any(command.intent == "yes" for command in said)
        return [Command(intent="status", booking=booking.id, attending=agreed), *rest]
    if detail.service is None:
        return [detail.model_copy(update={"intent": "reschedule", "booking": booking.id}), *rest]
    return said


def _named(question: Question | None, message: Incoming) -> int | None:
    """The option that a message taps, or spells out: Twilio can deliver a tap as its text."""
    for position, option in enumerate(question.options if question else (), 1):
        if message.kind == "tap":
            if message.tap == option.id and not _lasting(option.id):
                return position
        elif message.kind == "text" and fold(message.text.strip()) in (
            option.id,
            fold(option.title),
        ):
            return position
    return None


def _typed_pick(turn: Turn, question: Question, said: list[Command]) -> Pick | None:
    count = len(question.choices)
    numbered = next((c.choice for c in reversed(said) if c.intent == "choose" and c.choice), 0)
    position = count if numbered == -1 else numbered if numbered <= count else 0
    timed = [c for c in said if c.intent in ("choose", "inform", "book") and c.when]
    matches = [
        place
        for place, choice in enumerate(question.choices, 1)
        if question.topic == "slot"
        and choice.proposal
        and timed
        and all(_points_at(turn, command, choice.proposal) for command in timed)
    ]
    if position > 0:  # "3" is the third option, unless one of them is at three
        if matches not in ([], [position]):
            return Pick(matches[0], firm=False)
        # "Segunda" may be asking for Monday, where no Monday is on offer.
        return Pick(position, firm=bool(matches) or not any(c.when[0].any_week for c in timed))
    if len(matches) == 1:
        # An hour typed under a whole day's times is a request, and is read back like any other.
        exact = count <= BUTTONS and all(len(c.when) == 1 and c.when[0].times for c in timed)
        return Pick(matches[0], firm=exact or any(c.intent == "yes" for c in said))
    intents = {command.intent for command in said}
    if question.topic == "person" and any(_tries_again(turn, command) for command in said):
        return None
    if question.topic in ("proposal", "person") and "yes" in intents:
        return Pick(1)
    if question.topic == "notice" and intents - {"thanks", "greeting", "question"} == {"yes"}:
        return Pick(1)
    proposal = question.choices[0].proposal if question.topic == "proposal" else None
    if proposal and proposal.kind == "cancel" and intents == {"cancel"}:
        return Pick(1) if all(agrees(turn, command, proposal) for command in said) else None
    return None


def _tries_again(turn: Turn, command: Command) -> bool:
    """ "Ok, 8 then" goes on with the booking, and takes up no offer of a person."""
    task = turn.dialogue.task
    return task is not None and bool(command.when or command.seats not in (None, task.seats))


def _points_at(turn: Turn, command: Command, proposal: Proposal) -> bool:
    """In a move, an hour alone is on the booking's own day, though other days are on offer."""
    task = turn.dialogue.task
    if isinstance(proposal, Move) and task and not any(w.day for w in (*task.when, *command.when)):
        old, new = (s.start.astimezone(turn.zone) for s in (proposal.booking.slot, proposal.slot))
        if old.date() != new.date():
            return False
    return agrees(turn, command, proposal)


def _without_answers(said: list[Command]) -> list[Command]:
    """A yes or no that picks nothing only introduces the request that follows it."""
    said = [
        command.model_copy(update={"intent": "inform"})
        if command.intent == "choose" and command.when
        else command
        for command in said
    ]
    if any(command.intent in {*_REQUESTS, "drop", "more"} for command in said):
        said = [command for command in said if command.intent not in {*ANSWERS, "no"}]
    return said or [Command(intent="other")]


def _answer(
    turn: Turn, question: Question, pick: Pick, said: list[Command], words: Words | None
) -> list[Command]:
    choice = question.choices[pick.position - 1]
    rest = [command for command in said if command.intent not in ANSWERS]
    if not consent.is_to_this_question(turn, pick):
        kept = (c for c in rest if not (choice.proposal and agrees(turn, c, choice.proposal)))
        return [Command(intent=REPEAT), *kept]
    if choice.command:
        return [choice.command, *(command for command in rest if command.intent != "thanks")]
    consider, proposal = Command(intent=CONSIDER, choice=pick.position), choice.proposal
    if proposal is None:
        return [consider, *rest]
    if consent.objects(turn, proposal, rest):
        return [consider, *_without_answers(rest)]

    later = [command for command in rest if command.intent in ("question", "lead", "status")]
    later += [
        command.model_copy(update={"intent": "book"}) if command.intent == "inform" else command
        for command in rest
        if consent.is_another_request(turn, command, proposal)
    ]
    if consent.is_consent(turn, pick, proposal, words):
        return [Command(intent=ACCEPT, choice=pick.position), *later]
    if question.topic == "proposal" and turn.open_question:
        return [Command(intent=REPEAT), *later]
    return [consider, *later]


def reading_of_taps(turn: Turn) -> Reading:
    """What a burst with no words to read amounts to."""
    question, last = turn.dialogue.question, turn.situation.burst[-1]
    command = _lasting(last.tap) or Command(intent="other")
    if question and (position := _named(question, last)):
        command = question.choices[position - 1].command or Command(
            intent="choose", choice=position
        )
    return Reading(commands=(command,), sure=True)
