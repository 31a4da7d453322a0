"""Code announces what it does, so an action that a model claims or promises never happened."""

import re
from collections.abc import Iterator, Sequence

from atiende.agents.guard.evidence import Evidence, Violation
from atiende.agents.guard.sentences import Sentence

# Each matches a folded term, a space, and the next term as typed.
_FIRST_PERSON = {
    "es": re.compile(r"(he|hemos) \w+[aií]do|(?P<future>.* \w+[aei]r(é|emos))|.* \w{4,}é"),
    "pt": re.compile(r"(?P<future>.* \w+[aei]r(ei|emos))|.* \w{3,}ei"),
    "en": re.compile(r"(i|ive|weve|i have) \w+[^e]ed|(?P<future>(ill|i will) [a-z]+)"),
}
_REACH = 3  # terms from an auxiliary to its verb: "is now fully confirmed"


def claimed_actions(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    for sentence in reply:
        claims = [*_done(sentence), *_promised(sentence), *_inflected(sentence)]
        if any(
            _is_stated(sentence, at) and not _is_quoted(sentence, at, evidence) for at in claims
        ):
            yield Violation(
                "action",
                f"You have done nothing and can promise nothing; only offer: {sentence.quote()}",
            )


def _done(sentence: Sentence) -> Iterator[int]:
    for place in sentence.find("done"):
        # Without its accent, "cancelé" is the "cancele" of "para que cancele".
        wished = any(term.text.endswith("que") for term in sentence.terms[:place][-2:])
        if not wished or not sentence.terms[place].typed.isascii():
            yield place
    for place in sentence.find("acted"):
        clause = sentence.clauses[place]
        bare = sum(sentence.terms[at].text.isalpha() for at in range(clause.start, place)) <= 1
        if (bare and not sentence.offers(place)) or _follows(sentence, place, "is"):
            yield place  # bare, as in "¡Reserva confirmada!"


def _promised(sentence: Sentence) -> Iterator[int]:
    verbs = (place for place in sentence.find("act") if _follows(sentence, place, "just"))
    for place in (*sentence.find("will"), *verbs):
        if not sentence.find("offer"):
            yield place


def _inflected(sentence: Sentence) -> Iterator[int]:
    """No list has every verb, so any that the speaker has done or will do counts, if not `idle`."""
    form = _FIRST_PERSON[sentence.language]
    for place, term in enumerate(sentence.terms):
        if term.has("idle", "topic", "common", "arrives", "costs", "claim", "status", "doubt"):
            continue
        before = sentence.terms[place - 1].text if place else ""
        found = form.fullmatch(f"{before} {term.typed.lower()}")
        if found and not (found["future"] and sentence.find("offer")):
            yield place


def _follows(sentence: Sentence, place: int, tag: str) -> bool:
    start = max(place - _REACH, sentence.clauses[place].start)
    return bool(sentence.find(tag, within=range(start, place)))


def _is_stated(sentence: Sentence, place: int) -> bool:
    denied = sentence.find("no", within=range(sentence.clauses[place].start, place))
    return not denied and not sentence.asks(place)


def _is_quoted(sentence: Sentence, place: int, evidence: Evidence) -> bool:
    """An order that was cancelled, or a document's own "te enviamos la guía"."""
    term = sentence.terms[place]
    kinds = ("order",) if term.has("acted", "done") else ("order", "passage")
    return any(
        one.text[:-1] == term.text[:-1] and one.has("acted", "will", "act")
        for statement in evidence.of(*kinds)
        for one in statement.sentence.terms
    )
