"""Weekdays, opening periods and class sessions, written in Spanish, Portuguese or English."""

import re
from datetime import time
from typing import NamedTuple

from atiende.business.mistakes import BadValue
from atiende.business.model import DAY, Period, Session
from atiende.business.text import fold

NOON = DAY // 2
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

# In the plural, so that the singular and every short form are prefixes.
_DAY_NAMES = (
    ("mondays", "lunes", "segundas"),
    ("tuesdays", "martes", "tercas"),
    ("wednesdays", "weds", "miercoles", "quartas"),
    ("thursdays", "jueves", "quintas"),
    ("fridays", "viernes", "sextas"),
    ("saturdays", "sabados"),
    ("sundays", "domingos"),
)
_DAY_GROUPS = {
    "mon-sun": "daily|every ?day|todos l?os dias|diario|diariamente",
    "mon-fri": r"weekdays|entre semana|dias uteis|\b(?:l(?: ?- ?| a )v|m ?- ?f)\b",
    "sat-sun": "weekends?|fi(?:n|nes|m|ns) de semana",
}
_CLOSED = re.compile("closed|cerrad[oa]|fechad[oa]|off|no|nao|none|false|-")
_ALL_DAY = re.compile("24 ?(?:h|hs|hrs|horas|hours)|all day|todo el dia|o dia todo")
_AND = re.compile(r" ?(?:[,;/&]|\b(?:and|y|e)\b) ?")
_TO = re.compile(r" ?- ?| (?:to|through|thru|a las?|al?|as|ate|hasta) ")
_FROM = re.compile("^(?:de|das?|desde|from|los|every) ")
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:[:.h]?(?P<minute>[0-5]\d)(?::00)?)? ?(?:(?P<half>[ap])\.? ?m\.?|hr?s?\.?)?"
)
_SESSION = re.compile(r"(?P<days>\D*?)(?: ?\b(?:at|a las?|as))?:? ?(?P<clock>\d.*)")


class _Clock(NamedTuple):
    minute: int
    loose: bool  # "5" or "5:00", which may be in the afternoon; "05:00" and "5am" are not


def parse_days(text: str) -> list[int]:
    """The weekdays of "mon-fri", "Sábado y domingo" or "sex a seg". Monday is 0."""
    folded = re.sub(r"[- ]feiras?|\.", "", fold(text))
    for span, words in _DAY_GROUPS.items():
        folded = re.sub(words, span, folded)
    days: list[int] = []
    for part in filter(None, _AND.split(folded)):
        ends = [_weekday(word) for word in _TO.split(_FROM.sub("", part))]
        if len(ends) == 2:
            days += ((ends[0] + step) % 7 for step in range((ends[1] - ends[0]) % 7 + 1))
        else:
            days += ends  # "mon-wed-fri" is a list
    if not days:
        raise BadValue('A day is missing. Write one such as "mon" or "mon-fri".')
    return list(dict.fromkeys(days))


def parse_periods(text: str) -> list[Period]:
    """The periods of "09:00-13:00, 2pm to 9pm". "closed" has none."""
    folded = fold(text)
    if _CLOSED.fullmatch(folded):
        return []
    if _ALL_DAY.fullmatch(folded):
        return [Period(0, DAY)]
    return [_period(part) for part in _AND.split(folded) if part]


def parse_sessions(text: str) -> list[Session]:
    """The sessions of "tue 19:00", "martes y jueves 7pm" or "sat 10:00, 12:00, sun 11:00"."""
    sessions: list[Session] = []
    days: list[int] = []
    waiting: list[int] = []  # days whose time is still to come
    for part in filter(None, _AND.split(fold(text))):
        match = _SESSION.fullmatch(part)
        if not match:
            waiting += parse_days(part)
            continue
        waiting += parse_days(match["days"]) if match["days"] else []
        days, waiting = waiting or days, []
        if not days:
            break
        clock = _clock(match["clock"])
        _refuse_small_hours(clock)
        if clock.minute == DAY:
            raise BadValue(f'"{text}" starts on the next day. Write that day and 00:00.')
        sessions += (Session(day, time(*divmod(clock.minute, 60))) for day in days)
    if waiting or not sessions:
        raise BadValue(f'"{text}" needs a day and a time, such as "tue 19:00".')
    return sessions


def show_clock(minute: int) -> str:
    return f"{minute % DAY // 60:02}:{minute % 60:02}"


def _weekday(word: str) -> int:
    days = [day for day, names in enumerate(_DAY_NAMES) if any(n.startswith(word) for n in names)]
    if len(word) < 2 or len(days) != 1:
        raise BadValue(f'"{word}" is not a day. Write one such as "mon", "lunes" or "seg-sex".')
    return days[0]


def _period(text: str) -> Period:
    ends = _TO.split(_FROM.sub("", text))
    if len(ends) != 2:
        raise BadValue(f'"{text}" is not a period. Write one such as "09:00-13:00", or "closed".')
    opens, closes = map(_clock, ends)
    start, end = opens.minute % DAY, closes.minute
    if opens.loose and "p" in ends[1] and start + NOON < end:
        start += NOON  # "2-6pm"
    if closes.loose and end <= start < end + NOON:
        raise BadValue(
            f'"{text}" could end at {show_clock(end + NOON)} or on the next day. Write '
            f'"{show_clock(start)}-{show_clock(end + NOON)}", or add "am" to the end.'
        )
    if (closes.loose and start < end < NOON) or (end < start < NOON and "a" in ends[1]):
        _refuse_small_hours(opens)  # "2-6", "6-2am"
    if start == end != 0:
        raise BadValue(f'"{text}" ends as it starts. For the whole day, write "00:00-24:00".')
    return Period(start, end if end > start else end + DAY)


def _clock(text: str) -> _Clock:
    if re.fullmatch(r"noon|mediodia|12(?::00)? ?m\.?", text):  # "12 m." is noon in Colombia
        return _Clock(NOON, loose=False)
    if text in ("midnight", "medianoche"):
        return _Clock(DAY, loose=False)
    if match := _CLOCK.fullmatch(text):
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        if match["half"] and hour <= 12:
            return _Clock((hour % 12) * 60 + minute + (NOON if match["half"] == "p" else 0), False)
        if hour * 60 + minute <= DAY and match["half"] != "a":
            loose = hour <= 12 and not text.startswith("0") and "h" not in text
            return _Clock(hour * 60 + minute, loose)
    raise BadValue(f'"{text}" is not a time. Write one such as "09:00" or "7pm".')


def _refuse_small_hours(clock: _Clock) -> None:
    """Whoever writes "5:00" more likely means the afternoon, but may not."""
    if clock.loose and clock.minute < 7 * 60:
        early, late = show_clock(clock.minute), show_clock(clock.minute + NOON)
        raise BadValue(f'The time could be morning or afternoon. Write "{early}" or "{late}".')
