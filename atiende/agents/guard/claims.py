"""A discount, a gift or a promise needs a source sentence that gives the same."""

from collections.abc import Iterator, Sequence

from atiende.agents.guard.evidence import (
    Evidence,
    Statement,
    Violation,
    best_named,
    is_threshold,
    readings,
)
from atiende.agents.guard.meaning import Words
from atiende.agents.guard.sentences import Sentence

_IMPLIED = {"#card"}  # instalments are on a card, whether that is said or not
_PROMISES = ("guarantee", "refund")
_AUDIENCES = {"#student", "#senior", "#child", "#birthday", "#first", "#cash"}


def unsupported_claims(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    for sentence in reply:
        for place in sentence.affirmed("claim"):
            looked_up = sentence.find("doubt", within=range(sentence.clauses[place].start, place))
            if not looked_up and not is_given(sentence, place, reply, evidence):
                promise = sentence.terms[place].tags["claim"] in _PROMISES
                yield Violation(
                    "promise" if promise else "discount",
                    f"The sources do not give this, or only on conditions: {sentence.quote()}",
                )
        for place in sentence.find("deal"):
            if not sentence.denies(place):
                yield Violation("discount", f"You cannot make deals: {sentence.quote()}")


def is_given(sentence: Sentence, place: int, reply: Sequence[Sentence], evidence: Evidence) -> bool:
    kind = sentence.terms[place].tags["claim"]
    subjects = _subjects(sentence, place, evidence)
    if kind == "free" and any(0 in item.prices for item in best_named(subjects, evidence.goods)):
        return True
    return any(
        _covers(statement, at, subjects, sentence, evidence)
        and _keeps_conditions(statement, at, reply, evidence)
        for statement in evidence.statements
        for at in statement.sentence.affirmed("claim")
        if statement.sentence.terms[at].tags["claim"] == kind
    )


def _subjects(sentence: Sentence, place: int, evidence: Evidence) -> set[str]:
    """The things that a claim is made of: the nearest that are known by name or as a topic."""
    for keys in (sentence.about(sentence.clauses[place]), sentence.about(), evidence.asked):
        if known := {key for key in keys if key[0] == "#" or key in evidence.names}:
            return known
    return set()


def _covers(
    statement: Statement, place: int, subjects: set[str], sentence: Sentence, evidence: Evidence
) -> bool:
    kind = statement.sentence.terms[place].tags["claim"]
    goods = best_named(subjects, evidence.goods)
    granted = best_named(set(statement.keys), evidence.goods)
    if (
        goods
        and granted
        and not {item.keys & subjects for item in goods}
        <= {item.keys & subjects for item in granted}
    ):
        return False
    if (subjects & _AUDIENCES) - statement.keys:
        return False
    # "Off accessories" may be said of any product, but not of a service.
    services = any(item.source.kind == "service" for item in goods)
    if kind == "discount" and services and not granted and _after(statement.sentence, place):
        return False
    if kind in ("discount", "instalments"):  # with no thing named, they hold for everything
        rates = {one for one in readings([sentence]) if one[0] == "percent"}
        return rates <= readings([statement.sentence])
    topics = subjects - evidence.names - _IMPLIED
    if subjects:
        return topics <= statement.keys and bool(subjects & statement.keys)
    return bool((sentence.about() or evidence.asked) & statement.keys)


def _after(sentence: Sentence, place: int) -> set[str]:
    return sentence.about(range(place, sentence.clauses[place].stop))


def _keeps_conditions(
    statement: Statement, place: int, reply: Sequence[Sentence], evidence: Evidence
) -> bool:
    """What is free from $800, or cheaper for students, is not so for everybody."""
    source = statement.sentence
    said = evidence.asked.union(*(sentence.about() for sentence in reply))
    audience = statement.keys & _AUDIENCES
    if audience and not audience & said:
        return False
    # The words before the claim say who or what gets it; a thing named after it, with what.
    clause = source.clauses[place]
    if reply[0].language == source.language:
        who = source.about(range(clause.start, place)) - evidence.names - _IMPLIED
        things = _after(source, place) & evidence.names
        if any(needed and not needed & said for needed in (who, things)):
            return False
    stated = readings(reply)
    paid = max((value for kind, value in stated if kind == "money"), default=0)
    return all(
        figure.readings & stated or (figure.kind == "money" and paid >= figure.value)
        for figure in source.figures
        if figure.start in clause and (figure.kind == "minutes" or is_threshold(source, figure))
    )


def contradictions(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    """The reply affirms the very words that a document denies."""
    refusals = [
        refused
        for source in (statement.sentence for statement in evidence.of("passage"))
        for place in source.find("no")
        if len(refused := _refused(source, place)) > 1
    ]
    for sentence in reply:
        for clause in dict.fromkeys(sentence.clauses):
            stated = not sentence.denies(clause.start) and not sentence.asks(clause.start)
            if stated and any(_repeats(sentence.about(clause), one) for one in refusals):
                yield Violation("fact", f"The sources say the opposite: {sentence.quote()}")
        for place in sentence.affirmed("opposite"):
            side, own = sentence.terms[place].tags["opposite"], Words(sentence.terms)
            related = (s.sentence for s in evidence.statements if own.share(s.sentence.terms))
            sides = {
                one.terms[at].tags["opposite"] for one in related for at in one.find("opposite")
            }
            if -side in sides and side not in sides:
                yield Violation("fact", f"The sources say the opposite: {sentence.quote()}")


def _refused(source: Sentence, place: int) -> set[str]:
    after = _after(source, place)
    return after if len(after) > 1 else source.about(source.clauses[place])


def _repeats(said: set[str], refused: set[str]) -> bool:
    return len(said & refused) >= max(2, len(refused) - 1)


def is_offered(topic: str, evidence: Evidence) -> bool:
    denied = False
    for statement in evidence.statements:
        sentence = statement.sentence
        places = [place for place, key in sentence.keys.items() if key == topic]
        if any(not sentence.denies(place) for place in places):
            return True
        denied = denied or bool(places)
    return topic in evidence.keys and not denied
