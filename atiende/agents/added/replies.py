"""What a message says to an added agent's question or confirmation, with no model."""

import re
from datetime import date
from decimal import Decimal

from pydantic.fields import FieldInfo

from atiende.agents.added.agent import Agent, is_free_text
from atiende.agents.added.values import convert, is_of, measured, named_option
from atiende.agents.answers.question import Question
from atiende.agents.turn import Turn
from atiende.domain.commands import Command, Reading
from atiende.domain.dialogue import Form
from atiende.language.tokens import fold

_ABOUT_A_BOOKING = {"book", "reschedule", "cancel", "status"}
# While a question waits, a message that surely means one of these is not its answer.
_NOT_AN_ANSWER = _ABOUT_A_BOOKING | {"drop", "hesitate", "no", "thanks", "greeting", "choose"}
_CORRECTS = re.compile(
    r"\b(?:mejor|melhor|prefiero|prefiro|cambi\w+|troc\w+|perdon|sino|(?:en|em) vez"
    r"|actually|instead|rather|change|sorry)\b|^(?:no|nao),"
)
_SHORT_ANSWER = 3  # words; a longer one may hold other parameters, which a model can find


def read_answer(turn: Turn, local: Reading, agent: Agent, form: Form) -> Reading:
    fields, text = agent.parameters.model_fields, turn.text.strip()
    field, intents = fields.get(form.asking), {command.intent for command in local.commands}
    if field is None or (local.asks and "?" in text):
        return local
    if is_of(field, bool) and local.sure and intents in ({"yes"}, {"no"}):
        return _reading(local, agent, {form.asking: intents.pop()}, sure=True)
    changes = {
        name: option
        for name in form.values.keys() & fields.keys()
        if (option := named_option(fields[name], text)) and option != form.values[name]
    }
    words = find(field, text) or text
    if is_free_text(field):
        # "Oficina 301" is an address, though "Oficina" is an option too.
        if changes and (_CORRECTS.search(fold(text)) or fold(text) in map(fold, changes.values())):
            return _reading(local, agent, changes, sure=True)
        changes = {}
    if not changes and local.sure and intents & _NOT_AN_ANSWER:
        return local
    is_short = len(text.split()) <= _SHORT_ANSWER
    return _reading(local, agent, {**changes, form.asking: words}, sure=is_short)


def read_correction(turn: Turn, local: Reading, agent: Agent, form: Form) -> Reading:
    """At a confirmation. With no parameters, the command has the desk ask what should change."""
    text, intents = turn.text.strip(), {command.intent for command in local.commands}
    if turn.business.services and any(
        c.intent in _ABOUT_A_BOOKING and (c.service or turn.bookings) for c in local.commands
    ):
        return local
    changes = _changes(turn, agent, form, text)
    only_asks = "question" in intents and local.asks and not (local.hedged and "yes" in intents)
    if only_asks and (not changes or Question(text).has("price", "stock", "have")):
        return local
    if not changes:
        objects = "inform" in intents or (local.hedged and ("yes" in intents or not local.sure))
        is_settled = local.sure or turn.context.model or intents & {"hesitate", "drop"}
        if is_settled and not (objects and intents.isdisjoint({"hesitate", "drop"})):
            return local
    return _reading(local, agent, changes, sure=True)


def _changes(turn: Turn, agent: Agent, form: Form, text: str) -> dict[str, str]:
    fields = agent.parameters.model_fields
    found = {
        name: measured(turn, name, field, text)
        if is_of(field, int, float, Decimal)
        else find(field, text)
        for name, field in fields.items()
    }
    dates = [name for name, field in fields.items() if is_of(field, date)]
    if len(dates) == 1:
        found[dates[0]] = convert(turn, dates[0], fields[dates[0]], text)
    changes = {name: value for name, value in found.items() if value}
    if len({*changes.values()}) < len(changes):  # one figure, and two parameters that it fits
        return {}
    return {name: value for name, value in changes.items() if value != form.values.get(name)}


def find(field: FieldInfo, text: str) -> str | None:
    """A value that stands out in a sentence: one of a `Literal`'s, or a match of its pattern."""
    if option := named_option(field, text):
        return option
    for mark in field.metadata:
        if pattern := getattr(mark, "pattern", None):
            loose = getattr(pattern, "pattern", pattern).removeprefix("^").removesuffix("$")
            if match := re.search(rf"(?<!\w)(?:{loose})(?!\w)", text):
                return match[0]
    return None


def _reading(local: Reading, agent: Agent, parameters: dict[str, str], *, sure: bool) -> Reading:
    command = Command(intent=agent.intent, parameters=parameters)
    return local.model_copy(update={"commands": (command,), "sure": sure})
