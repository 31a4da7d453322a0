"""The local reader: what a burst means, with no model.

    text → tokens → terms (scanner) → quantities → moments (dates, timing)
         → clauses → acts → requests → commands

It is `sure` only when it can account for every word, and otherwise gives its best guess.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from atiende.business.model import Business
from atiende.domain.commands import Command, Reading, When
from atiende.language.acts import act_of
from atiende.language.alarms import alarms_in, keyword_in
from atiende.language.answers import HEDGES, answer_in, reconcile
from atiende.language.clauses import Clause, split
from atiende.language.names import Names
from atiende.language.quantities import read_quantities
from atiende.language.requests import command_for, gather
from atiende.language.scanner import scan
from atiende.language.terms import Cue, Scene, Term, tags_of
from atiende.language.timing import alternatives, read_lone_number, read_moments
from atiende.language.tokens import tokenize
from atiende.language.vocabulary import detect

__all__ = ["Cue", "Reader"]

_MONTH_FIRST = frozenset({"US", "PR", "PH", "BZ", "GU", "VI"})
_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)
_SLIGHT = frozenset({"other", "greeting", "thanks", "yes", "no", "drop", "hesitate", "off_topic"})
_NEVER_SURE = frozenset({"question", "off_topic", "other"})
# Left over after the grammar, these are details that nobody read.
_UNREAD = frozenset(
    {"number", "ordinal", "clock", "date", "month", "weekday", "week", "unit", "fraction", "amount"}
    | {"doubt", "kin", "place", "zone", "refused", "after", "before", "between", "until", "name"}
)
_UNEXPLAINED = frozenset({"unknown", "foreign", "if", "maybe", "because", "without", "someone"})
_DANGLING = ("the", "a", "of", "in", "on", "at", "to", "and", "or", "but", "with", "my", "want")


class Reader:
    def __init__(self, business: Business) -> None:
        self._business = business
        self._names = Names(business)
        self._takes_parties = any(one.ask_party_size for one in business.services.values())

    def read(self, texts: Sequence[str], cue: Cue) -> Reading:
        keywords = [keyword_in(text) for text in texts]
        worded = (text for text, keyword in zip(texts, keywords, strict=True) if not keyword)
        scene, words, told = self._scan("\n".join(worded), cue)
        terms = _read_details(words, scene)
        clauses = split(terms)
        commands, doubtful = self._commands(clauses, scene)
        urgent = [*alarms_in(clauses), *filter(None, keywords)]
        if urgent:
            others = [command for command in commands if command.intent not in _SLIGHT]
            commands = [*(Command(intent=intent) for intent in urgent), *others]
        left = [term for clause in clauses for term in clause.terms]
        unread = any(_is_unread(term) for term in left)
        unsettled = doubtful or unread or not _UNEXPLAINED.isdisjoint(tags_of(left))
        return Reading(
            commands=tuple(commands),
            sure=not unsettled and _NEVER_SURE.isdisjoint(one.intent for one in commands),
            language=scene.language if told else None,
            hedged=not HEDGES.isdisjoint(tags_of(terms))
            or _is_qualified(commands, clauses, unread),
            asks=any(clause.asks for clause in clauses),
        )

    def read_when(self, words: str, cue: Cue) -> tuple[When, ...]:
        """Date and time words alone, as a model quotes them; () if they cannot be read."""
        cue = replace(cue, topic="when", choices=0)
        scene, terms, _ = self._scan(words, cue)
        return alternatives(_read_details(terms, scene), cue)

    def expects_more(self, text: str) -> bool:
        """Whether a message is a bare greeting or stops in mid-sentence."""
        if text.rstrip().endswith((",", "...", "…", ":")):
            return True
        _, terms, _ = self._scan(text[-200:], Cue(_ANY_TIME, self._business.language))
        words = [term for term in terms if not term.has("pause", "opening_mark")]
        if not words:
            return False
        if all(term.has("greeting", "preface", "filler", "resource") for term in words):
            return any(term.has("greeting", "preface") for term in words)
        last = words[-1]
        ends_a_time = last.has("number") and len(words) > 1 and words[-2].has("at")
        open_ended = (
            last is terms[-1] and not last.has("agree", "no", "command") and not ends_a_time
        )
        return last.has("preface") or (open_ended and last.has(*_DANGLING))

    def _scan(self, text: str, cue: Cue) -> tuple[Scene, list[Term], bool]:
        text = unicodedata.normalize("NFC", text)
        tokens = tokenize(text)
        words = (t.text for t in tokens if t.kind == "word" and t.text not in self._names.words)
        language, told = detect(words, cue.language)
        country = self._business.country
        month_first = country in _MONTH_FIRST if country else language == "en"
        scene = Scene(text, cue, language, month_first, self._takes_parties)
        return scene, scan(tokens, self._names, scene), told

    def _commands(self, clauses: list[Clause], scene: Scene) -> tuple[list[Command], bool]:
        cue = scene.cue
        acts = [act_of(clause, cue) for clause in clauses]
        requests = gather(clauses, acts, cue)
        commands = [c for request in requests if (c := command_for(request, self._names, scene))]
        said = tags_of(term for clause in clauses for term in clause.terms)
        commands = reconcile(commands, answer_in(clauses, acts, cue), said, cue)
        if not commands:
            asked = "question_mark" in said and "unknown" in said and "moment" in said
            commands = [Command(intent="question" if asked else "other", text=scene.text)]
        return commands, any(request.doubtful for request in requests)


def _read_details(terms: list[Term], scene: Scene) -> list[Term]:
    return read_lone_number(read_moments(read_quantities(terms, scene), scene), scene.cue)


def _is_qualified(commands: list[Command], clauses: list[Clause], unread: bool) -> bool:
    """A yes with a detail that nobody read, or with a remark: "sí, muy caro" asks nothing."""
    if commands[0].intent != "yes":
        return False
    if any(command.intent == "question" for command in commands):
        return not any(clause.asks or clause.has("know", "want") for clause in clauses)
    return unread


def _is_unread(term: Term) -> bool:
    return not _UNREAD.isdisjoint(term.tags) and (
        term.has("doubt") or not term.has("filler", "a", "greeting")
    )
