"""The specialist for questions: the model's draft behind the guard, or else a quotation."""

from collections.abc import Iterable

from atiende.agents import handoff
from atiende.agents.answers.knowledge import Quote
from atiende.agents.answers.orders import is_follow_up
from atiende.agents.answers.research import research
from atiende.agents.answers.wishes import LISTED, buys, matter_for_staff, picked
from atiende.agents.reception import misunderstand
from atiende.agents.turn import Specialist, Turn
from atiende.business.model import Service
from atiende.domain.commands import Command
from atiende.domain.dialogue import Quoted
from atiende.domain.effects import SaveLead, Unanswered


async def answer(turn: Turn, command: Command) -> None:
    question = command.text or turn.text
    if command.answer is None and _leave_to_staff(turn, question):
        return
    if command.interest:
        turn.do(SaveLead(interest=command.interest))
    if turn.draft.reading and turn.draft.reading.by_model:  # its answer names no rows
        asked = (one for one in (command, *turn.draft.local.commands) if one.intent == "question")
        _note_quoted(turn, (one.service for one in asked if one.service))
    if command.answer is not None:
        turn.draft_reply(command.answer, question, await turn.sources())
    elif not (command.search and await research(turn, question)):
        if turn.draft.reading and turn.draft.reading.by_model and not turn.draft.model_failed:
            admit_ignorance(turn, question)  # the model saw what there is
        else:
            await quote(turn, question, command.service)
    _resume(turn)


def _leave_to_staff(turn: Turn, text: str) -> bool:
    if key := matter_for_staff(text):
        turn.say(key)
        _offer_person(turn)
        _resume(turn)
    return key is not None


def _offer_person(turn: Turn) -> None:
    if turn.dialogue.task is None and turn.dialogue.form is None:
        handoff.offer_person(turn)


def _resume(turn: Turn) -> None:
    if (
        turn.dialogue.task
        or turn.dialogue.form
        or turn.dialogue.awaiting(turn.situation.now) == "confirmation"
    ):
        turn.ask_again()
    elif not turn.draft.asked_anew:
        turn.dialogue.question = None  # the menu, or an offer of a person, has been passed over


async def quote(turn: Turn, question: str, service: str | None = None) -> None:
    found = await turn.context.knowledge.quote(question, **turn.viewpoint(service))
    if found is None:
        admit_ignorance(turn, question)
        return
    _say(turn, found)


async def guess(turn: Turn, command: Command) -> None:
    """Words that the local reader cannot place may still be what a passage or a row is about."""
    unplaced = command.text and not (turn.draft.reading and turn.draft.reading.by_model)
    if unplaced and _leave_to_staff(turn, command.text):
        return
    knowledge = turn.context.knowledge
    found = await knowledge.quote(command.text, **turn.viewpoint()) if unplaced else None
    goods = (found.about or found.listed) if found else turn.dialogue.subject
    is_service = any(one.name == goods for one in turn.business.services.values())
    if unplaced and goods and not is_service and buys(command.text):
        await take_lead(turn, command)
    elif found:
        _say(turn, found)
        _resume(turn)
    else:
        await misunderstand(turn, command)


def or_an_order(otherwise: Specialist) -> Specialist:
    """The reader takes the 17 of "¿y el A-17?" for a day."""

    async def specialist(turn: Turn, command: Command) -> None:
        if turn.dialogue.task is None and is_follow_up(turn.text):
            await answer(turn, Command(intent="question"))
        else:
            await otherwise(turn, command)

    return specialist


def _say(turn: Turn, found: Quote) -> None:
    if found.text not in turn.draft.lines:
        turn.draft.lines.append(found.text)
    if found.about:
        turn.do(SaveLead(interest=found.about))
    turn.dialogue.subject = found.about or LISTED.join(found.listed) or turn.dialogue.subject
    if found.items:
        _note_quoted(turn, [one.id for one in found.items if isinstance(one, Service)])
    if found.unanswered:
        turn.do(Unanswered(question=found.unanswered))
        turn.say("lead.rest_unknown")
        _offer_person(turn)


def _note_quoted(turn: Turn, services: Iterable[str]) -> None:
    turn.dialogue.quoted = Quoted(services=tuple(dict.fromkeys(services)), at=turn.situation.now)


def admit_ignorance(turn: Turn, question: str) -> None:
    turn.do(Unanswered(question=question))
    turn.say("no_answer", business=turn.business.name)
    if turn.draft.model_failed and not (turn.dialogue.task or turn.draft.todo):
        handoff.hand_off(turn, "unanswered")  # a model might have known, so a person must look
    else:
        _offer_person(turn)


async def take_lead(turn: Turn, command: Command) -> None:
    """The desk sells nothing but time, so a buyer is told what is known and offered a person."""
    lead = SaveLead(name=command.name, email=command.email, interest=command.interest)
    if command.email or command.name:
        turn.say("lead.saved")
    else:
        found = await turn.context.knowledge.quote(command.text or turn.text, **turn.viewpoint())
        if found:
            turn.draft.lines.append(found.text)
        named = found and (found.about or LISTED.join(found.listed))
        interest = command.interest or named or picked(turn.dialogue.subject, turn.text)
        turn.dialogue.subject = named or picked(turn.dialogue.subject, turn.text)
        lead = SaveLead(stage="qualified", interest=interest, notes=turn.text[:300])
    turn.do(lead)
    if turn.dialogue.task or command.email or command.name:
        _resume(turn)
    else:
        handoff.offer_person(turn, "lead.ask_person")


ANSWERS: dict[str, Specialist] = {"question": answer, "lead": take_lead, "other": guess}
