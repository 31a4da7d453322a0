"""The date grammar: each way of naming a day or an hour becomes a term tagged `moment`."""

from calendar import monthrange
from datetime import UTC, date, time, timedelta

from atiende.language.grammar import Grammar, Match
from atiende.language.moments import Moment, Readings, coming, valid_date
from atiende.language.vocabulary import Tags

DATES = Grammar()

_DAY_MINUTES = 24 * 60
_KEPT = ("to", "of", "from", "at", "toward", "choice")  # a moment keeps its first word's role


def _moment(m: Match, moment: Moment, *, doubt: bool = False) -> Tags:
    first = next(iter(m.terms.values())).tags
    tags = {tag: first[tag] for tag in _KEPT if tag in first} | {"moment": moment}
    return tags | {"doubt": True} if doubt or moment.void else tags


def readings(hour: int, minute: int = 0, *, exact: bool = False) -> Readings | None:
    """The times that an hour on the clock can be, likelier in daily life first."""
    if hour > 24 or minute > 59:
        return None
    if exact or not 1 <= hour <= 12:
        hours = [hour]
    else:
        hours = [hour + 12, hour] if hour <= 7 else [hour, hour + 12]
    return tuple(time(*divmod((one * 60 + minute) % _DAY_MINUTES, 60)) for one in hours)


# Stretches of time


@DATES.rule("ago about? number? unit", "number unit ago", "last weekday|week", "weekday|week gone")
@DATES.rule("yesterday")
def _past(m: Match) -> Tags:
    return _moment(m, Moment(void=True))


