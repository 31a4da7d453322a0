"""Arithmetic on a timetable that repeats every week."""

from atiende.business.model import DAY, Hours, Period, Service

WEEK = 7 * DAY


def in_week(weekday: int, period: Period) -> Period:
    """The same period, counted from Monday's midnight."""
    return Period(weekday * DAY + period.start, weekday * DAY + period.end)


def week_periods(hours: Hours) -> list[Period]:
    return [in_week(day, period) for day, periods in enumerate(hours) for period in periods]


def class_periods(service: Service) -> list[Period]:
    """When a class keeps its resources busy."""
    length = service.minutes + service.buffer_minutes
    return [in_week(s.weekday, Period(s.minute, s.minute + length)) for s in service.sessions]


def shared_minutes(one: Period, other: Period) -> int:
    """How long two periods of the week overlap. Sunday night runs into Monday."""
    return max(
        0,
        *(
            min(one.end, other.end + shift) - max(one.start, other.start + shift)
            for shift in (-WEEK, 0, WEEK)
        ),
    )
