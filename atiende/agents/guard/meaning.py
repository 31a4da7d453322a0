"""What a word has in common with its other forms, its synonyms and its translations."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from atiende.agents.guard.lexicon import Term, everyday_words
from atiende.domain.messages import LANGUAGES, Language
from atiende.tools.knowledge.lexicon import vocabulary_of
from atiende.tools.knowledge.spelling import singular

_ENDING = re.compile(
    r"""(?<=...) (?:it|inh)?  # diminutives
    (?: (?:[aei]r|[ai]e?ndo|endo) (?:[mts]e|no|l[aeo])? | el[ao]
      | [aei]r(?:ia|a|an|e) | [aei]mo | [ae][nm] | [ai]d[oa] | ing | ed | ly | [aeoy] )$""",
    re.VERBOSE,
)
# The search takes Nequi for PayPal and today for tomorrow, and a reply must not.
_LOOSE = {"wallet", "day", "week", "weekday", "weekend"}
_COGNATE = 72  # percent alike, as "estudiante" and "student" are


class Meaning(NamedTuple):
    stem: str
    senses: frozenset[str]  # in the search's glossary
    families: frozenset[str]
    weighs: bool  # the glossary has it as a thing or a topic, so it is no mere turn of phrase


class Words:
    """The words of some texts, to look a reply's up in."""

    def __init__(self, terms: Iterable[Term] = ()) -> None:
        self.stems: set[str] = set()
        self.senses: set[str] = set()
        self.families: set[str] = set()
        for term in terms:
            if term.has("topic"):
                self.senses.add(f"#{term.tags['topic']}")
            for word in {term.text, *term.text.split()}:
                meaning = _meaning(word)
                self.stems.add(meaning.stem)
                self.senses |= meaning.senses
                self.families |= meaning.families

    def hold(self, term: Term, *, translated: bool = False) -> bool:
        meaning = _meaning(term.text)
        if meaning.stem in self.stems or meaning.senses & self.families:
            return True
        if term.has("topic"):  # finer than the glossary, to which a valet is parking
            return f"#{term.tags['topic']}" in self.senses
        if meaning.senses & self.senses:
            return True
        if len(meaning.stem) < 4:
            return False
        least = _COGNATE if translated and not meaning.weighs else 86
        near = process.extract(meaning.stem, self.stems, scorer=fuzz.ratio, score_cutoff=least)
        return any(stem.lstrip("e")[:1] == meaning.stem.lstrip("e")[:1] for stem, _, _ in near)

    def share(self, terms: Iterable[Term]) -> bool:
        """Whether any thing or topic among the terms is here too."""
        return any(weighs(term) and self.hold(term) for term in terms)


def weighs(term: Term) -> bool:
    return term.has("topic") or _meaning(term.text).weighs


@lru_cache(maxsize=8192)
def everyday(word: str, language: Language) -> str | None:
    """Which list has the word: "courtesy", "plain" or none."""
    forms, stems = _everyday(language)
    meaning = _meaning(word)
    listed = stems.get(meaning.stem)
    # By its stem alone, "casamento" would pass for "caso".
    alike = listed and (not meaning.weighs or meaning.senses == _meaning(listed).senses)
    return forms.get(word) or forms.get(singular(word)) or ("plain" if alike else None)


@lru_cache(maxsize=16384)
def _meaning(text: str) -> Meaning:
    whole = " ".join(map(singular, text.split()))
    known = [word for word in vocabulary_of(text) if word.senses and word.text == whole]
    return Meaning(
        _stem(text),
        frozenset(sense for word in known for sense in word.senses) - _LOOSE,
        frozenset(family for word in known for family in word.families),
        any(word.weighs for word in known),
    )


def _stem(word: str) -> str:
    return _ENDING.sub("", singular(word), count=1)


@cache
def _everyday(language: Language) -> tuple[dict[str, str], dict[str, str]]:
    """Whole words count in any language, but stems only in their own: "ratito" is no "rate"."""
    forms = {word: kind for one in LANGUAGES for word, kind in everyday_words(one).items()}
    plain = (word for word, kind in everyday_words(language).items() if kind == "plain")
    return forms, {_stem(word): word for word in plain}
