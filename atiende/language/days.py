"""The ways of naming a day or a run of days. Each becomes a term tagged `moment`."""

from calendar import monthrange
from datetime import UTC, date, time, timedelta

from atiende.language.grammar import Grammar, Match
from atiende.language.moments import Moment, as_tags, coming, span, valid_date
from atiende.language.vocabulary import Tags

DAYS = Grammar()

_DAY_MINUTES = 24 * 60


@DAYS.rule("ago about? number? unit", "number unit ago", "last weekday|week", "weekday|week gone")
@DAYS.rule("yesterday")
def _past(m: Match) -> Tags:
    return as_tags(m, Moment(void="past"))


@DAYS.rule(
    "number unit after|from|from_now of? days_ahead",
    "number unit from weekday",
    "days_ahead within number unit?",
    "within about? number|fraction unit and? half=fraction?",
    "number unit from_now",
)
def _from_now(m: Match) -> Tags | None:
    count = m["number"] / 60 if m.terms["number"].has("fraction") else m["number"]
    minutes = (count + (m["half"] or 0) / 60) * (m["unit"] or _DAY_MINUTES)
    if minutes > 366 * _DAY_MINUTES or ("unit" not in m and count not in (8, 15)):
        return None
    now = m.scene.cue.now
    if minutes < _DAY_MINUTES:
        then = (now.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(now.tzinfo)
        return as_tags(m, Moment(day=then.date(), times=(time(then.hour, then.minute),)))
    start = coming(m["weekday"], now.date()) if "weekday" in m else now.date()
    day = start + timedelta(m["days_ahead"] or 0, minutes=minutes)
    if minutes >= 30 * _DAY_MINUTES:
        return {"amount": True}  # "en dos meses" names no day
    if count in (8, 15) and m.scene.language == "es":  # they count today: a week, a fortnight
        rival = day if "unit" in m else None
        return as_tags(m, Moment(day=day - timedelta(1), rival_day=rival))
    return as_tags(m, Moment(day=day))


@DAYS.rule("number unit after|before of? the? month|weekday|number|ordinal")
def _too_roundabout(m: Match) -> Tags | None:
    return as_tags(m, Moment(void="unclear")) if m["unit"] >= _DAY_MINUTES else None


@DAYS.rule("this|next? week later=next?")
def _week(m: Match) -> Tags | None:
    today, (first, last) = m.scene.today, span(m["week"])
    is_next = "later" in m or ("this" in m and m.terms["this"].has("next"))
    if (first, last) == (0, 6) and not ("this" in m or is_next):
        return None
    end = coming(last, today)
    # From Monday to Friday, "next weekend" is the coming one to some and the following to others.
    unclear = is_next and first > today.weekday()
    if is_next and not unclear and today.weekday() <= last:
        end += timedelta(7)
    start = max(today, end - timedelta(last - first))
    return as_tags(m, Moment(day=start, last_day=end), doubt=unclear)


@DAYS.rule("the? ordinal week of month", "months_ahead", "within month")
def _month(m: Match) -> Tags | None:
    today = m.scene.today
    if m.after.has("number", "ordinal"):
        return None
    ahead = m["months_ahead"] if "months_ahead" in m else (m["month"] - today.month) % 12
    year, month = divmod(today.year * 12 + today.month - 1 + ahead, 12)
    last = date(year, month + 1, monthrange(year, month + 1)[1])
    first = last.replace(day=1)
    if week := m["ordinal"]:
        first = last - timedelta(6) if week < 0 else first + timedelta(7 * min(week - 1, 3))
        last = first + timedelta(6)
    return as_tags(m, Moment(day=max(today, first), last_day=max(today, last)))


@DAYS.rule("this|next? weekday later=next?")
def _weekday(m: Match) -> Tags | None:
    if m.after.has("option", "occasion"):
        return None  # "segunda vez"
    is_next = "later" in m or ("this" in m and m.terms["this"].has("next"))
    which_week = "next" if is_next else "this" if "this" in m else None
    return as_tags(m, Moment(weekday=m["weekday"], which_week=which_week))


@DAYS.rule("of tomorrow_or_morning")
def _tomorrow_or_morning(m: Match) -> Tags | None:
    """ "A las 11 de mañana": tomorrow, or in the morning of the day in question."""
    if m.before.has("moment"):  # "el viernes de mañana"
        return as_tags(m, Moment(part=(0, 12)))
    tomorrow, discussed = m.scene.today + timedelta(1), m.scene.cue.day
    if discussed in (None, tomorrow) or not m.before.has("comma", "number", "clock", "fraction"):
        return None
    return as_tags(m, Moment(day=tomorrow, rival_day=discussed))


@DAYS.rule("days_ahead", "this part")
def _near_day(m: Match) -> Tags:
    part = [*m.terms.values()][-1].tags.get("part")
    if "days_ahead" in m and m.terms["days_ahead"].has("tomorrow_or_morning"):
        part = None
    day = m.scene.today + timedelta(m["days_ahead"] or 0)
    return as_tags(m, Moment(day=day, part=span(part) if part else None))


@DAYS.rule("days_later")
def _day_after(m: Match) -> Tags:
    day = m.scene.cue.day
    return as_tags(
        m, Moment(day=(day or m.scene.today) + timedelta(m["days_later"])), doubt=not day
    )


@DAYS.rule(
    "on? day? number|ordinal of? month of2=of|comma? year",
    "month the? number|ordinal comma? year",
    "on? day? number|ordinal of? month",
    "on day? number of month=number",
)
def _day_and_month(m: Match) -> Tags | None:
    if m.terms["number"].has("a") and "on" not in m and "of" not in m:
        return None
    if m.before.has("at") and m.after.has("number", "ordinal") and len(m.terms) == 2:
        return None  # "at 5 March 3rd"
    return _date(m, m["number"], m["month"], m["year"])


@DAYS.rule("month comma? the? number|ordinal")
def _month_and_day(m: Match) -> Tags | None:
    if m.after.has("meridiem", "oclock") or m.terms["number"].has("a"):
        return None
    return _date(m, m["number"], m["month"])


@DAYS.rule("on? day? date")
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
        moment = Moment(monthday=day, month=month) if possible else Moment(void="impossible")
        return as_tags(m, moment)
    exact = valid_date(year, month, day)
    if exact is None or exact < m.scene.today:
        return as_tags(m, Moment(void="past" if exact else "impossible"))
    near = (exact - m.scene.today).days < 3660
    return as_tags(m, Moment(day=exact) if near else Moment(void="unclear"))


@DAYS.rule("monthday", "on? day number|ordinal", "on number|ordinal", "the? ordinal")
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
    return as_tags(m, Moment(monthday=day))
