"""Cuts a text into terms: figures, signs, and words with what the vocabulary says of them."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml

from atiende.domain.messages import LANGUAGES, Language
from atiende.language.tokens import fold
from atiende.language.vocabulary import Phrases, Tags, phrases_of
from atiende.tools.knowledge.lexicon import vocabulary_of

_TOKEN = re.compile(
    r"""
      \d\d?[:h]\d\d(?!\d) | \d+(?:[.,]\d+|\ 000\b)*(?:(?:st|nd|rd|th)\b)?
    | (?:r|us|mx)\$ | u\$s | \bs/ | [ap]\.\ ?m\b\.? | (?:dra?|sra?|av|cra|mrs?)\.
    | [^\W\d_]+(?:['’][^\W\d_]+)* | [^\w\s\-/'’"“”*~`] | \n | (?<=[\d ])-(?![^\W\d]) | -(?=\d)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_INSIDE_A_WORD = str.maketrans("", "", "'’. ")
_HOMOGRAPHS = ("é", "as")  # only the accent tells them from "e" and "às"
_STEM = 6  # letters: enough to tell words apart, few enough to match most cognates


@dataclass(frozen=True, slots=True)
class Term:
    text: str  # folded
    typed: str
    tags: Tags

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    @property
    def key(self) -> str | None:
        """What the term is about, if anything: its topic in any language, or else its stem."""
        if "topic" in self.tags:
            return f"#{self.tags['topic']}"
        if self.tags or len(self.text) < 3 or not self.text.isalpha():
            return None
        return _meaning(self.text)


def read_terms(text: str, usual: Language) -> tuple[list[Term], Language]:
    typed = _TOKEN.findall(text)
    words = [_plain(token) for token in typed]
    language = max(LANGUAGES, key=lambda one: (len(_own(one).intersection(words)), one == usual))
    lexicon, terms, at = _lexicon(language), [], 0
    while at < len(words):
        length, tags = lexicon.longest(words, at)
        end = at + max(length, 1)
        if length == 1 and typed[at].lower() in _HOMOGRAPHS:
            tags = {"common": True}
        elif "common" in tags and "ñ" in typed[at].lower():  # "uñas" is not "unas"
            tags = {}
        terms.append(Term(" ".join(words[at:end]), " ".join(typed[at:end]), tags))
        at = end
    return terms, language


@lru_cache(maxsize=8192)
def _meaning(word: str) -> str:
    """The search's glossary of goods translates it; failing that, a stem matches cognates."""
    senses = [sense for one in vocabulary_of(word) if one.role == "thing" for sense in one.senses]
    return min(senses, default=word.removesuffix("s").rstrip("aeo")[:_STEM])


def _plain(token: str) -> str:
    if token[0].isalpha():
        return fold(token.translate(_INSIDE_A_WORD))
    return "–" if token in "-—" else token.lower()


@cache
def _lexicon(language: Language) -> Phrases:
    lexicon = Phrases()
    common = {phrase for phrase, tag, _ in _entries(language) if tag == "common"}
    for name in sorted(("shared", *LANGUAGES), key=lambda name: name == language):  # its own wins
        for phrase, tag, value in _entries(name):
            if name == language or phrase not in common:
                lexicon.add(phrase, tag, value)
    return lexicon


@cache
def _own(language: Language) -> frozenset[str]:
    """The single words that tell of a language."""
    tagged = (phrase for phrase, _, _ in _entries(language) if " " not in phrase)
    return frozenset((*tagged, *everyday_words(language)))


@cache
def everyday_words(language: Language) -> dict[str, str]:
    """Each with the name of its list."""
    return {
        word: kind
        for kind, lists in reversed(_load("everyday").items())
        for word in fold(lists[language]).replace("'", "").split()
    }


@cache
def _load(name: str) -> dict[str, Any]:
    source = files(__package__).joinpath("words", f"{name}.yaml").read_text("utf-8")
    return dict(yaml.load(source, yaml.CSafeLoader))


@cache
def _entries(name: str) -> list[tuple[str, str, object]]:
    return [
        (phrase, tag, value)
        for tag, entry in _load(name).items()
        for value, listed in (entry.items() if isinstance(entry, dict) else [(True, entry)])
        for phrase in phrases_of(listed)
    ]
