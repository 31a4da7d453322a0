"""A yes makes the customer's words the reply's own, so they are checked as if it had said them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from atiende.agents.guard.claims import is_given, is_offered
from atiende.agents.guard.evidence import Evidence, Violation, readings
from atiende.agents.guard.facts import wrong_stock
from atiende.agents.guard.prices import amounts, wrong_prices
from atiende.agents.guard.schedule import wrong_schedule
from atiende.agents.guard.sentences import Sentence
from atiende.agents.guard.support import content, unsupported


def false_assent(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    # To "would you take 30?", anything short of a no or of the real price is a yes.
    bids = [s for s in evidence.question if any(s.asks(f.start) for f in amounts(s, evidence))]
    if not (bids or any(map(_agrees, reply[:2]))) or any(map(_objects, reply)):
        return
    stated = [_as_statement(sentence) for sentence in evidence.question]
    if _is_false(stated, reply, evidence):
        yield Violation("agreement", "The reply agrees to something that the sources do not give.")


def _agrees(sentence: Sentence) -> bool:
    """The yes stands alone in its clause, unlike the "si" of "si quieres"."""
    for place in sentence.find("yes"):
        words = sum(sentence.terms[at].text[0].isalpha() for at in sentence.clauses[place])
        if words <= 3 or sentence.terms[place].typed.lower() in ("sí", "sim", "yes"):
            return True
    return False


def _objects(sentence: Sentence) -> bool:
    return bool(sentence.find("no", "closed", "sold_out", "doubt")) or any(
        sentence.terms[place].text in ("pero", "mas", "but") for place in sentence.find("but")
    )


def _as_statement(question: Sentence) -> Sentence:
    kept = (t for t in question.terms if t.text not in "¿?" and not t.has("no", "offer"))
    turned = (replace(t, tags={"we_have": True}) if t.has("you_have") else t for t in kept)
    return replace(question, terms=tuple(turned))


def _is_false(stated: list[Sentence], reply: Sequence[Sentence], evidence: Evidence) -> bool:
    is_bare = not any(content(one) or one.figures for one in reply if not one.asks(0))
    if is_bare and any(unsupported(stated, evidence)):
        return True
    priced = any(amounts(sentence, evidence) for sentence in reply)
    if not priced and any(wrong_prices(stated, evidence)):
        return True
    if not any(one.find("weekday") for one in reply) and any(wrong_schedule(stated, evidence)):
        return True
    if not any(one.find("offer") for one in reply) and any(wrong_stock(stated, evidence)):
        return True
    rates = {one for one in readings(stated) if one[0] in ("percent", "times")}
    if rates - evidence.figures and not any(kind == "times" for kind, _ in readings(reply)):
        return True
    # What the reply says again in its own words has been checked there.
    repeated = {one.terms[at].tags["claim"] for one in reply for at in one.find("claim")}
    spoken = {key for sentence in reply for key in sentence.about()}
    for sentence in stated:
        for place in sentence.find("claim"):
            kind = sentence.terms[place].tags["claim"]
            if kind not in repeated and not is_given(sentence, place, [*stated, *reply], evidence):
                return True
        topics = {sentence.keys[place] for place in sentence.find("topic")}
        if not sentence.find("we_have"):  # then only a topic that a source denies is wrong
            topics &= evidence.keys
        if any(not is_offered(topic, evidence) for topic in topics - spoken):
            return True
    return False
