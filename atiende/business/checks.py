"""Mistakes that show only when several values are put together."""

from collections.abc import Iterable, Mapping
from itertools import combinations, product

from atiende.business.countries import public_holidays
from atiende.business.document import Entry
from atiende.business.model import DAY, Business, Hours, Period, Resource, Service
from atiende.business.week import class_periods, shared_minutes, week_periods
from atiende.business.weekly import WEEKDAYS, show_clock

_ANY_YEAR = 2025


def holidays_are_known(business: Business, entry: Entry) -> None:
    if not business.closed_on_holidays:
        return
    if business.country is None:
        entry.complain(
            'The time zone does not tell whose holidays. Add a line such as "country: CO".'
        )
    else:
        entry.attempt(lambda country: public_holidays(country, _ANY_YEAR), business.country)


def periods_are_apart(hours: Hours, lines: Mapping[int, Entry]) -> None:
    told: set[str] = set()  # "mon-fri" is one mistake, not five
    for one, other in combinations(week_periods(hours), 2):
        line = lines[other.start // DAY]
        if shared_minutes(one, other) and line.key not in told:
            told.add(line.key)
            line.complain(f"{_show(one)} overlaps {_show(other)}. Join them or shorten one.")


def class_can_run(
    service: Service, earlier: Iterable[Service], business: Business, entry: Entry
) -> None:
    periods = class_periods(service)
    if clash := _first_overlap(combinations(periods, 2)):
        entry.complain(f"Its sessions {_show(clash[0])} and {_show(clash[1])} overlap. Move one.")
    for other in earlier:
        shared = [key for key in service.resources if key in other.resources]
        if shared and (clash := _first_overlap(product(periods, class_periods(other)))):
            who = business.resources[shared[0]].name or "the only resource"
            entry.complain(
                f'{_show(clash[0])} needs {who}, and so does "{other.id}" on {_show(clash[1])}. '
                'Move one, or give each its own resource in "with".'
            )


def appointment_can_happen(service: Service, business: Business, entry: Entry) -> None:
    resources = [business.resources[key] for key in service.resources]
    longest = max(_longest_shift(resource, business) for resource in resources)
    if not longest:
        entry.complain(
            "Nobody who gives it works while the business is open. "
            'Add or widen "hours", such as "hours: {mon-fri: 09:00-17:00}".'
        )
    elif longest < service.minutes:
        entry.complain(
            f"It takes {service.minutes} minutes, but the longest period has {longest}. "
            'Shorten it or widen "hours".'
        )
    seatless = [resource.name or "each table" for resource in resources if not resource.seats]
    if service.ask_party_size and seatless:
        entry.complain(
            f'"ask_party_size" needs the size of {", ".join(seatless)}. '
            'Give each its "seats" under "resources".'
        )


def _longest_shift(resource: Resource, business: Business) -> int:
    own = week_periods(business.hours if resource.hours is None else resource.hours)
    opening = week_periods(business.hours) or own
    return max((shared_minutes(*pair) for pair in product(own, opening)), default=0)


def _first_overlap(pairs: Iterable[tuple[Period, Period]]) -> tuple[Period, Period] | None:
    return next((pair for pair in pairs if shared_minutes(*pair)), None)


def _show(period: Period) -> str:
    return f"{WEEKDAYS[period.start // DAY]} {show_clock(period.start)}-{show_clock(period.end)}"
