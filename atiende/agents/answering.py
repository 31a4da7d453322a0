"""Decides whether a burst answers the open question, and whether that answer is consent.

Besides the customer's own intents, the commands that come out may be:

- `accept`: write the proposal at position `choice`.
- `consider`: take up that choice, but write nothing without a further yes.
- `repeat`: ask the question again, since the answer was in doubt.
- `stale`: a button of a question that is no longer open.
"""

from dataclasses import dataclass

from atiende.agents.scheduling.tasks import agrees, has_details
from atiende.agents.turn import Turn
from atiende.domain.commands import Command, Reading
from atiende.domain.dialogue import Question
from atiende.domain.effects import Proposal
from atiende.domain.messages import Incoming
from atiende.language.tokens import fold

# The menu's buttons mean the same whenever they are tapped.
MENU = {f"menu:{intent}": intent for intent in ("book", "status", "human")}

_ANSWERS = {"yes", "choose"}
_REQUESTS = {"book", "availability", "inform", "reschedule", "cancel"}
_ASIDES = {"question", "status", "thanks", "greeting"}


@dataclass(frozen=True, slots=True)
class _Pick:
    position: int
    tapped: bool = False  # a tap names its question; typed words do not
    firm: bool = True  # False when the words could mean another option too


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
        if message.tap in MENU:
            said.insert(0, Command(intent=MENU[message.tap]))
        elif position := _named(question, message):
            pick = _Pick(position, tapped=message.kind == "tap")
        elif message.kind == "tap":
            pick, said = None, said or [Command(intent="stale")]
    if pick:
        said = [command for command in said if command.intent != "stale"]
    elif question:
        pick = _typed_pick(turn, question, said)
    if question is None or pick is None:
        return _without_answers(said)
    return _answer(
        turn,
        question,
        pick,
        said,
        local.model_copy(update={"sure": local.sure or reading.by_model}),
    )


def _named(question: Question | None, message: Incoming) -> int | None:
    """The option that a message taps, or spells out: Twilio can deliver a tap as its text."""
    for position, option in enumerate(question.options if question else (), 1):
        if message.kind == "tap":
            if message.tap == option.id and option.id not in MENU:
                return position
        elif message.kind == "text" and fold(message.text.strip()) in (
            option.id,
            fold(option.title),
        ):
            return position
    return None


def _typed_pick(turn: Turn, question: Question, said: list[Command]) -> _Pick | None:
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
        and all(agrees(turn, command, choice.proposal) for command in timed)
    ]
    if position > 0:  # "3" is the third option, unless one of them is at three
        return _Pick(position) if matches in ([], [position]) else _Pick(matches[0], firm=False)
    if len(matches) == 1:
        exact = all(len(c.when) == 1 and c.when[0].times for c in timed)
        return _Pick(matches[0], firm=exact or any(c.intent == "yes" for c in said))
    intents = {command.intent for command in said}
    if question.topic in ("proposal", "person") and "yes" in intents:
        return _Pick(1)
    proposal = question.choices[0].proposal if question.topic == "proposal" else None
    if proposal and proposal.kind == "cancel" and intents == {"cancel"}:
        return _Pick(1) if all(agrees(turn, command, proposal) for command in said) else None
    return None


def _without_answers(said: list[Command]) -> list[Command]:
    """A yes or no that picks nothing only introduces the request that follows it."""
    said = [
        command.model_copy(update={"intent": "inform"})
        if command.intent == "choose" and command.when
        else command
        for command in said
    ]
    if any(command.intent in {*_REQUESTS, "drop", "more"} for command in said):
        said = [command for command in said if command.intent not in {*_ANSWERS, "no"}]
    return said or [Command(intent="other")]


def _answer(
    turn: Turn, question: Question, pick: _Pick, said: list[Command], local: Reading
) -> list[Command]:
    choice = question.choices[pick.position - 1]
    rest = [command for command in said if command.intent not in _ANSWERS]
    if not pick.tapped and turn.situation.seen_question != question.number:
        return [Command(intent="repeat"), *rest]
    if choice.command:
        return [choice.command, *(command for command in rest if command.intent != "thanks")]
    consider = Command(intent="consider", choice=pick.position)
    if choice.proposal is None:
        return [consider, *rest]

    asides = [command for command in rest if command.intent in ("question", "status")]
    changes = _changes(turn, choice.proposal, rest)
    further = [command for command in changes if _is_another_request(command, choice.proposal)]
    if changes != further:
        return [consider, *_without_answers(rest)]
    if _is_consent(turn, pick, choice.proposal, said, local) and turn.open_question:
        return [Command(intent="accept", choice=pick.position), *asides, *further]
    if question.topic == "proposal" and turn.open_question:
        return [Command(intent="repeat"), *asides, *further]
    return [consider, *asides, *further]


def _changes(turn: Turn, proposal: Proposal, commands: list[Command]) -> list[Command]:
    """The commands that want something other than the proposal."""
    return [
        command
        for command in commands
        if command.intent not in _ASIDES | _ANSWERS
        and not (command.intent in _REQUESTS and agrees(turn, command, proposal))
    ]


def _is_another_request(command: Command, proposal: Proposal) -> bool:
    """As in "yes, and cancel Tuesday's": a request that cannot be a correction of this one."""
    other_kind = {"book": "cancel", "cancel": "book"}.get(proposal.kind)
    return command.intent == other_kind and has_details(command)


def _is_consent(
    turn: Turn, pick: _Pick, proposal: Proposal, said: list[Command], local: Reading
) -> bool:
    """Whoever read the yes, the local reader must find nothing against it."""
    if not pick.firm:
        return False
    if not typed_texts(turn):
        return True
    heard = [command for command in local.commands if command.intent != "other"]
    if any(not _is_another_request(c, proposal) for c in _changes(turn, proposal, heard)):
        return False
    intents = {command.intent for command in said}
    # "Sí, no puedo ir" agrees to a cancellation with a negation.
    if local.hedged and not (proposal.kind == "cancel" and "cancel" in intents):
        return False
    if intents & {"question", "status"}:
        return pick.tapped or "yes" in intents
    return not local.asks and (pick.tapped or local.sure)


def reading_of_taps(turn: Turn) -> Reading:
    """What a burst with no words to read amounts to."""
    question, last = turn.dialogue.question, turn.situation.burst[-1]
    command = Command(intent=MENU.get(last.tap or "", "other"))
    if question and (position := _named(question, last)):
        command = question.choices[position - 1].command or Command(
            intent="choose", choice=position
        )
    return Reading(commands=(command,), sure=True)
