"""Find the entries whose words answer to a customer's.

A set of entries is the bits of one integer, so a common word costs no more than a rare one.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from atiende.tools.knowledge.lexicon import Word, concordance, read

T = TypeVar("T")

# How well two words agree.
SAME, SYNONYM, ALIKE, KIND, KIN = 1.0, 0.9, 0.7, 0.6, 0.5
_MOST_WORDS = 16
_MOST_GROUPS = 64
_COMMON = 100  # entries; a rarer term's bits are not worth their memory


class Field:
    """One text of each entry, such as its name."""

    def __init__(self, texts: Iterable[str]) -> None:
        texts = list(texts)
        self.size = len(texts)
        self._places: dict[str, list[int]] = defaultdict(list)
        self._roots: dict[tuple[str, bool], list[str]] = defaultdict(list)
        for word, places in concordance(texts).items():
            for term in _terms(word):
                self._places[term] += places
            if word.weighs and word.root.isalpha():
                self._roots[word.root[0], bool(word.senses)].append(word.root)
        self._common = {
            term: self._pack(places)
            for term, places in self._places.items()
            if len(places) > _COMMON
        }

    def matches(self, word: Word) -> Iterator[tuple[float, int]]:
        """The entries that hold the word, from the closest agreement down."""
        same = self._having("=", [word.text])
        synonyms = self._having(":", word.senses) or self._having("~", [word.root])
        yield SAME, same
        yield SYNONYM, synonyms
        if not same | synonyms:
            yield ALIKE, self._having("~", self._alike(word))
        yield KIND, self._having("<", word.senses)  # "mascotas" finds dogs
        yield KIN, self._having(":", word.families)  # "Pix" finds "Pagos"

    def _alike(self, word: Word) -> list[str]:
        """Typos and cognates. Two words that the lexicon knows are neither."""
        if len(word.root) < 5 or not word.weighs or not word.root.isalpha():
            return []
        roots = self._roots.get((word.root[0], False), [])
        if not word.senses:
            roots = roots + self._roots.get((word.root[0], True), [])
        near = process.extract(word.root, roots, scorer=fuzz.ratio, score_cutoff=83)
        return [root for root, _, _ in near]

    def _having(self, mark: str, keys: Iterable[str]) -> int:
        bits = 0
        for term in (mark + key for key in keys):
            if term in self._places:
                bits |= self._common.get(term) or self._pack(self._places[term])
        return bits

    def _pack(self, places: list[int]) -> int:
        bits = bytearray(self.size // 8 + 1)
        for place in places:
            bits[place >> 3] |= 1 << (place & 7)
        return int.from_bytes(bits, "little")

    def agreement(self, word: Word) -> list[float]:
        """For each entry, how well it holds the word. For a handful of entries."""
        found = list(self.matches(word))
        return [
            next((worth for worth, bits in found if bits >> place & 1), 0.0)
            for place in range(self.size)
        ]


def _terms(word: Word) -> Iterator[str]:
    yield "=" + word.text
    if word.weighs:  # or "cine" would find "sin"
        yield "~" + word.root
    yield from (":" + sense for sense in word.senses)
    yield from ("<" + family for family in word.families)


class Index(Generic[T]):
    def __init__(
        self, entries: Sequence[T], title: Callable[[T], str], body: Callable[[T], str]
    ) -> None:
        self._entries = entries
        # Among equals the shorter title wins: it has less that was not asked for.
        self._ranked = sorted(entries, key=lambda entry: len(title(entry)))
        self._fields = {2: Field(map(title, self._ranked)), 1: Field(map(body, self._ranked))}

    def search(self, query: str, limit: int) -> list[T]:
        """Best first. An empty query lists the entries in their own order."""
        if not query.strip():
            return list(self._entries[:limit])
        words = sorted(dict.fromkeys(read(query)), key=lambda word: not word.weighs)
        groups = [(0.0, (1 << len(self._ranked)) - 1)]  # entries with the same score
        for word in words[:_MOST_WORDS]:
            tiers = self._tiers(word)
            parts = (part for score, bits in groups for part in _divide(score, bits, tiers))
            groups = sorted(parts, reverse=True)
            # The entries that match nothing yet stay in play for the next word.
            del groups[_MOST_GROUPS:-1]
        places = (place for score, bits in groups if score for place in _places(bits))
        return [self._ranked[place] for place in islice(places, limit)]

    def _tiers(self, word: Word) -> list[tuple[float, int]]:
        tiers = [
            (weight * worth, bits)
            for weight, field in self._fields.items()
            for worth, bits in field.matches(word)
            if bits
        ]
        holders = sum(bits.bit_count() for _, bits in tiers)
        rarity = math.log(2 + len(self._ranked) / (holders + 1)) * (1 if word.weighs else 0.3)
        return sorted(((worth * rarity, bits) for worth, bits in tiers), reverse=True)


def _divide(score: float, bits: int, tiers: list[tuple[float, int]]) -> Iterator[tuple[float, int]]:
    for worth, holders in tiers:
        if shared := bits & holders:
            yield score + worth, shared
            bits ^= shared
    if bits:
        yield score, bits


def _places(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
