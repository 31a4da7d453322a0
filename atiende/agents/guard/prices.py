"""A price must be in the business's currency and belong to the thing that it is said of."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from atiende.agents.guard.evidence import Evidence, Item, Violation, best_named, named
from atiende.agents.guard.figures import Figure
from atiende.agents.guard.sentences import Sentence

_FAMILIES = {
    "peso": {"ARS", "CLP", "COP", "CUP", "DOP", "MXN", "PHP", "UYU"},
    "dollar": {"AUD", "CAD", "NZD", "USD"},
}
_NO_DOLLAR_SIGN = {"EUR", "GBP", "PEN"}
_MOST = 4  # items, and quantities, tried in a sum
_CENT = Decimal("0.01")


def amounts(sentence: Sentence, evidence: Evidence) -> list[Figure]:
    """The figures that are money, with a currency or without."""
    return [figure for figure in sentence.figures if _is_money(figure, sentence, evidence)]


def _is_money(figure: Figure, sentence: Sentence, evidence: Evidence) -> bool:
    if figure.kind != "count":
        return figure.kind == "money"
    if sentence.find("costs", within=range(figure.start - 2, figure.start)):
        return figure.end not in sentence.keys and not sentence.find(
            "generic", within=range(figure.end, figure.end + 1)
        )
    if figure.readings & evidence.figures:
        return False
    known = figure.value > 12 and any(figure.value in item.prices for item in evidence.items)
    return known or figure.value >= 5000 or figure.value % 1 != 0


def wrong_prices(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    theirs = {f.value for sentence in evidence.question for f in sentence.figures}
    for index, sentence in enumerate(reply):
        for figure in amounts(sentence, evidence):
            if figure.value in theirs and sentence.denies(figure.start):
                continue  # turning the customer's own figure down
            said = sentence.quote(figure.start, figure.end)
            if not _in_currency(figure, evidence):
                yield Violation("price", f"{said} is not in {evidence.business.currency}.")
            elif not _Price(figure, reply, index, evidence).is_right():
                yield Violation("price", f"The sources do not give {said} as the price of that.")


def _in_currency(figure: Figure, evidence: Evidence) -> bool:
    own = evidence.business.currency
    if own in (None, figure.currency, *_FAMILIES.get(figure.currency, ())):
        return True
    if figure.currency == "sign" and (figure.kind == "count" or own not in _NO_DOLLAR_SIGN):
        return True
    quoted = (one for statement in evidence.statements for one in statement.sentence.figures)
    return any((one.value, one.currency) == (figure.value, figure.currency) for one in quoted)


class _Price:
    """One amount in a reply, and what it may be the price of."""

    def __init__(
        self, figure: Figure, reply: Sequence[Sentence], index: int, evidence: Evidence
    ) -> None:
        self.figure, self.reply, self.evidence = figure, reply, evidence
        self.sentence = sentence = reply[index]
        self.others = [one for one in amounts(sentence, evidence) if one != figure]
        start = max((one.end for one in self.others if one.start < figure.start), default=0)
        end = min((f.start for f in self.others if f.start > figure.start), default=None)
        clause = sentence.clauses[figure.start]
        self.near = range(max(start, clause.start), min(end or clause.stop, clause.stop))
        self.lead = range(start, figure.start)
        scopes = [
            sentence.about(range(self.near.start, figure.start)),
            sentence.about(self.near),
            sentence.about(self.lead),
            sentence.about(range(figure.start)),
            *(earlier.about() for earlier in reversed(reply[max(index - 3, 0) : index])),
            evidence.asked,
            sentence.about(),
        ]
        self.items = self._without_modifiers(named(scopes, evidence.items))

    def is_right(self) -> bool:
        if not self.items and self._of_something_unknown():
            return False
        items = self.items or self.evidence.items
        if any(self._is_listed(item) for item in items) and not self._must_be_a_sum():
            return True
        value = self.figure.value
        return value in self._sums() or any(abs(value - one) < _CENT for one in self._shares(items))

    def _is_listed(self, item: Item) -> bool:
        conditional = self.sentence.find("threshold")
        return self.figure.value in (item.prices | item.thresholds if conditional else item.prices)

    def _without_modifiers(self, items: list[Item]) -> list[Item]:
        """In "la clase privada de salsa", the salsa is not what is being priced."""
        terms, dropped = self.sentence.terms, set()
        for (first, head), (second, key) in pairwise(self.sentence.keys.items()):
            if second - first > 2 or (second - first == 2 and terms[first + 1].text != "de"):
                continue
            if any(head in item.keys for item in items):
                dropped |= {item for item in items if key in item.keys and head not in item.keys}
        return [item for item in items if item not in dropped] or items

    def _of_something_unknown(self) -> bool:
        """The customer named something that no source has, and the reply prices it."""
        if self.sentence.language != self.evidence.business.language:
            return False  # it may be a translation
        return bool((self.sentence.about(self.near) & self.evidence.asked) - self.evidence.keys)

    def _must_be_a_sum(self) -> bool:
        sentence = self.sentence
        if self.others or sentence.find("each"):
            return False
        if sentence.find("total") and self._quantities():
            return True
        # "A y B cuestan $5" says it of both.
        joint = self.near.start
        if not sentence.terms[joint].has("and") or not sentence.about(self.near):
            return False
        before = best_named(sentence.about(range(joint - 2, joint)), self.evidence.goods)
        return bool(before) and not any(self._is_listed(item) for item in before)

    def _quantities(self) -> list[Decimal]:
        stated = (
            figure.value
            for sentence in (self.sentence, *self.evidence.question, *self.reply)
            for figure in sentence.figures
            if figure.kind in ("count", "times") and 1 < figure.value <= 100
        )
        return list(dict.fromkeys(stated))[:_MOST]

    def _sums(self) -> set[Decimal]:
        """What the things under discussion can add up to, with one of those named here."""
        spoken = [
            item
            for sentence in (*self.reply, *self.evidence.question)
            for clause in dict.fromkeys(sentence.clauses)
            for item in best_named(sentence.about(clause), self.evidence.items)
        ]
        quantities = [Decimal(1), *self._quantities()]
        sums: set[Decimal] = set()
        for first in (self.items or spoken)[:_MOST]:
            totals = {price * count for price in first.prices for count in quantities}
            for item in [one for one in dict.fromkeys(spoken) if one is not first][: _MOST - 1]:
                extras = {price * n for price in sorted(item.prices)[:2] for n in quantities}
                totals |= {total + extra for total in totals for extra in extras}
            sums |= totals - first.prices
        return sums

    def _shares(self, items: Sequence[Item]) -> Iterator[Decimal]:
        """An instalment, or what a percentage takes or leaves. Other rules vouch for those."""
        split = self.sentence.find("each", "times", "claim")
        rates = {
            f.value for sentence in self.reply for f in sentence.figures if f.kind == "percent"
        }
        for price in (price for item in items for price in item.prices):
            yield from (price / count for count in (self._quantities() if split else ()))
            yield from (price * part / 100 for rate in rates for part in (rate, 100 - rate))
