"""From text to words that can be compared across accents, endings, typos and languages."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import Literal, NamedTuple, cast

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA

from atiende.language.tokens import fold
from atiende.language.vocabulary import Phrases
from atiende.tools.knowledge.spelling import root, singular, split

# In the order in which they claim a word that two files list. `words/glue.yaml` explains them.
Role = Literal["thing", "topic", "cue", "light", "glue"]
_FILES: tuple[Role, ...] = ("thing", "topic", "cue", "light", "glue")


class Word(NamedTuple):
    text: str  # folded and singular; it may be a phrase
    role: Role
    senses: frozenset[str] = frozenset()  # empty when the lexicon does not know it
    families: frozenset[str] = frozenset()  # "pet" for a dog
    root: str = ""

    @property
    def weighs(self) -> bool:
        """Whether an answer that leaves it out is about something else."""
        return self.role in ("thing", "topic")


class _Lexicon:
    def __init__(self) -> None:
        self.phrases = Phrases()  # each sense is a tag, with its role
        self.families: dict[str, str] = {}
        for role in _FILES:
            source = files(__package__).joinpath("words", f"{role}.yaml").read_text("utf-8")
            for heading, listed in yaml.load(source, yaml.CSafeLoader).items():
                sense, _, family = heading.partition(" < ")
                if family:
                    self.families[sense] = family
                for pattern in fold(listed).split(","):
                    for phrase in _forms(pattern):
                        self.phrases.add(" ".join(map(singular, split(phrase))), sense, role)
        self.roots: dict[str, dict[str, Role]] = {}
        for phrase, senses in self.phrases.tags.items():
            if " " not in phrase and len(phrase) > 3:
                self.roots.setdefault(root(phrase), senses)

    def word(self, text: str, senses: dict[str, Role]) -> Word:
        if not senses:
            is_slight = text.isdigit() or len(text) < 3
            return Word(text, "light" if is_slight else "thing", root=root(text))
        role = min(senses.values(), key=_FILES.index)
        named = frozenset(sense for sense in senses if not sense.startswith("_"))
        families = frozenset(self.families[sense] for sense in named & self.families.keys())
        return Word(text, role, named, families, root(text))


def _forms(pattern: str) -> Iterator[str]:
    return map("".join, product(*(piece.split("|") for piece in re.split(r"[()]", pattern))))


_lexicon = cache(_Lexicon)
_LINK = re.compile(r"(?:https?://|www\.)\S+")


def read(text: str) -> list[Word]:
    """A customer's words, without those that only join others."""
    words = map(_word, _phrases([singular(word) for word in split(_LINK.sub(" ", text))]))
    return [word for word in map(_mended, words) if word.role != "glue"]


def vocabulary_of(text: str) -> set[Word]:
    return set(concordance([text]))


def concordance(texts: Iterable[str]) -> dict[Word, list[int]]:
    """A business's words, and which texts hold each. A phrase also counts word by word."""
    places: dict[str, list[int]] = defaultdict(list)
    for place, text in enumerate(texts):
        words = list(map(singular, split(text)))
        for spelled in {*words, *_phrases(words)}:
            places[spelled].append(place)
    return {word: found for one, found in places.items() if (word := _word(one)).role != "glue"}


def senses_of(words: Iterable[Word]) -> set[str]:
    return {sense for word in words for sense in word.senses}


def _phrases(words: list[str]) -> Iterator[str]:
    phrases, end = _lexicon().phrases, 0
    for at, word in enumerate(words):
        if at >= end:
            length = phrases.longest(words, at)[0] if word in phrases.beginnings else 1
            end = at + length
            yield " ".join(words[at:end]) if length > 1 else word


@lru_cache(maxsize=16384)
def _word(text: str) -> Word:
    lexicon = _lexicon()
    senses = cast("dict[str, Role] | None", lexicon.phrases.tags.get(text))
    if not senses and len(text) > 3:  # or "cel" would be Zelle
        senses = lexicon.roots.get(root(text))
    return lexicon.word(text, senses or {})


@lru_cache(maxsize=4096)
def _mended(word: Word) -> Word:
    """A long word may be one slip from a known one. Short ones have too many neighbours."""
    lexicon = _lexicon()
    if word.senses or not word.weighs or len(word.root) < 6 or not word.root.isalpha():
        return word
    near = process.extractOne(word.root, lexicon.roots.keys(), scorer=OSA.distance, score_cutoff=1)
    if near is None or near[0][0] != word.root[0]:
        return word
    return lexicon.word(word.text, lexicon.roots[near[0]])
