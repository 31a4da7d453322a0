"""Recognises added agents, and the answers to their questions, with no model."""

import re
from collections.abc import Mapping
from functools import cache

from pydantic.fields import FieldInfo
from rapidfuzz import fuzz

from atiende.agents.added.agent import Agent, options_of
from atiende.agents.turn import Turn
from atiende.domain.commands import Command, Reading
from atiende.language.tokens import fold, tokenize
from atiende.language.vocabulary import LANGUAGES, vocabulary

_ALWAYS_HEEDED = {"opt_out", "opt_in", "emergency", "human"}
# While a question waits, a message that surely means one of these is not its answer.
_NOT_AN_ANSWER = {
    "drop",
    "book",
    "reschedule",
    "cancel",
    "status",
    "hesitate",
    "no",
    "thanks",
    "greeting",
    "choose",
}
_STANDING = {"yes", "book", "reschedule", "cancel"}
_NEGATIONS = {"no", "nao", "not", "dont", "nunca", "never", "ningun", "nenhum", "sin", "sem"}
_SHORT_ANSWER = 3  # words; a longer one may hold other parameters, which a model can find


def spot(turn: Turn, local: Reading, agents: Mapping[str, Agent]) -> Reading:
    """The local reading, or in its place one for an added agent."""
    intents = {command.intent for command in local.commands}
    if not agents or intents & _ALWAYS_HEEDED:
        return local
    form, question, text = turn.dialogue.form, turn.open_question, turn.text.strip()
    if form and question and question.topic == "detail" and form.intent in agents:
        field = agents[form.intent].parameters.model_fields.get(form.asking)
        if field and field.annotation is bool and local.sure and intents <= {"yes", "no"}:
            return _reading(
                local,
                Command(intent=form.intent, parameters={form.asking: intents.pop()}),
                sure=True,
            )
        if (
            field is None
            or (local.asks and "?" in text)
            or (local.sure and intents & _NOT_AN_ANSWER)
        ):
            return local
        numbers = re.findall(r"\d+", text) if field.annotation is int else []
        value = _find(field, text) or (numbers[0] if len(numbers) == 1 else text)
        command = Command(intent=form.intent, parameters={form.asking: value})
        return _reading(local, command, sure=len(text.split()) <= _SHORT_ANSWER)

    words = _words(text)
    likeness, agent = max(
        (
            (_likeness(example, words), agent)
            for agent in agents.values()
            for example in agent.examples
        ),
        key=lambda pair: pair[0],
        default=(0, None),
    )
    # The reader's own certainty gives way only to a whole example.
    if agent is None or likeness < (1 if local.sure and "complaint" not in intents else 0.5):
        return local
    found = {name: _find(field, text) for name, field in agent.parameters.model_fields.items()}
    command = Command(intent=agent.intent, parameters={k: v for k, v in found.items() if v})
    # A yes, or a request about a booking, in the same message still stands.
    kept = [
        c
        for c in local.commands
        if c.intent in _STANDING and (c.intent == "yes" or c.when or c.service or turn.bookings)
    ]
    sure = any(_words(example) == words for example in agent.examples)
    return local.model_copy(update={"commands": (*kept, command), "sure": sure})


def _reading(local: Reading, command: Command, *, sure: bool) -> Reading:
    return local.model_copy(update={"commands": (command,), "sure": sure})


def _words(text: str) -> list[str]:
    return [token.text for token in tokenize(text) if token.kind == "word"]


@cache
def _telling(example: str) -> list[str]:
    """An example's words that everyday talk lacks."""
    common = frozenset().union(*(vocabulary(language).words for language in LANGUAGES))
    return [word for word in _words(example) if word not in common]


def _likeness(example: str, words: list[str]) -> float:
    wanted = _telling(example) or _words(example)
    places = [next((n for n, word in enumerate(words) if _alike(word, w)), None) for w in wanted]
    found = [place for place in places if place is not None]
    if not found or (not _telling(example) and len(found) < len(wanted)):
        return 0
    negated = _NEGATIONS.intersection(words[max(min(found) - 3, 0) : min(found)])
    return 0 if negated and _NEGATIONS.isdisjoint(_words(example)) else len(found) / len(wanted)


def _alike(word: str, wanted: str) -> bool:
    return word == wanted or (
        len(wanted) > 4 and (word[:6] == wanted[:6] or fuzz.ratio(word, wanted) > 82)
    )


def _find(field: FieldInfo, text: str) -> str | None:
    """A value that stands out in a sentence: one of a `Literal`'s, or a match of its pattern."""
    named = [o for o in options_of(field) if re.search(rf"\b{re.escape(fold(o))}\b", fold(text))]
    if len(named) == 1:
        return named[0]
    for mark in field.metadata:
        if pattern := getattr(mark, "pattern", None):
            loose = getattr(pattern, "pattern", pattern).removeprefix("^").removesuffix("$")
            if match := re.search(rf"(?<!\w)(?:{loose})(?!\w)", text):
                return match[0]
    return None
