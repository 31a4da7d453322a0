"""The rules by which an answer is consent to a proposal. Nothing else lets one be written."""

from collections.abc import Sequence
from dataclasses import dataclass

from atiende.agents.scheduling.matching import agrees, clash, has_details
from atiende.agents.turn import Turn
from atiende.domain.commands import Command, Reading
from atiende.domain.effects import Book, Move, Proposal

ANSWERS = {"yes", "choose"}
_HARMLESS = ANSWERS | {"question", "lead", "status", "thanks", "greeting"}


@dataclass(frozen=True, slots=True)
class Pick:
    position: int
    tapped: bool = False  # a tap names its question; typed words do not
    firm: bool = True  # False when the words could mean another option too


@dataclass(frozen=True, slots=True)
class Words:
    """What was typed or spoken in a burst, besides any tap."""

    said: Sequence[Command]
    local: Reading  # the local reader's view of the same words
    by_model: bool  # whether `said` is the model's


def is_to_this_question(turn: Turn, pick: Pick) -> bool:
    """Words belong to the last question sent, unless an old button was tapped with them."""
    question = turn.dialogue.question
    return pick.tapped or (
        question is not None
        and turn.situation.seen_question == question.number
        and not any(
            message.kind == "tap" and message.tap not in {o.id for o in question.options}
            for message in turn.situation.burst
        )
    )


def is_consent(turn: Turn, pick: Pick, proposal: Proposal, words: Words | None) -> bool:
    question = turn.open_question
    if question is None or not pick.firm or not is_to_this_question(turn, pick):
        return False
    if question.topic != "proposal" and _needs_reading_back(turn, pick, proposal):
        return False
    return words is None or _words_allow(turn, pick, proposal, words)


def _needs_reading_back(turn: Turn, pick: Pick, proposal: Proposal) -> bool:
    """A transcript can mishear one number for another, and a list shows no clash."""
    spoken = any(message.kind == "audio" and message.text for message in turn.situation.burst)
    if spoken and not pick.tapped:
        return True
    return isinstance(proposal, Book | Move) and clash(turn, proposal) is not None


def _words_allow(turn: Turn, pick: Pick, proposal: Proposal, words: Words) -> bool:
    """Whoever read the yes, the local reader must find nothing against it."""
    local = words.local
    heard = [command for command in local.commands if command.intent != "other"]
    if objects(turn, proposal, [*words.said, *heard]):
        return False
    intents = {command.intent for command in words.said}
    # "Sí, no puedo ir" agrees to a cancellation with a negation.
    if local.hedged and not (proposal.kind == "cancel" and "cancel" in intents):
        return False
    if intents & {"question", "lead", "status"}:
        return pick.tapped or "yes" in intents
    return not local.asks and (pick.tapped or local.sure or words.by_model)


def objects(turn: Turn, proposal: Proposal, commands: Sequence[Command]) -> bool:
    """Whether any command wants something in place of the proposal."""
    return not all(
        command.intent in _HARMLESS
        or is_another_request(turn, command, proposal)
        or agrees(turn, command, proposal)
        for command in commands
    )


def is_another_request(turn: Turn, command: Command, proposal: Proposal) -> bool:
    """As in "yes, and cancel Tuesday's": a request that cannot be a correction of this one."""
    if proposal.kind == "book" and command.intent in ("book", "inform"):
        adds = command.relation == "also" and bool(command.when or command.guest or command.service)
        return adds and not agrees(turn, command, proposal)
    other_kind = {"book": "cancel", "cancel": "book"}.get(proposal.kind)
    corrects = command.relation == "instead" and command.intent == "book"
    return command.intent == other_kind and has_details(command) and not corrects
