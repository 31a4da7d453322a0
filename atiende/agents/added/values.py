"""From a customer's or a model's words to a parameter's value. In doubt there is none."""

import re
from datetime import date, datetime, time
from decimal import Decimal
from typing import get_args

from pydantic.fields import FieldInfo

from atiende.agents.added.agent import options_of, question_for
from atiende.agents.added.numbers import Number, numbers_in, words_of
from atiende.agents.turn import Turn
from atiende.language.tokens import fold
from atiende.language.vocabulary import vocabulary

NEGATIONS = {"no", "nao", "not", "dont", "nunca", "never", "ningun", "nenhum", "sin", "sem", "ni"}
_UNITS = {
    word: row.split()[0]
    for row in (
        "minute minutes min minuto minutos",
        "hour hours h hora horas",
        "day days dia dias",
        "night nights noche noches noite noites",
        "week weeks semana semanas",
        "fortnight quincena quincenas quinzena quinzenas",
        "month months mes meses",
        "year years ano anos age edad idade",
        "gram grams g gr gramo gramos grama gramas",
        "kilo kilos kg quilo quilos kilogramos kilograms",
        "pound pounds lb lbs libra libras",
        "ton tons tonelada toneladas",
        "metre metres meter meters m metro metros",
        "cm centimetros",
        "km kilometros",
        "litre litres liter liters litro litros",
        "gallon gallons galon galones",
        "dozen dozens docena docenas duzia duzias",
        "pair pairs par pares couple",
        "palo palos",
        "percent % porcentaje",
    )
    for word in row.split()
}
# With one of these, the number is a part of something else: a fraction, a time, a bound.
_NOT_PLAIN = re.compile(
    r"\b(?:medi[oa]|mei[oa]|half|mitad|pico|(?:mas|menos|mais) de|(?:more|less) than)\b"
    r"|\d[/:]\d|\d ?[ap]\.?m\b|\b(?:el|dia|las|the) \d|\d(?:st|nd|rd|th)\b"
)
# "Dos días más" and "en 3 días" give no new length.
_RELATIVE = re.compile(r"\b(?:mas|menos|mais|more|less|extra|(?:en|in|em) \d+|dentro de)\b")
# The reader makes a range of "desde el viernes", but here it is the day itself.
_FROM = re.compile(r"\b(?:desde|a partir d(?:el?|o|a))\b", re.IGNORECASE)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d\S*)?|\d\d:\d\d(?::\d\d)?")
_INSTEAD = re.compile(r"\b(?:en (?:vez|lugar) del?|em vez d[eoa]|instead of|rather than)\b")


def is_of(field: FieldInfo, *kinds: type) -> bool:
    return any(kind in kinds for kind in (field.annotation, *get_args(field.annotation)))


def convert(turn: Turn, name: str, field: FieldInfo, text: str) -> str | None:
    """The value as pydantic reads it."""
    if options := options_of(field):
        return text if text in options else named_option(field, text)
    if is_of(field, str):
        return text
    if is_of(field, bool):
        return _yes_or_no(turn, text)
    if is_of(field, int, float, Decimal):
        return _number(turn, _units_of(name, field), text)
    if is_of(field, date, datetime, time):
        return text if _ISO.fullmatch(text) else _moment(turn, field, text)
    return text


def named_option(field: FieldInfo, text: str) -> str | None:
    """The one value of a `Literal` that is named and not refused."""
    clauses = re.split(
        r"[,.;!?] |\b(?:sino|pero|but|mas|mejor)\b", _INSTEAD.sub(", no", fold(text))
    )
    named = {
        option
        for option in options_of(field)
        for clause in clauses
        if (found := re.search(rf"(?<!\w){re.escape(fold(option))}(?:e?s)?(?!\w)", clause))
        if NEGATIONS.isdisjoint(words_of(clause[: found.start()].replace("'", ""))[-4:])
        if words_of(clause[found.end() :]) not in (["no"], ["nao"])
    }
    return named.pop() if len(named) == 1 else None


def measured(turn: Turn, name: str, field: FieldInfo, text: str) -> str | None:
    """A number that comes with the parameter's own unit, as "4 días" does."""
    own = _units_of(name, field)
    found = [
        one
        for one in _numbers(turn, text)
        if _UNITS.get(one.after) in own and one.before not in NEGATIONS
    ]
    is_plain = not _NOT_PLAIN.search(fold(text)) and not _RELATIVE.search(fold(text))
    if len(found) != 1 or not is_plain or found[0].value is None:
        return None
    return f"{found[0].value.normalize():f}"


def _numbers(turn: Turn, text: str) -> list[Number]:
    return list(numbers_in(text, turn.speaker.language, turn.business.country))


def _units_of(name: str, field: FieldInfo) -> set[str]:
    """The first in each of its name, description and questions: "kilos al mes" are no months."""
    asked = question_for(field) or ""
    texts = [
        name,
        field.description or "",
        *([asked] if isinstance(asked, str) else asked.values()),
    ]
    units = ([_UNITS[word] for word in words_of(text) if word in _UNITS] for text in texts)
    return {found[0] for found in units if found}


def _number(turn: Turn, own: set[str], text: str) -> str | None:
    words, tags = words_of(text), vocabulary(turn.speaker.language).tags
    found = [
        one
        for one in _numbers(turn, text)
        if not one.is_article or len(words) == 1 or _UNITS.get(one.after) in own
    ]
    is_date = any(len(word) > 3 and "month" in tags.get(word, {}) for word in words)
    if len(found) != 1 or is_date or _NOT_PLAIN.search(fold(text)):
        return None
    value, before, after, _ = found[0]
    if value is None or NEGATIONS & {before, after} or _UNITS.get(after) not in (None, *own):
        return None
    return f"{value.normalize():f}"


def _yes_or_no(turn: Turn, text: str) -> str | None:
    if text.lower() in ("true", "false", "yes", "no"):
        return text.lower()
    reading = turn.context.reader.read([text], turn.cue)
    intents = {command.intent for command in reading.commands} - {"thanks"}
    if intents == {"yes"} and not reading.hedged:
        return "yes"
    return "no" if reading.sure and intents in ({"no"}, {"drop"}) else None


def _moment(turn: Turn, field: FieldInfo, text: str) -> str | None:
    found = turn.context.reader.read_when(_FROM.sub("", text), turn.cue)
    clause = words_of(text.rpartition(",")[2])
    if len(found) != 1 or found[0].last_day or found[0].rival_day or NEGATIONS & {*clause}:
        return None
    day, times = found[0].day, found[0].times
    if is_of(field, date):
        return day.isoformat() if day else None
    if len(times) != 1:
        return None
    if is_of(field, time):
        return times[0].isoformat()
    return datetime.combine(day, times[0], turn.zone).isoformat() if day else None
