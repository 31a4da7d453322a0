"""Every figure needs a source; stock and orders must be as their sources give them."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from atiende.agents.guard.evidence import Evidence, Item, Violation, named, readings
from atiende.agents.guard.figures import Figure
from atiende.agents.guard.prices import amounts
from atiende.agents.guard.sentences import Sentence
from atiende.business.model import DAY

_YEAR = 365 * DAY


def unsourced_figures(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    theirs = readings(evidence.question)
    for sentence in reply:
        money = amounts(sentence, evidence)
        for figure in sentence.figures:
            if figure in money or _is_sourced(figure, sentence, evidence):
                continue
            if figure.readings & theirs and _may_repeat(figure, sentence, reply, evidence):
                continue
            rule = "discount" if figure.kind in ("percent", "times") else "figure"
            yield Violation(rule, f"No source gives {sentence.quote(figure.start, figure.end)}.")


def _is_sourced(figure: Figure, sentence: Sentence, evidence: Evidence) -> bool:
    known = evidence.figures
    if figure.kind == "times":  # "up to 3" allows 2
        return any(kind == "times" and figure.value <= most for kind, most in known)
    if figure.kind == "minutes" and figure.value < DAY and not figure.other:
        goods = named(
            [sentence.about(sentence.clauses[figure.start]), evidence.asked], evidence.goods
        )
        services = [item.source for item in goods if item.source.kind == "service"]
        if services:  # not another service's length
            about = [s for s in evidence.statements if s.source in services or not s.source.names]
            known = readings(statement.sentence for statement in about)
    elif figure.kind == "minutes" and not figure.other:  # not another policy's term
        known = _terms_of(sentence.about(sentence.clauses[figure.start]), evidence) or known
    if figure.kind == "count" and (labelled := _labelled(sentence, figure.start, evidence)):
        known = labelled
    if figure.kind == "count":
        return any(one in known for one in _loosely(figure.value)) or _counts_a_list(
            figure, sentence
        )
    return bool(figure.readings & known)


def _terms_of(keys: set[str], evidence: Evidence) -> set[tuple[str, Decimal]]:
    """The days and months that the sources give for something."""
    given = readings(one.sentence for one in evidence.statements if one.keys & keys)
    return {(kind, value) for kind, value in given if kind == "minutes" and value >= DAY}


def _labelled(sentence: Sentence, place: int, evidence: Evidence) -> set[tuple[str, Decimal]]:
    """The figures of the facts in which the same word comes before a number: "Olmo 18"."""
    label = sentence.keys.get(place - 1)
    return readings(
        one.sentence
        for one in evidence.of("fact", "passage")
        if label and any(one.sentence.keys.get(f.start - 1) == label for f in one.sentence.figures)
    )


def _loosely(count: Decimal) -> list[tuple[str, Decimal]]:
    """A bare figure may be an age or an hour with its unit left out."""
    hours = [("clock", count * 60), ("clock", count * 60 + 720)]
    return [("count", count), ("minutes", count * _YEAR), *hours]


def _counts_a_list(figure: Figure, sentence: Sentence) -> bool:
    """As in "we have two sizes:" and "las dos"."""
    spelled = sentence.terms[figure.start].has("number") and figure.value <= 4
    listed = any(term.text == ":" for term in sentence.terms[figure.end :])
    return spelled and (
        listed or sentence.terms[figure.start - 1].text in ("las", "los", "as", "os")
    )


def _may_repeat(
    figure: Figure, sentence: Sentence, reply: Sequence[Sentence], evidence: Evidence
) -> bool:
    """The customer's figure is no evidence, but it can be denied, multiplied or offered."""
    place = figure.start
    if sentence.denies(place) or sentence.asks(place) or sentence.find("offer", "closed"):
        return True
    if figure.kind == "clock":
        periods = (period for day in evidence.business.hours for period in day)
        inside = any(a <= value < b for a, b in periods for _, value in figure.readings)
        return inside and bool(sentence.find("open"))
    if figure.kind == "minutes" and figure.value >= _YEAR:
        return not sentence.find("claim")  # somebody's age
    return figure.kind == "count" and any(amounts(one, evidence) for one in reply)


