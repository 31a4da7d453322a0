"""The ways of naming an hour or a part of the day. Each becomes a term tagged `moment`."""

from datetime import time

from atiende.language.grammar import Grammar, Match
from atiende.language.moments import Moment, Readings, as_tags, span
from atiende.language.vocabulary import Tags

HOURS = Grammar()

_AFTERWARDS = "minute? oclock2=oclock? meridiem2=meridiem?"


def readings(hour: int, minute: int = 0, *, exact: bool = False) -> Readings | None:
    """The times that an hour on the clock can be, likelier in daily life first."""
    if hour > 24 or minute > 59:
        return None
    if exact or not 1 <= hour <= 12:
        hours = [hour]
    else:
        hours = [hour + 12, hour] if hour <= 7 else [hour, hour + 12]
    return tuple(time(*divmod((one * 60 + minute) % (24 * 60), 60)) for one in hours)


@HOURS.rule(
    f"at? a? minutes=fraction|number minute? before_hour at2=at? hour=number|noon {_AFTERWARDS}",
    f"at? a? minutes=fraction|number minute? past_hour hour=number|noon {_AFTERWARDS}",
    "at? minutes=half hour=number oclock? meridiem?",
)
def _minutes_then_hour(m: Match) -> Tags | None:
    minutes = m.terms["minutes"]
    if not minutes.has("fraction") and "minute" not in m:
        # "Ten to five" is a time, but "10 to 12" and "from ten to two" are stretches.
        stretch = m.before.has("from", "between", "of", "move") or minutes.has("digits")
        said: Moment | None = m.before.tags.get("moment")
        is_date = minutes.has("digits") and said and said.weekday is not None  # "sábado 20"
        if is_date or m["minutes"] not in (5, 10, 15, 20, 25):
            return None
        if stretch and "before_hour" in m and not m.terms["before_hour"].has("at"):
            return None
    return _clock(m, -m["minutes"] if "before_hour" in m else m["minutes"])


@HOURS.rule(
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


@HOURS.rule("at? hour=clock|noon|number oclock? meridiem?")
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
    if not times:
        return as_tags(m, Moment(void="unclear"))
    with_h = ("oclock" in m and m.terms["oclock"].has("unit")) or (
        term.has("clock") and "h" in term.text
    )
    return as_tags(m, Moment(times=times, as_written=with_h or None))


@HOURS.rule("part")
def _part_of_day(m: Match) -> Tags:
    return as_tags(m, Moment(part=span(m["part"])))


@HOURS.rule("zone time_of?")
def _zone(m: Match) -> Tags | None:
    return as_tags(m, Moment(zone=m["zone"])) if "time_of" in m or m.before.has("moment") else None
