"""Recognises added agents with no model."""

from collections.abc import Mapping
from functools import cache

from rapidfuzz import fuzz

from atiende.agents.added.agent import Agent
from atiende.agents.added.replies import find, read_answer, read_correction
from atiende.agents.added.values import NEGATIONS
from atiende.agents.turn import Turn
from atiende.domain.commands import Command, Reading
from atiende.domain.messages import LANGUAGES
from atiende.language.tokens import tokenize
from atiende.language.vocabulary import vocabulary

_ALWAYS_HEEDED = {"opt_out", "opt_in", "emergency", "human"}
_STANDING = {"yes", "book", "reschedule", "cancel"}


def spot(turn: Turn, local: Reading, agents: Mapping[str, Agent]) -> Reading:
    """The local reading, or in its place one for an added agent."""
    intents = {command.intent for command in local.commands}
    if not agents or intents & _ALWAYS_HEEDED:
        return local
    form, question, text = turn.dialogue.form, turn.open_question, turn.text.strip()
    if form and question and form.intent in agents:
        read = read_answer if form.asking else read_correction
        return read(turn, local, agents[form.intent], form)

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
    found = {name: find(field, text) for name, field in agent.parameters.model_fields.items()}
    command = Command(intent=agent.intent, parameters={k: v for k, v in found.items() if v})
    # A yes, or a request about a booking, in the same message still stands.
    kept = [
        c
        for c in local.commands
        if c.intent in _STANDING and (c.intent == "yes" or c.when or c.service or turn.bookings)
    ]
    sure = any(_words(example) == words for example in agent.examples)
    return local.model_copy(update={"commands": (*kept, command), "sure": sure})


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
    negated = NEGATIONS.intersection(words[max(min(found) - 3, 0) : min(found)])
    return 0 if negated and NEGATIONS.isdisjoint(_words(example)) else len(found) / len(wanted)


def _alike(word: str, wanted: str) -> bool:
    return word == wanted or (
        len(wanted) > 4 and (word[:6] == wanted[:6] or fuzz.ratio(word, wanted) > 82)
    )
