"""A moment is a time still in the customer's terms. Moments add up, and then resolve."""

from dataclasses import dataclass, fields, replace
from datetime import date, datetime, time, timedelta

from atiende.domain.commands import When
from atiende.language.grammar import Match
from atiende.language.terms import Cue
from atiende.language.vocabulary import Tags

Readings = tuple[time, ...]  # both, likelier first, while am or pm is open


@dataclass(frozen=True, slots=True)
class Moment:
    day: date | None = None
    last_day: date | None = None
    rival_day: date | None = None
    weekday: int | None = None
    which_week: str | None = None  # "this" or "next", said of the weekday
    monthday: int | None = None
    month: int | None = None
    times: Readings | None = None
    after: Readings | None = None
    before: Readings | None = None
    part: tuple[int, int] | None = None  # of the day, in hours
    zone: str | None = None
    as_written: bool | None = None  # on the 24-hour clock, most likely
    void: str | None = None  # "past", "impossible" or "unclear", as is all that is said with it

    @property
    def has_day(self) -> bool:
        return self.day is not None or self.weekday is not None or self.monthday is not None

    @property
    def has_hour(self) -> bool:
        return bool(self.times or self.after or self.before)

    def said(self) -> dict[str, object]:
        return {name: value for name in _FIELDS if (value := getattr(self, name)) is not None}

    def plus(self, other: "Moment") -> "Moment":
        return replace(self, **other.said())  # type: ignore[arg-type]

    def days(self) -> "Moment":
        return replace(self, **dict.fromkeys(_HOUR_FIELDS))

    def hours(self) -> "Moment":
        return Moment(**{name: getattr(self, name) for name in _HOUR_FIELDS})

    def fits(self, other: "Moment") -> bool:
        """Whether the two can be parts of one time, as "el martes" and "a las 5" are."""
        if not self.said().keys().isdisjoint(other.said()):
            return False
        return not (self._contradicts(other) or other._contradicts(self))

    def _contradicts(self, other: "Moment") -> bool:
        if self.times and other.has_hour:
            return True
        if self.day is None or self.last_day:
            return False
        wrong_weekday = other.weekday not in (None, self.day.weekday())
        return wrong_weekday or other.monthday not in (None, self.day.day)

    def resolve(self, cue: Cue) -> When | None:
        if self.void or not (self.has_day or self.has_hour or self.part):
            return None
        times = _within(self.times, self.part)
        after, before = _bounds(self)
        start = times[0] if times else before or (after and time.max)
        day, rival = _day(self, cue, start)
        if self.has_day and day is None:
            return None
        is_range = self.weekday is None and self.monthday is None and self.last_day != day
        return When(
            day=day,
            last_day=self.last_day if is_range else None,
            rival_day=rival,
            any_week=self.days().said().keys() == {"weekday"},
            times=times,
            as_written=bool(self.as_written),
            after=after,
            before=before,
            zone=self.zone,
        )


_FIELDS = tuple(field.name for field in fields(Moment))
_HOUR_FIELDS = ("times", "after", "before", "part", "zone", "as_written")
_ROLES = ("to", "of", "from", "at", "toward", "choice")


def as_tags(m: Match, moment: Moment, *, doubt: bool = False) -> Tags:
    """The tags of the term that replaces a match. It keeps the role of its first word."""
    first = next(iter(m.terms.values())).tags
    tags = {tag: first[tag] for tag in _ROLES if tag in first} | {"moment": moment}
    return tags | {"doubt": True} if doubt or moment.void else tags


def span(written: str) -> tuple[int, int]:
    """Hours or weekdays as the word files give them: "12-18"."""
    first, last = written.split("-")
    return int(first), int(last)


def _within(readings: Readings | None, part: tuple[int, int] | None) -> Readings:
    if not readings or len(readings) == 1 or not part:
        return readings or ()
    early, late = sorted(readings)
    if early.hour == 0:  # twelve is noon, except at night
        return (early if part[0] >= 17 else late,)
    return (late if part[1] > 12 else early,)


def _bounds(moment: Moment) -> tuple[time | None, time | None]:
    if moment.times:
        return None, None
    afters, befores = _within(moment.after, moment.part), _within(moment.before, moment.part)
    if moment.after and befores:  # "de 11 a 2 de la tarde": the shortest stretch that fits
        ends = befores if len(moment.after) == 1 else befores[:1]
        pairs = [(a, b) for a in moment.after for b in ends if a < b]
        pairs = pairs or [(a, b) for a in moment.after[:1] for b in befores if a < b]
        return max(pairs, key=lambda pair: (pair[0], -pair[1].hour), default=(afters[0], None))
    start, end = moment.part or (0, 24)
    after = afters[0] if afters else time(start) if start else None
    before = befores[0] if befores else time(end) if end < 24 else None
    return after, None if after and before and before <= after else before


def _day(moment: Moment, cue: Cue, start: time | None) -> tuple[date | None, date | None]:
    """The day, and the other one that the words could mean."""
    today, weekday = cue.now.date(), moment.weekday
    day = moment.day
    if moment.monthday and (day is None or moment.last_day):
        dates = _dates(moment, today)
        if weekday is not None and not moment.month and len(dates) > 1:
            first, second = dates[:2]
            if first.weekday() != weekday == second.weekday():
                return second, first
        if not dates:
            return None, None
        day = dates[0]
    elif weekday is not None and day and moment.last_day:  # "el martes de la otra semana"
        return coming(weekday, day), None
    if weekday is None or (day and day.weekday() == weekday):
        return day, moment.rival_day
    if day:
        return day, coming(weekday, max(today, day - timedelta(3)))
    return _weekday(weekday, moment.which_week, cue, start)


def _dates(moment: Moment, today: date) -> list[date]:
    """The coming dates with this day of the month."""
    first = moment.day or today
    months = (divmod(first.year * 12 + first.month - 1 + ahead, 12) for ahead in range(13))
    dates = (
        valid_date(year, month + 1, moment.monthday or 0)
        for year, month in months
        if moment.month in (None, month + 1)
    )
    return [day for day in dates if day and first <= day <= (moment.last_day or date.max)]


def _weekday(
    weekday: int, which_week: str | None, cue: Cue, start: time | None
) -> tuple[date, date | None]:
    today = cue.now.date()
    nearest = coming(weekday, today + timedelta(1))
    if which_week == "next":
        is_this_week = weekday > today.weekday()
        return (nearest + timedelta(7), nearest) if is_this_week else (nearest, None)
    if not which_week and cue.day and cue.day >= today and cue.day.weekday() == weekday:
        return cue.day, None
    still_ahead = start and datetime.combine(today, start) > cue.now.replace(tzinfo=None)
    if weekday == today.weekday() and (which_week or still_ahead):
        return today, None
    return nearest, None


def coming(weekday: int, first: date) -> date:
    return first + timedelta((weekday - first.weekday()) % 7)


def valid_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
