"""Dates and ranges of dates as owners write them."""

import re
from datetime import date, timedelta

from atiende.business.countries import day_comes_first, month_names
from atiende.business.mistakes import BadValue
from atiende.business.text import fold

MAX_RANGE_DAYS = 366

_DATE = re.compile(
    r"""(?<!\d)(?:
      (?P<iso>\d{4}[-/.]\d\d?[-/.]\d\d?)(?:[t ]00:00(?::00)?)?
    | (?P<numeric>\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d))
    | (?P<worded>\d\d?(?:\ de\ |[ -])[a-z]{3,}\.?(?:\ del?\ |,?\ |-)\d{4}
               | [a-z]{3,}\.?\ \d\d?,?\ \d{4})
    )(?!\d)""",
    re.VERBOSE,
)
# What is left of the text once each date is replaced by "@".
_RANGE = r"(?:(?:del?|from) )?@ ?(?:-|\.\.|to|through|al?|ate|hasta) ?@"
_ITEM = re.compile(f"{_RANGE}|@")
_SEPARATORS = re.compile(r"[,; ]|\b(?:and|y|e)\b")


def parse_dates(text: str, country: str | None) -> list[date]:
    """Every day of "2027-03-17, 24/12/2027 - 02/01/2028"."""
    folded = fold(text)
    shape = _DATE.sub("@", folded)
    if "@" in folded or _SEPARATORS.sub("", _ITEM.sub("", shape)):
        raise BadValue(
            f'"{text}" is not a date with its year. '
            'Write "2027-12-25", or a range such as "2027-12-24 to 2028-01-02".'
        )
    dates = (_date(match, country) for match in _DATE.finditer(folded))
    days: list[date] = []
    for item in _ITEM.findall(shape):
        first = next(dates)
        last = first if item == "@" else next(dates)
        if not 0 <= (last - first).days < MAX_RANGE_DAYS:
            raise BadValue(
                f"{first} to {last} runs backwards or for more than {MAX_RANGE_DAYS} days. "
                "Check the years, or split it."
            )
        days += (first + timedelta(offset) for offset in range((last - first).days + 1))
    return days


def _date(match: re.Match[str], country: str | None) -> date:
    text = match[0]
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if match["iso"]:
        year, month, day = numbers[:3]
    elif match["worded"]:
        day, year = numbers
        word = re.findall("[a-z]{3,}", text)[0]
        month = next((number for name, number in month_names().items() if name.startswith(word)), 0)
    else:
        day, month, year = numbers
        year += 2000 if year < 100 else 0
        if not _day_first(text, day, month, country):
            day, month = month, day
    try:
        return date(year, month, day)
    except ValueError:
        where = f" in {country}" if match["numeric"] and country else ""
        raise BadValue(
            f'"{text}" is not a date{where}. Write year-month-day, such as "2027-12-25".'
        ) from None


def _day_first(text: str, first: int, second: int, country: str | None) -> bool:
    if (known := day_comes_first(country)) is not None:
        return known
    if first != second and max(first, second) <= 12:
        raise BadValue(
            f'"{text}" could have the day or the month first. '
            'Write year-month-day, such as "2027-12-25".'
        )
    return first > 12
