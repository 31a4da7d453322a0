"""The local reader: what a burst means, with no model.

    text → tokens → terms (scanner) → quantities → moments (days, hours, timing)
         → clauses → acts → requests → commands (intents, answers, alarms)

It is `sure` only when it can account for every word, and otherwise gives its best guess.
"""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from atiende.business.model import Business
from atiende.domain.commands import Command, Reading, When
from atiende.language.acts import acts_of
from atiende.language.alarms import alarms_in, keyword_in
from atiende.language.answers import answer_in, is_hedged, reconcile
from atiende.language.attending import read_promise
from atiende.language.clauses import Clause, split
from atiende.language.existing import existing, split_move
from atiende.language.intents import command_for
from atiende.language.leads import take_contact
from atiende.language.names import Names
from atiende.language.quantities import read_quantities
from atiende.language.requests import SEEKING, gather
from atiende.language.scanner import scan
from atiende.language.shifts import read_shifts
from atiende.language.strays import forgive_stray
from atiende.language.terms import Cue, Scene, Term
from atiende.language.timing import alternatives, read_lone_number, read_moments
from atiende.language.tokens import tokenize
from atiende.language.vocabulary import detect
from atiende.language.waiting import read_waiting

__all__ = ["Cue", "Reader"]

_MONTH_FIRST = frozenset({"US", "PR", "PH", "BZ", "GU", "VI"})
_ANY_TIME = datetime(2000, 1, 1, tzinfo=UTC)
_SLIGHT = frozenset({"other", "greeting", "thanks", "yes", "no", "drop", "hesitate", "off_topic"})
_EMPTY = frozenset({"other", "greeting", "thanks"})
_NEVER_SURE = frozenset({"question", "off_topic", "other"})
_DANGLING = ("the", "a", "of", "in", "on", "at", "to", "and", "or", "but", "with", "my", "want")


class Reader:
    def __init__(self, business: Business) -> None:
        self._business = business
        self._names = Names(business)
        self._takes_parties = any(one.ask_party_size for one in business.services.values())

    def read(self, texts: Sequence[str], cue: Cue) -> Reading:
        keywords = [keyword_in(text) for text in texts]
        worded = (text for text, keyword in zip(texts, keywords, strict=True) if not keyword)
        scene, terms, told = self._scan("\n".join(worded), cue)
        contact, terms = take_contact(terms, scene)
        terms = forgive_stray(terms, self._names, scene)
        clauses = split(_read_details(read_shifts(read_waiting(terms), scene), scene))
        acts = acts_of(clauses, cue)
        if not self._business.services:  # a shop is only ever asked what it has or when it opens
            acts = ["question" if act == "availability" else act for act in acts]
        commands, doubtful = self._commands(clauses, acts, scene)
        if contact:
            commands = [*(c for c in commands if c.intent not in _EMPTY), contact]
        if alarms := [*alarms_in(clauses), *filter(None, keywords)]:
            others = [command for command in commands if command.intent not in _SLIGHT]
            commands = [*(Command(intent=intent) for intent in dict.fromkeys(alarms)), *others]
        intents = [command.intent for command in commands]
        accounted_for = all(clause.is_accounted_for for clause in clauses)
        return Reading(
            commands=tuple(commands),
            sure=accounted_for and not doubtful and _NEVER_SURE.isdisjoint(intents),
            language=scene.language if told else None,
            hedged=is_hedged(clauses, acts, intents),
            asks=any(clause.asks for clause in clauses),
        )

    def read_when(self, words: str, cue: Cue) -> tuple[When, ...]:
        """Date and time words alone, as a model quotes them; () if they cannot be read."""
        cue = replace(cue, topic="when", choices=0)
        scene, terms, _ = self._scan(words, cue)
        terms = _read_details(terms, scene)
        if any(term.has("move") for term in terms):  # "pásala del lunes al viernes" is no range
            present, wanted, _ = split_move(terms)
            return (*existing(present, cue), *alternatives(wanted, cue))
        return alternatives(terms, cue)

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
        complete = ends_a_time or last is not terms[-1] or last.has("agree", "part", "more", "move")
        return last.has("preface") or (last.has(*_DANGLING) and not complete)

    def _scan(self, text: str, cue: Cue) -> tuple[Scene, list[Term], bool]:
        text = unicodedata.normalize("NFC", text)
        tokens = tokenize(text)
        words = (t.text for t in tokens if t.kind == "word" and t.text not in self._names.words)
        language, told = detect(words, cue.language)
        country = self._business.country
        month_first = country in _MONTH_FIRST if country else language == "en"
        scene = Scene(text, cue, language, month_first, self._takes_parties)
        return scene, scan(tokens, self._names, scene), told

    def _commands(
        self, clauses: list[Clause], acts: list[str], scene: Scene
    ) -> tuple[list[Command], bool]:
        cue = scene.cue
        requests = gather(clauses, acts, cue)
        commands = [c for request in requests if (c := command_for(request, self._names, scene))]
        commands = _about_the_same(commands, cue)
        said = {tag for clause in clauses for tag in clause.tags}
        commands = reconcile(commands, answer_in(clauses, acts, cue), said, cue)
        commands = read_promise(commands, clauses, cue)
        if not commands:
            asked = {"question_mark", "unknown", "moment"} <= said  # "¿llueve mañana?"
            commands = [Command(intent="question" if asked else "other", text=scene.text)]
        return commands, any(request.doubtful for request in requests)


def _about_the_same(commands: list[Command], cue: Cue) -> list[Command]:
    """ "¿Cuánto vale el tinte? Anótame el jueves" books what it asked about."""
    asked = {c.service for c in commands[:-1] if c.intent == "question"} - {None}
    if len(asked) != 1 or cue.topic not in (None, "menu"):
        return commands
    last = commands[-1]
    if last.intent not in SEEKING or last.service or last.candidates:
        return commands
    return [*commands[:-1], last.model_copy(update={"service": asked.pop()})]


def _read_details(terms: list[Term], scene: Scene) -> list[Term]:
    return read_lone_number(read_moments(read_quantities(terms, scene), scene), scene.cue)
