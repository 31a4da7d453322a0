"""What a customer's words about time allow, and how later words amend earlier ones."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from atiende.agents.turn import Turn
from atiende.business.zones import get_zone
from atiende.domain.commands import Reading, Shift, When

_DAY = ("day", "last_day", "rival_day", "any_week")
_HOUR = ("times", "after", "before")


def has_hour(when: When) -> bool:
    return bool(when.times or when.after or when.before)


def is_one_day(when: When) -> bool:
    return when.day is not None and when.last_day is None


def day_only(when: When) -> When:
    return When(day=when.day, last_day=when.last_day, zone=when.zone)


def exactly(instant: datetime, zone: ZoneInfo) -> When:
    local = instant.astimezone(zone)
    return When(day=local.date(), times=(local.time(),))


def zone_of(when: When, default: ZoneInfo) -> ZoneInfo:
    return get_zone(when.zone) if when.zone else default


def fits(when: When, instant: datetime, zone: ZoneInfo) -> bool:
    local = instant.astimezone(zone_of(when, zone))
    day, clock = local.date(), local.time()
    return (
        (
            when.day is None
            or when.day <= day <= (when.last_day or when.day)
            or day == when.rival_day
        )
        and (not when.times or clock in when.times)
        and (when.after is None or clock >= when.after)
        and (when.before is None or clock < when.before)
    )


def amend(earlier: Sequence[When], later: Sequence[When]) -> tuple[When, ...]:
    """A new hour keeps the day, and a new day keeps the hour."""
    amended: list[When] = []
    for when in later:
        if when.day is None:
            amended += [_taking(when, old, _DAY) for old in earlier] or [when]
        elif has_hour(when):
            amended.append(when)
        else:
            same_day = [old for old in earlier if old.day == when.day]
            sources = same_day or (earlier if len(earlier) == 1 else ())
            amended += [_taking(when, old, _HOUR) for old in sources] or [when]
    return tuple(dict.fromkeys(amended))


def without(wanted: Sequence[When], ruled_out: Sequence[When]) -> tuple[When, ...]:
    """What is left of a wish once the customer has ruled out its day or its hour."""
    left = []
    for when in wanted:
        for out in ruled_out:
            same_day = out.day is None or out.day == when.day
            if same_day and not has_hour(out) and is_one_day(when):
                when = _taking(When(zone=when.zone), when, _HOUR)
            elif same_day and set(out.times) & set(when.times):
                when = day_only(when)
        left.append(when)
    return tuple(when for when in left if when.day or has_hour(when))


def takes_back(wanted: When, out: When) -> bool:
    """Whether asking for one time undoes having ruled out another."""
    if wanted.day and out.day and not out.day <= wanted.day <= (out.last_day or out.day):
        return False
    if not has_hour(out):
        return is_one_day(wanted)
    if not has_hour(wanted):  # naming a day again asks to see the times turned down on it
        return bool(is_one_day(wanted) and out.day and out.times)
    if out.times:
        return not set(out.times).isdisjoint(wanted.times)
    clocks = wanted.times or (wanted.after or time.min,)
    return any((out.after or time.min) <= clock < (out.before or time.max) for clock in clocks)


def shifted(shift: Shift, instants: Sequence[datetime], zone: ZoneInfo) -> When:
    """Later than the last of some instants, or earlier than the first."""
    edge = (max if shift.later else min)(instants).astimezone(zone)
    if shift.minutes:
        return exactly(edge + timedelta(minutes=shift.minutes) * (1 if shift.later else -1), zone)
    if shift.later:
        return When(day=edge.date(), after=edge.time().replace(second=1))
    return When(day=edge.date(), before=edge.time())


def settle_hours(turn: Turn, reading: Reading) -> Reading:
    """Decide between am and pm by when the business is open."""
    commands = tuple(
        command.model_copy(update={"when": tuple(_settle(turn, when) for when in command.when)})
        for command in reading.commands
    )
    return reading.model_copy(update={"commands": commands})


def _settle(turn: Turn, when: When) -> When:
    if len(when.times) < 2:
        return when
    day = when.day or turn.situation.now.date()
    zone = zone_of(when, turn.zone)
    usual = tuple(clock for clock in when.times if _is_working_hour(turn, day, clock, zone))
    if when.as_written:
        usual = tuple(sorted(usual, key=lambda clock: clock.hour or 24)[:1])
    return when.model_copy(update={"times": usual or when.times[:1]})


def _is_working_hour(turn: Turn, day: date, clock: time, zone: ZoneInfo) -> bool:
    """On any day of the week: a closed day should not turn five o'clock into dawn."""
    business = turn.business
    local = datetime.combine(day, clock, zone).astimezone(business.zone).time()
    minute = local.hour * 60 + local.minute
    weeks = [business.hours, *(r.hours for r in business.resources.values() if r.hours)]
    return any(
        period.start <= minute + past_midnight < period.end
        for week in weeks
        for periods in week
        for period in periods
        for past_midnight in (0, 24 * 60)
    ) or any(s.time == local for service in business.services.values() for s in service.sessions)


def _taking(when: When, source: When, fields: Sequence[str]) -> When:
    return when.model_copy(update={field: getattr(source, field) for field in fields})
