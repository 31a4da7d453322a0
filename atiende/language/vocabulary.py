"""The phrases that the reader knows in each language, and which language a burst is in.

The files in `words/` give each tag its phrases; `words/shared.yaml` explains their format.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

import yaml

from atiende.domain.messages import LANGUAGES, Language
from atiende.language.tokens import fold

Tags = dict[str, Any]  # all that a phrase can mean: {"weekday": 0, "ordinal": 2}

_ANY_LANGUAGE = ("keyword", "courtesy")  # heeded in every language, and yet belong to one
_BRACKETS = re.compile(r"\(([^()]*)\)")


class Phrases:
    """Phrases and their tags, for finding the longest one that starts at a given word."""

    def __init__(self) -> None:
        self.tags: dict[str, Tags] = {}
        self.beginnings: set[str] = set()

    def add(self, phrase: str, tag: str, value: object = True) -> None:
        self.tags.setdefault(phrase, {})[tag] = value
        while (phrase := phrase.rpartition(" ")[0]) and phrase not in self.beginnings:
            self.beginnings.add(phrase)

    def longest(self, words: Sequence[str], start: int) -> tuple[int, Tags]:
        """How many words the phrase has, and its tags; (0, {}) if there is none."""
        phrase, end = words[start], start + 1
        best = (1, self.tags[phrase]) if phrase in self.tags else (0, {})
        while phrase in self.beginnings and end < len(words):
            phrase, end = f"{phrase} {words[end]}", end + 1
            if phrase in self.tags:
                best = (end - start, self.tags[phrase])
        return best


class Vocabulary(Phrases):
    def __init__(self, language: Language) -> None:
        super().__init__()
        self.short_forms: dict[str, str] = {}
        for tag, value, phrase in (*_entries("shared"), *_entries(language)):
            if tag == "short_for":
                self.short_forms[phrase] = fold(str(value))
            else:
                self.add(phrase, tag, value)
        self.words = frozenset(" ".join(self.tags).split())
        # Words that everybody uses, such as "ok", say nothing about the language.
        neutral = {phrase for tag, _, phrase in _entries("shared") if tag not in _ANY_LANGUAGE}
        self.telling = self.words.union(filter(lambda s: len(s) > 1, self.short_forms)) - neutral


@cache
def vocabulary(language: Language) -> Vocabulary:
    return Vocabulary(language)


def detect(words: Iterable[str], usual: Language) -> tuple[Language, bool]:
    """The language to read the words in, and whether they themselves tell it."""
    distinct = set(words)
    known = {language: distinct & vocabulary(language).telling for language in LANGUAGES}
    best, second, _ = sorted(LANGUAGES, key=lambda one: (-len(known[one]), one != usual))
    # One borrowed word among those of the usual language is no change of language.
    if len(known[best]) - len(known[usual]) == 1 and known[usual] - known[best]:
        return usual, False
    return best, len(known[best]) > len(known[second])


@cache
def _entries(name: str) -> list[tuple[str, object, str]]:
    source = files(__package__).joinpath("words", f"{name}.yaml").read_text("utf-8")
    return [
        (tag, value, phrase)
        for tag, entry in yaml.load(source, yaml.CSafeLoader).items()
        for value, listed in (entry.items() if isinstance(entry, dict) else [(True, entry)])
        for phrase in phrases_of(listed)
    ]


def phrases_of(listed: str | list[str]) -> list[str]:
    if isinstance(listed, list):  # signs, which the shorthand cannot hold
        return listed
    patterns = fold(listed).replace("'", "").split(",")
    return [" ".join(phrase.split()) for pattern in patterns for phrase in _expand(pattern)]


def _expand(pattern: str) -> Iterable[str]:
    if "(" not in pattern:
        return [pattern]
    pieces = _BRACKETS.split(pattern)  # the innermost brackets are at the odd places
    choices = (piece.split("|") if place % 2 else [piece] for place, piece in enumerate(pieces))
    phrases = map("".join, product(*choices))
    if "(" not in "".join(pieces):
        return phrases
    return dict.fromkeys(phrase for outer in phrases for phrase in _expand(outer))
