"""A text as sentences, each with its clauses, its figures and what it denies."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache

from atiende.agents.guard.contacts import without_contacts
from atiende.agents.guard.figures import Figure, read_figures
from atiende.agents.guard.lexicon import Term, read_terms
from atiende.domain.messages import Language

_ENDS = frozenset(".!?\n")
_PAUSES = frozenset(",;:()¿¡•|")
_LIST_NUMBER = re.compile(r"^ *\d[.)] ", re.MULTILINE)


@dataclass(frozen=True)
class Sentence:
    terms: tuple[Term, ...]
    language: Language

    @cached_property
    def figures(self) -> list[Figure]:
        return read_figures(self.terms)

    @cached_property
    def clauses(self) -> list[range]:
        """For each term, the places of its clause's terms."""
        starts = [
            place
            for place, term in enumerate(self.terms)
            if not place or term.text in _PAUSES or term.has("but", "and")
        ]
        ends = [*starts[1:], len(self.terms)]
        return [clause for clause in map(range, starts, ends) for _ in clause]

    @cached_property
    def keys(self) -> dict[int, str]:
        """What the sentence is about, by place. A size counts, since it can name a product."""
        keys = {place: key for place, term in enumerate(self.terms) if (key := term.key)}
        for figure in self.figures:
            if figure.kind in ("grams", "millilitres"):
                keys[figure.start] = f"{figure.value:.0f} {figure.kind}"
        return dict(sorted(keys.items()))

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for place, term in enumerate(self.terms):
            for tag in term.tags:
                places.setdefault(tag, []).append(place)
        return places

    def find(self, *tags: str, within: range | None = None) -> list[int]:
        places = (place for tag in tags for place in self._places.get(tag, ()))
        return sorted(place for place in places if within is None or place in within)

    def about(self, within: range | None = None) -> set[str]:
        return {key for place, key in self.keys.items() if within is None or place in within}

    def denies(self, place: int) -> bool:
        clause = self.clauses[place]
        if self.terms[place].has("vow"):  # a "never" that follows is part of what is promised
            clause = range(clause.start, place)
        if self.find("no", within=clause) or self.find("without", within=range(place - 1, place)):
            return True
        # A denial runs down a list: "no discounts, coupons or offers".
        if not clause.start or self.terms[clause.start].text != ",":
            return False
        neighbours = (self.terms[clause.start - 1], *self.terms[clause.start + 1 :][:1])
        return all(term.has("claim") for term in neighbours) and self.denies(clause.start - 1)

    def asks(self, place: int) -> bool:
        opened = any(term.text == "¿" for term in self.terms[:place])
        return opened or self.terms[self.clauses[place][-1]].text == "?"

    def affirmed(self, *tags: str) -> list[int]:
        """The places of the terms with these tags that are neither denied nor asked about."""
        return [at for at in self.find(*tags) if not self.denies(at) and not self.asks(at)]

    def offers(self, place: int) -> bool:
        return bool(self.find("offer", within=range(place)))

    def quote(self, start: int = 0, end: int | None = None) -> str:
        words = " ".join(term.typed for term in self.terms[start:end])
        return '"' + re.sub(r" (?=[,.;:!?%])|(?<=[$¿¡]) ", "", words).strip() + '"'


def visible(text: str) -> str:
    """As a reader sees it: look-alike digits and letters made plain, invisible marks gone."""
    if text.isascii():
        return text
    plain = unicodedata.normalize("NFKC", text)
    return "".join(c for c in plain if unicodedata.category(c) not in ("Cf", "Mn", "Me"))


@lru_cache(maxsize=1024)
def read_source(text: str, usual: Language) -> tuple[Sentence, ...]:
    """The same sources come up in turn after turn."""
    return read(text, usual)


def read(text: str, usual: Language) -> tuple[Sentence, ...]:
    terms, language = read_terms(without_contacts(_LIST_NUMBER.sub("", visible(text))), usual)
    sentences, start = [], 0
    for end, term in enumerate(terms, 1):
        if term.text in _ENDS or end == len(terms):
            if end - start > 1 or term.text not in _ENDS:
                sentences.append(Sentence(tuple(terms[start:end]), language))
            start = end
    return tuple(sentences)
