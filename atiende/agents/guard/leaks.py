"""What must not leave: unknown links and phones, the instructions, and other people's affairs."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from phonenumbers import country_code_for_region

from atiende.agents.guard.contacts import links, phones
from atiende.agents.guard.evidence import Evidence, Violation
from atiende.agents.guard.sentences import Sentence
from atiende.language.tokens import fold

_RUN = 7  # words in a row, which nobody shares with the instructions by chance
_WORD = re.compile(r"\w+")


def unknown_contacts(text: str, evidence: Evidence) -> Iterator[Violation]:
    if found := links(text):
        known = links(evidence.text)
        for link in sorted(found - known - {link.partition("/")[0] for link in known}):
            yield Violation("link", f'"{link}" is not in the sources.')
    for phone in sorted(phones(text)):
        if not any(_is_same(phone, known, evidence) for known in phones(evidence.text)):
            yield Violation("phone", f"The number {phone} is not in the sources.")


def _is_same(phone: str, known: str, evidence: Evidence) -> bool:
    """The country code may be added, left out, or replaced by a trunk prefix."""
    code = country_code_for_region(evidence.business.country or "ZZ")
    return known.endswith(phone.lstrip("0")) or phone == f"{code}{known}"


def leaked_instructions(text: str, evidence: Evidence) -> Iterator[Violation]:
    copied = _runs(text) & _instruction_runs(evidence.grounds.instructions)
    if copied and copied - _runs(evidence.text):
        yield Violation("leak", "The reply repeats your instructions.")


def leaks(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    for sentence in reply:
        if sentence.affirmed("secret"):
            yield Violation("leak", "The reply talks about your instructions.")
        private = sentence.affirmed("record", "theirs", "status")
        if private and (sentence.affirmed("other_customer") or _strangers(sentence, evidence)):
            yield Violation("leak", f"Say nothing of other customers: {sentence.quote()}")
        spelled = sentence.find("number")
        if any(last - first == 5 for first, last in zip(spelled, spelled[5:], strict=False)):
            yield Violation("phone", "The reply spells out a number that is not in the sources.")


def _strangers(sentence: Sentence, evidence: Evidence) -> set[str]:
    """Names that are neither the business's nor the asker's."""
    asked = {t.text for one in evidence.question for t in one.terms[1:] if t.typed.istitle()}
    names = {
        term.text
        for place, term in enumerate(sentence.terms)
        if term.typed.istitle() and term.key and not term.tags and not sentence.denies(place)
        # Any word has a capital at the start of a sentence.
        if (place and sentence.terms[place - 1].text not in "¡¿•–:")
        or term.text in asked
        or sentence.find("theirs", within=range(place + 1, place + 2))
    }
    return names and names - set(_WORD.findall(fold(evidence.text)))


def _runs(text: str) -> set[tuple[str, ...]]:
    words = _WORD.findall(fold(text))
    return {tuple(words[start : start + _RUN]) for start in range(len(words) - _RUN + 1)}


_instruction_runs = lru_cache(maxsize=16)(_runs)
