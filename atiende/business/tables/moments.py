"""When a booking starts, from one column or from two."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import partial
from typing import NamedTuple

from atiende.business.dates import parse_dates
from atiende.business.mistakes import BadValue
from atiende.business.model import Business
from atiende.business.tables.reader import Row
from atiende.business.text import fold

_CLOCK = r"""(?P<hour>\d\d?)(?:[:.h](?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d+)?)?)?
    \ ?(?:(?P<half>[ap])\.?\ ?m\.?|hr?s?\.?)?"""
_TIME = re.compile(rf"(?:(?:1899|1900|1904)-\d\d-\d\d\ )?{_CLOCK}(?:\ ?-\ ?\d\d:\d\d)?", re.X)
_DATE_AND_TIME = re.compile(
    rf"""(?P<date>.*?\d{{4}}|.*?\d[-/.]\d\d?)(?:t|,?\ (?:at\ |a\ las?\ |as\ |-\ )?)
    {_CLOCK}\ ?(?P<offset>z|utc|[+-][01]\d:?[0-5]\d)?""",
    re.VERBOSE,
)
_WEEKDAY = re.compile(
    r"^(mon|tue|wed|thu|fri|sat|sun|lun|martes|mar\b(?=.*[-/])|mie|jue|vie|sab|dom"
    r"|seg|ter|qua|qui|sex)[a-z-]*\.?,? "
)


class _When(NamedTuple):
    day: date
    clock: time | None = None
    zone: tzinfo | None = None


def read_start(row: Row, business: Business) -> datetime | None:
    """In UTC. None if a mistake was noted."""
    columns = row.table.columns
    dated = "date" if "date" in columns else "start"
    # Beside a date, a column called "Inicio" holds the time.
    timed = "start" if "time" not in columns and dated == "date" else "time"
    when = row.get(dated, partial(_when, business), required=True)
    clock = row.get(timed, _time)
    if when is None or not row.sound:
        return None
    clock = clock or when.clock
    if clock is None:
        row.reject(dated, 'This has no time. Write one such as "2027-03-04 17:00".')
        return None
    start = datetime.combine(when.day, clock, when.zone or business.zone)
    if start.utcoffset() != start.replace(fold=1).utcoffset():
        mend = f'Write it with its offset, such as "{start.isoformat(" ", "minutes")}".'
        row.reject(dated, f"A clock change skips or repeats this time. {mend}")
        return None
    return start.astimezone(UTC)


def _when(business: Business, cell: str) -> _When:
    text = _WEEKDAY.sub("", fold(cell[:100]))
    match = _DATE_AND_TIME.fullmatch(text)
    days = parse_dates(match["date"] if match else text, business.country)
    if len(days) != 1 or not 1970 <= days[0].year <= 2200:
        raise BadValue(f'"{cell}" is not one date. Write one such as "2027-03-04".')
    # A spreadsheet's date without a time is stored as midnight.
    if not match or text.endswith(" 00:00:00"):
        return _When(days[0])
    offset = match["offset"] and match["offset"].replace("utc", "z").upper()
    zone = datetime.strptime(offset, "%z").tzinfo if offset else None
    return _When(days[0], _clock(match, cell), zone)


def _time(cell: str) -> time:
    if re.fullmatch(r"0[.,]\d{3,}|0[.,](5|75)", cell):  # a part of a day, with its format lost
        minutes = round(float(cell.replace(",", ".")) * 24 * 60)
        return (datetime(2000, 1, 1, tzinfo=UTC) + timedelta(minutes=minutes)).time()
    return _clock(_TIME.fullmatch(fold(cell)), cell)


def _clock(match: re.Match[str] | None, cell: str) -> time:
    if match and int(match["hour"]) < (13 if match["half"] else 24):
        hour, minute = int(match["hour"]), int(match["minute"] or 0)
        return time(hour % 12 + 12 * (match["half"] == "p") if match["half"] else hour, minute)
    raise BadValue(f'"{cell}" is not a time. Write one such as "17:00" or "5:00 pm".')