def wrong_stock(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    for sentence in reply:
        for place in sentence.find("in_stock", "sold_out", "we_have", "room"):
            if sentence.asks(place) or sentence.find("doubt", "offer", within=range(place)):
                continue
            clause = sentence.clauses[place]
            goods = named(
                [sentence.about(clause), sentence.about(), evidence.asked], evidence.goods
            )
            products = [item for item in goods if item.source.kind == "product"]
            if _claims_free_time(sentence, place, products) and not evidence.of("tool"):
                yield Violation("availability", f"You cannot see free times: {sentence.quote()}")
            elif products and not any(_stock_fits(sentence, place, item) for item in products):
                yield Violation("stock", f"The sources do not give this stock: {sentence.quote()}")


def uncounted_stock(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    for sentence in reply:
        if sentence.affirmed("counted") and not sentence.find("doubt"):
            goods = named([sentence.about(), evidence.asked], evidence.goods)
            if not goods and sentence.language != evidence.business.language:
                goods = evidence.goods  # its name may be a translation
            if not any(item.source.stock for item in goods):
                yield Violation("stock", f"The sources give no stock for it: {sentence.quote()}")


def _claims_free_time(sentence: Sentence, place: int, products: Sequence[Item]) -> bool:
    term = sentence.terms[place]
    if sentence.denies(place) or sentence.find("threshold"):
        return False
    timed = sentence.find("soon", "weekday") or any(f.kind == "clock" for f in sentence.figures)
    if term.has("room"):  # "12 cupos" is the size of a class, until it is said of a day
        counted = any(abs(f.start - place) <= 2 and f.kind == "count" for f in sentence.figures)
        left = sentence.find("in_stock", "soon") or sentence.terms[0].text.startswith("queda")
        return bool(left) or not counted
    return term.has("in_stock") and not products and bool(timed)


def _stock_fits(sentence: Sentence, place: int, item: Item) -> bool:
    term, stock, clause = sentence.terms[place], item.source.stock, sentence.clauses[place]
    if term.has("we_have"):
        keys = sentence.about(range(place, clause.stop))
        if sentence.find("sold_out") or (keys and not keys & item.keys):
            return True
        if sentence.denies(place) and not (keys and keys <= item.keys):
            return True  # it may deny only a size or a colour
    own = {figure.value for figure in sentence.figures if figure.start in clause}
    if term.has("sold_out") != sentence.denies(place):
        return stock == 0 or bool(own and stock and max(own) > stock)
    counts = [
        figure.value
        for figure in sentence.figures
        if figure.kind == "count" and figure.start in clause and abs(figure.start - place) <= 2
        if str(figure.value.to_integral_value()) not in item.source.title
    ]
    return stock != 0 and all(count == stock for count in counts)


def wrong_orders(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    """A status, or a day of arrival, must be that of the order that it is said of."""
    orders = evidence.of("order", "tool")
    meant = [statement.source for statement in orders]
    for sentence in (*evidence.question, *reply):
        numbers = {one for one in readings([sentence]) if one[0] == "count" and one[1] > 31}
        meant = [s.source for s in orders if numbers & readings([s.sentence])] or meant
        if any(sentence is asked for asked in evidence.question):
            continue
        known = [s.sentence for s in orders if s.source in meant]
        if not sentence.find("status"):
            known += [statement.sentence for statement in evidence.of("passage")]
        for tag in ("status", *(("soon", "weekday") if sentence.find("arrives") else ())):
            given = {one.terms[at].tags[tag] for one in known for at in one.find(tag)}
            if any(sentence.terms[at].tags[tag] not in given for at in sentence.affirmed(tag)):
                yield Violation("order", f"No order of theirs says so: {sentence.quote()}")
