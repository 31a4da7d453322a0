"""Hours and closed dates, between their forms and the business file."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import groupby

from babel.dates import get_day_names
from starlette.datastructures import FormData

from atiende.business.dates import MAX_RANGE_DAYS
from atiende.business.model import Hours
from atiende.business.weekly import show_clock
from atiende.domain.messages import Language
from atiende.web.console.visitor import Mistake

DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_LATEST_OVERNIGHT = "06:00"  # after it, the two times were more likely swapped


def day_names(language: Language) -> list[str]:
    names = get_day_names("wide", locale=language)
    return [names[day].removesuffix("-feira").capitalize() for day in range(7)]


def shown_hours(hours: Hours) -> list[list[tuple[str, str]]]:
    return [[(show_clock(start), show_clock(end)) for start, end in day] for day in hours]


def typed_hours(form: FormData, language: Language) -> dict[str, object]:
    """Days in a row with the same periods share a line, as a person would write them."""
    week = [
        [_period(name, *times) for times in pairs(form, f"{day}_from", f"{day}_to")]
        for day, name in zip(DAYS, day_names(language), strict=True)
    ]
    lines: dict[str, object] = {}
    for periods, run in groupby(range(7), week.__getitem__):
        first, *rest = (DAYS[day] for day in run)
        if periods:
            lines[f"{first}-{rest[-1]}" if rest else first] = periods
    return lines


def _period(day: str, opens: str, closes: str) -> str:
    if not (opens and closes):
        raise Mistake("setup.needs_time", 422, day=day)
    if _LATEST_OVERNIGHT < closes.zfill(5) <= opens.zfill(5):
        raise Mistake("setup.backwards", 422, day=day, opens=opens, closes=closes)
    return f"{opens}-{closes}"


def ranges(days: Iterable[date]) -> list[tuple[date, date]]:
    found: list[tuple[date, date]] = []
    for day in sorted(days):
        first, last = found[-1] if found else (day, day)
        if day - last == timedelta(1) and (day - first).days < MAX_RANGE_DAYS:
            found[-1] = first, day
        else:
            found.append((day, day))
    return found


def typed_dates(form: FormData) -> list[str] | None:
    found = pairs(form, "closed_from", "closed_to")
    return [f"{a} to {b}" if a and b and a != b else a or b for a, b in found] or None


def pairs(form: FormData, one: str, other: str) -> list[tuple[str, str]]:
    """The rows of a list that the owner adds to, without the empty ones."""
    rows = zip(form.getlist(one), form.getlist(other), strict=False)
    return [(str(a), str(b)) for a, b in rows if a or b]