@DATES.rule("number unit after|from days_ahead", "days_ahead within number unit?")
@DATES.rule("within about? number|fraction unit and? half=fraction?", "number unit from_now")
def _from_now(m: Match) -> Tags | None:
    count = m["number"] / 60 if m.terms["number"].has("fraction") else m["number"]
    minutes = (count + (m["half"] or 0) / 60) * (m["unit"] or _DAY_MINUTES)
    if minutes > 366 * _DAY_MINUTES or ("unit" not in m and count not in (8, 15)):
        return None
    now = m.scene.cue.now
    if minutes < _DAY_MINUTES:
        then = (now.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(now.tzinfo)
        return _moment(m, Moment(day=then.date(), times=(time(then.hour, then.minute),)))
    day = now.date() + timedelta(m["days_ahead"] or 0, minutes=minutes)
    if minutes >= 30 * _DAY_MINUTES:
        return {"amount": True}  # "en dos meses" names no day
    if count in (8, 15) and m.scene.language == "es":  # they count today: a week, a fortnight
        rival = day if "unit" in m else None
        return _moment(m, Moment(day=day - timedelta(1), rival_day=rival))
    return _moment(m, Moment(day=day))


@DATES.rule("this|next? week later=next?")
def _week(m: Match) -> Tags | None:
    today, (first, last) = m.scene.today, map(int, m["week"].split("-"))
    is_next = "later" in m or ("this" in m and m.terms["this"].has("next"))
    if (first, last) == (0, 6) and not ("this" in m or is_next):
        return None
    end = coming(last, today)
    # From Monday to Friday, "next weekend" is the coming one to some and the following to others.
    unclear = is_next and first > today.weekday()
    if is_next and not unclear and today.weekday() <= last:
        end += timedelta(7)
    start = max(today, end - timedelta(last - first))
    return _moment(m, Moment(day=start, last_day=end), doubt=unclear)


@DATES.rule("months_ahead", "within month")
def _month(m: Match) -> Tags | None:
    today = m.scene.today
    if m.after.has("number", "ordinal"):
        return None
    ahead = m["months_ahead"] if "months_ahead" in m else (m["month"] - today.month) % 12
    year, month = divmod(today.year * 12 + today.month - 1 + ahead, 12)
    last = date(year, month + 1, monthrange(year, month + 1)[1])
    return _moment(m, Moment(day=max(today, last.replace(day=1)), last_day=last))


# Days


@DATES.rule("this|next? weekday later=next?")
def _weekday(m: Match) -> Tags | None:
    if m.after.has("option", "occasion"):
        return None  # "segunda vez"
    is_next = "later" in m or ("this" in m and m.terms["this"].has("next"))
    which_week = "next" if is_next else "this" if "this" in m else None
    return _moment(m, Moment(weekday=m["weekday"], which_week=which_week))


@DATES.rule("of tomorrow_or_morning")
def _tomorrow_or_morning(m: Match) -> Tags | None:
    """ "A las 11 de mañana": tomorrow, or in the morning of the day in question."""
    said: Moment | None = m.before.tags.get("moment")
    if said and said.has_day:
        return _moment(m, Moment(part=(0, 12)))
    tomorrow, discussed = m.scene.today + timedelta(1), m.scene.cue.day
    if discussed in (None, tomorrow) or not (said or m.before.has("comma")):
        return None
    return _moment(m, Moment(day=tomorrow, rival_day=discussed))


@DATES.rule("days_ahead", "this part")
def _near_day(m: Match) -> Tags:
    part = [*m.terms.values()][-1].tags.get("part")
    if "days_ahead" in m and m.terms["days_ahead"].has("tomorrow_or_morning"):
        part = None
    day = m.scene.today + timedelta(m["days_ahead"] or 0)
    return _moment(m, Moment(day=day, part=_hours(part) if part else None))


@DATES.rule("days_later")
def _day_after(m: Match) -> Tags:
    day = m.scene.cue.day
    return _moment(
        m, Moment(day=(day or m.scene.today) + timedelta(m["days_later"])), doubt=not day
    )


@DATES.rule(
    "on? day? number|ordinal of? month of2=of|comma? year",
    "month the? number|ordinal comma? year",
    "on? day? number|ordinal of? month",
    "on day? number of month=number",
)
def _day_and_month(m: Match) -> Tags | None:
    if m.terms["number"].has("a") and "on" not in m and "of" not in m:
        return None
    return _date(m, m["number"], m["month"], m["year"])


@DATES.rule("month comma? the? number|ordinal")
def _month_and_day(m: Match) -> Tags | None:
    if m.after.has("meridiem", "oclock") or m.terms["number"].has("a"):
        return None
    return _date(m, m["number"], m["month"])


@DATES.rule("on? day? date")
def _numeric_date(m: Match) -> Tags | None:
    first, second, *year = m["date"]
    if first > 31 and year:
        return _date(m, year[0], second, first)
    if m.after.has("unit") or (first, second) == (24, 7):
        return {"amount": True}  # "1/2 hora", "24/7"
    month_first = second > 12 or (m.scene.month_first and first <= 12)
    day, month = (second, first) if month_first else (first, second)
    return _date(m, day, month, year[0] % 100 + 2000 if year else None)


def _date(m: Match, day: int, month: int, year: int | None = None) -> Tags:
    if year is None:
        possible = valid_date(2000, month, day)  # a leap year
        return _moment(m, Moment(monthday=day, month=month) if possible else Moment(void=True))
    exact = valid_date(year, month, day)
    near = exact and 0 <= (exact - m.scene.today).days < 3660
    return _moment(m, Moment(day=exact) if near else Moment(void=True))


@DATES.rule("monthday", "on? day number|ordinal", "on number|ordinal", "the? ordinal")
def _day_of_month(m: Match) -> Tags | None:
    day = m["monthday"] or m["number"] or m["ordinal"]
    term = [*m.terms.values()][-1]
    if not day or day > 31 or (term.has("a") and "day" not in m):
        return None
    if m.after.has("meridiem", "oclock", "unit", "occasion") and "day" not in m:
        return None
    if term.has("ordinal") and "day" not in m:
        # "The first" is a day only where nothing follows that it could be the first of.
        counts = m.after.has("unknown", "booking", "service", "option", "free", "one", "week")
        introduced = "on" in m or "the" in m or term.has("digits") or m.before.has("moment")
        if counts or not introduced or term.has("weekday"):
            return None
        if m.scene.language != "en" and not ("on" in m and day == 1) and not term.has("digits"):
            return None
    return _moment(m, Moment(monthday=day))


# Hours

_AFTERWARDS = "minute? oclock2=oclock? meridiem2=meridiem?"


@DATES.rule(
    f"at? a? minutes=fraction|number minute? before_hour at2=at? hour=number|noon {_AFTERWARDS}",
    f"at? a? minutes=fraction|number minute? past_hour hour=number|noon {_AFTERWARDS}",
    "at? minutes=half hour=number oclock? meridiem?",
)
def _minutes_then_hour(m: Match) -> Tags | None:
    minutes = m.terms["minutes"]
    if not minutes.has("fraction") and "minute" not in m:
        # "Ten to five" is a time, but "10 to 12" and "from ten to two" are stretches.
        stretch = m.before.has("from", "between", "of", "move") or minutes.has("digits")
        if m["minutes"] not in (5, 10, 15, 20, 25):
            return None
        if stretch and "before_hour" in m and not m.terms["before_hour"].has("at"):
            return None
    return _clock(m, -m["minutes"] if "before_hour" in m else m["minutes"])


@DATES.rule(
    f"at? hour=number|noon oclock? meridiem? sign=and|minus|with? minutes=fraction|number "
    f"{_AFTERWARDS}"
)
def _hour_then_minutes(m: Match) -> Tags | None:
    minutes, hour = m.terms["minutes"], m.terms["hour"]
    if hour.has("a") and not ("at" in m or "sign" in m):
        return None
    if not minutes.has("fraction"):
        if m.before.has("between") or m.after.has("month") or m.second_after.has("month"):
            return None
        if minutes.has("a") or ("meridiem" in m and "sign" not in m):
            return None
        if m["minutes"] < (5 if "sign" in m else 13) and not minutes.text.startswith("0"):
            return None
        introduced = "at" in m or "meridiem2" in m or "minute" in m or not hour.has("digits")
        if not introduced and m["minutes"] not in (0, 15, 30, 45):
            return None
    backwards = "sign" in m and m.terms["sign"].has("minus")
    return _clock(m, -m["minutes"] if backwards else m["minutes"])


@DATES.rule("at? hour=clock|noon|number oclock? meridiem?")
def _hour(m: Match) -> Tags | None:
    hour, marked = m.terms["hour"], "meridiem" in m or "oclock" in m
    if hour.has("clock", "noon"):
        return None if hour.has("part") and m.before.has("moment") else _clock(m, 0)
    if not marked and ("at" not in m or m.after.has("unit", "month", "booking", "service")):
        return None
    if (
        hour.has("a")
        and not m.after.has("pause", "part", "of", "on", "filler", "or")
        and not marked
    ):
        return None  # "a la una", but not "for a cut"
    if "oclock" in m and m.terms["oclock"].has("unit") and "meridiem" not in m:
        lasts = m.before.has("lasting") or ("at" in m and m.terms["at"].has("lasting"))
        timed = "at" in m or m.before.has("moment", "after", "before") or m.after.has("part")
        if (lasts and m["hour"] < 7) or (m["hour"] < 7 and not timed):
            return {"amount": True}  # "2 horas" is a length
    return _clock(m, 0)


def _clock(m: Match, minutes: int) -> Tags | None:
    term = m.terms["hour"]
    hour, minute = m["hour"][:2] if term.has("clock") else (m["hour"], 0)
    if 100 <= hour <= 2359:  # "730pm", "at 1930"
        hour, minute = divmod(hour, 100)
    meridiem = m["meridiem"] or m["meridiem2"]
    if meridiem and 1 <= hour <= 12:
        hour = hour % 12 + (12 if meridiem == "pm" else 0)
    exact = bool(meridiem) or term.has("noon") or term.text.startswith("0")
    times = readings(hour, minute + minutes, exact=exact)
    return _moment(m, Moment(times=times) if times else Moment(void=True))


@DATES.rule("part")
def _part_of_day(m: Match) -> Tags:
    return _moment(m, Moment(part=_hours(m["part"])))


def _hours(written: str) -> tuple[int, int]:
    start, end = written.split("-")
    return int(start), int(end)


@DATES.rule("time_of of? place", "place time_of", "zone time_of?")
def _zone(m: Match) -> Tags | None:
    if "time_of" not in m and not m.before.has("moment"):
        return None
    return _moment(m, Moment(zone=m["place"] or m["zone"]))
