"""Reads figures, in digits or in words, with their units: "noventa mil", "7 pm", "1 kg"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from atiende.agents.guard.lexicon import Term

_CLOCK = re.compile(r"(\d\d?)[:h](\d\d)")
_DECIMALS = re.compile(r"(.*)[.,](\d\d?)")
_UNITS = ("minutes", "grams", "millilitres")
_NOTHING = Term("", "", {})
_NOON = 720


@dataclass(frozen=True, slots=True)
class Figure:
    kind: str  # money, percent, clock, date, times, count, or one of _UNITS
    value: Decimal  # a clock's is in minutes from midnight; a date's is 100 * month + day
    start: int  # among the sentence's terms
    end: int
    currency: str = "sign"
    other: tuple[str, Decimal] | None = None  # a second reading: "at 7" may be 19:00

    @property
    def readings(self) -> set[tuple[str, Decimal]]:
        return {(self.kind, self.value), *([self.other] if self.other else [])}


def read_figures(terms: Sequence[Term]) -> list[Figure]:
    padded = [*terms, *[_NOTHING] * 4]  # so that a look past either end finds nothing
    figures, at = [], 0
    while at < len(terms):
        figure = _figure(padded, at)
        at = figure.end if figure else at + 1
        figures += [figure] if figure else []
    # In "2 to 4 days" and "6-11 pm", the first figure takes its unit from the second.
    for place in range(len(figures) - 1, 0, -1):
        first, second = figures[place - 1], figures[place]
        joined = second.start - first.end <= 1 and _joins(padded[first.end])
        if joined and first.kind == "count" and second.kind not in ("count", "money", "date"):
            figures[place - 1] = _borrow(first, second, padded)
    return figures


def _joins(term: Term) -> bool:
    return term.has("through", "and", "at") or term.text in ("o", "ou", "or")


def _borrow(first: Figure, second: Figure, terms: Sequence[Term]) -> Figure:
    if second.kind == "minutes" and second.other:  # "de 10 a 13 h"
        size = first.value * 60
        return replace(first, kind="minutes", value=size, other=("clock", size))
    if second.kind == "clock":
        return _clock(first.value * 60, terms, first.start, first.end)
    size = terms[second.end - 1].tags.get(second.kind, 1)
    return replace(first, kind=second.kind, value=first.value * size, other=("count", first.value))


def _figure(terms: Sequence[Term], start: int) -> Figure | None:
    term = terms[start]
    for tag, kind in (("lasting", "minutes"), ("clock", "clock"), ("rate", "percent")):
        if tag in term.tags:
            return Figure(kind, Decimal(term.tags[tag]), start, start + 1)
    if found := _CLOCK.fullmatch(term.text):
        minutes = Decimal(int(found[1]) * 60 + int(found[2]))
        clock = _clock(minutes, terms, start, start + 1)
        return replace(clock, other=("minutes", minutes)) if "h" in term.text else clock
    value, end = _number(terms, start)
    if end == start:
        return None
    if term.has("one") and end == start + 1:  # far more often an article
        hour = terms[start - 1].has("at") and term.text not in ("a", "an", "um", "un")
        priced = terms[end].has("currency") and terms[end].text.isalpha()  # not "a $15 fee"
        if not (hour or priced or terms[end].has(*_UNITS)) or terms[start - 1].has("each"):
            return None
    return _money(value, terms, start, end) or _measured(value, terms, start, end)


def _money(value: Decimal, terms: Sequence[Term], start: int, end: int) -> Figure | None:
    before = terms[start - 1].tags.get("currency")
    unit = end + (terms[end].text == "de")  # "un millón de pesos"
    after = terms[unit].tags.get("currency")
    if after and not terms[unit].text.isalpha() and terms[unit + 1].text[:1].isdigit():
        after = None  # the sign is the next figure's
    if not (before or after):
        return None
    end = unit + 1 if after else end
    if terms[end].text in ("con", "com", "e", "and"):
        cents, last = _number(terms, end + 1)
        if terms[last].has("cents") or (
            terms[end].text == "con" and 0 < cents < 100 and not terms[last].text.isalnum()
        ):
            value, end = value + cents / 100, last + 1
    return Figure("money", value, start - bool(before), end, str(after or before))


def _measured(value: Decimal, terms: Sequence[Term], start: int, end: int) -> Figure:
    before, after = terms[start - 1], terms[end]
    for tag in ("percent", "times"):
        if after.has(tag):
            return Figure(tag, value, start, end + 1)
    if after.tags.get("claim") == "instalments":
        return Figure("times", value, start, end)
    for unit in _UNITS:
        if size := after.tags.get(unit):
            hour = ("clock", value * 60) if size == 60 and _may_be_hour(before, after) else None
            extra = terms[end + 1].tags.get("past", 0) * size // 60  # "y media" of the unit
            return Figure(unit, value * size + extra, start, end + 1 + bool(extra), other=hour)
    month = terms[end + (after.text in ("de", "of"))].tags.get("month") or before.tags.get("month")
    if month and value <= 31:
        return Figure("date", 100 * month + value, start, end)
    if value <= 24 and (before.has("at") or after.has("meridiem", "past")):
        return _clock(value * 60 + after.tags.get("past", 0), terms, start, end + after.has("past"))
    return Figure("count", value, start, end)


def _may_be_hour(before: Term, unit: Term) -> bool:
    return before.has("at") or len(unit.text) <= 3


def _clock(minutes: Decimal, terms: Sequence[Term], start: int, end: int) -> Figure:
    if half := terms[end].tags.get("meridiem"):
        return Figure("clock", minutes % _NOON + _NOON * (half == "pm"), start, end + 1)
    open_ended = minutes < _NOON and not terms[start].text.startswith("0")
    later = ("clock", minutes + _NOON) if open_ended else None
    return Figure("clock", minutes, start, end + (terms[end].text == "h"), other=later)


def _number(terms: Sequence[Term], at: int) -> tuple[Decimal, int]:
    """The number that starts at a term, and where it ends."""
    total = part = Decimal(0)
    start, room = at, 1000  # a word adds to a number only if it is smaller than the last one
    if terms[at].text[:1].isdigit():
        part, room, at = _digits(terms[at].text), 0, at + 1
    while True:
        skip = at > start and terms[at].has("and") and terms[at].text != "+"
        term = terms[at + skip]
        value = term.tags.get("number", 1 if term.has("one") else None)
        if term.has("scale") and not skip and (at > start or term.text != "k"):
            scale = term.tags["scale"]
            part, room = (part or 1) * Decimal(scale), scale
            if scale > 100:
                total, part = total + part, Decimal(0)
        elif value is not None and value < room and (at == start or term.text not in ("a", "an")):
            part, room = part + value, 100 if value >= 100 else 10 if value >= 20 else 0
        else:
            return total + part, at
        at += 1 + skip


def _digits(text: str) -> Decimal:
    """A mark before three digits separates thousands in every language; any other, decimals."""
    found = _DECIMALS.fullmatch(text)
    whole, cents = found.groups() if found else (text, "0")
    return Decimal(re.sub(r"\D", "", whole)[:20] + "." + cents)
