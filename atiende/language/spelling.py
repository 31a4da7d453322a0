"""Mend a hurried word, but only where it could hardly be anything else."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from atiende.domain.messages import LANGUAGES, Language
from atiende.language.vocabulary import vocabulary

# A typo is only ever mended into one of these. Never into a yes, a no or a stop keyword.
_WORTH_MENDING = frozenset(
    {"weekday", "days_ahead", "month", "part", "week", "next", "people", "greeting", "thanks"}
    | {"book", "cancel", "move", "want", "booking", "free", "inquiry", "ask", "staff"}
)
_LAUGHTER = re.compile(r"a?(?:[jh]+[aei]+){2,}[jh]?|k{3,}|(?:rs){1,}r?")
_AFFECTION = re.compile(r"(?<=...)(?:c?it|z?inh|iss?im)([oa])$")
_ENDEARED = frozenset({"agree", "ok", "booking", "free"})
_STRETCH = re.compile(r"(.)\1{2,}")
_REPEAT = re.compile(r"(.)\1+")
_DRAWL = re.compile(r"(?<=.)(.)\1+$")
_SAME_SOUND = re.compile(r"qu|c[ei]|ch|ll|[chvzy]")
_SOUNDS = {"qu": "k", "c": "k", "ce": "se", "ci": "si", "z": "s", "v": "b", "h": "", "ch": "ch"}


def sound(word: str) -> str:
    """One spelling for letters that sound alike: "kiero" and "quiero", "Elena" and "Helena"."""
    return _REPEAT.sub(r"\1", _SAME_SOUND.sub(lambda found: _SOUNDS.get(found[0], "i"), word))


class Speller:
    """Finds the word that was meant among some words worth finding."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_sound = {sound(word): word for word in sorted(words) if len(word) >= 4}
        self._by_initial: dict[str, list[str]] = {}
        for word in self._by_sound.values():
            self._by_initial.setdefault(word[0], []).append(word)

    def mend(self, word: str) -> str | None:
        if not 4 <= len(word) <= 24:
            return None
        if meant := self._by_sound.get(sound(word)):
            return meant
        candidates = self._by_initial.get(word[0], [])
        near = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=1)
        return next((meant for meant, _, _ in near if _is_slip(word, meant)), None)


def _is_slip(typed: str, meant: str) -> bool:
    """One wrong letter in a short word usually makes another word; a swap or a gap seldom does."""
    if sorted(typed) == sorted(meant):
        return len(meant) >= 5
    # A different ending is grammar and not haste: "cancelada" is not "cancélala".
    same_ending = typed[-2:] == meant[-2:] or len(typed) < len(meant)
    return same_ending and len(meant) >= (8 if len(typed) == len(meant) else 6)


@lru_cache(maxsize=4096)
def respell(word: str, language: Language) -> str | None:
    """The known word behind an abbreviation, a diminutive or stretched letters, if any."""
    known = vocabulary(language)
    unstretched = _STRETCH.sub(r"\1", word)
    for form in (word, _STRETCH.sub(r"\1\1", word), unstretched, _DRAWL.sub(r"\1", unstretched)):
        if form in known.short_forms:
            return known.short_forms[form]
        if form in known.words:
            return form
    plain = _AFFECTION.sub(r"\1", unstretched)
    for form in (
        plain,
        plain[:-1] if word.endswith("cito") else plain,
    ):  # "perfeitinho", "lugarcito"
        if plain != unstretched and not _ENDEARED.isdisjoint(known.tags.get(form, ())):
            return form
    return "haha" if len(word) < 40 and _LAUGHTER.fullmatch(word) else None


@lru_cache(maxsize=4096)
def mend_keyword(word: str, language: Language) -> str | None:
    if any(word in vocabulary(other).words for other in LANGUAGES):
        return None
    return _keyword_speller(language).mend(word)


@cache
def _keyword_speller(language: Language) -> Speller:
    return Speller(
        phrase
        for phrase, tags in vocabulary(language).tags.items()
        if " " not in phrase and not _WORTH_MENDING.isdisjoint(tags)
        if "weak" not in tags
    )
