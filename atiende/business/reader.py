"""From the entries of business.yaml to a `Business`, noting every mistake on the way."""

import re
from datetime import date
from functools import partial
from typing import Any, get_args

from atiende.business import checks, countries
from atiende.business.dates import parse_dates
from atiende.business.document import Entry
from atiende.business.mistakes import BadValue, suggest
from atiende.business.model import (
    ADAPTERS,
    DAY,
    BookingRules,
    Business,
    Hours,
    Period,
    Resource,
    Service,
)
from atiende.business.prices import parse_price
from atiende.business.text import fold
from atiende.business.values import (
    parse_count,
    parse_flag,
    parse_id,
    parse_language,
    parse_minutes,
    split_names,
)
from atiende.business.weekly import WEEKDAYS, parse_days, parse_periods, parse_sessions
from atiende.business.wording import WORDING, parse_wording
from atiende.business.zones import get_zone
from atiende.domain.messages import Language

# A business that lists no resources is one person, who cannot do two things at once.
_SOLO = Resource(id="main", name="")
_RESOURCE_KEYS = [key for key in Resource.model_fields if key != "id"]
_SERVICE_KEYS = [
    "with" if key == "resources" else key for key in Service.model_fields if key != "id"
]
_AND = re.compile(r"\s+(?:y|e|o|ou|and|or|&)\s+", re.IGNORECASE)
_EVERYONE = ("todos", "todas", "cualquiera", "qualquer", "all", "any", "anyone", "everyone")
_NONE = ("0", "none", "no", "off", "false")
_lead_time = partial(parse_minutes, least=15, most=30 * DAY)
_BOOKING: dict[str, Any] = {
    "notice_minutes": partial(parse_minutes, least=0, most=90 * DAY),
    "horizon_days": partial(parse_count, least=0, most=730),
    "step_minutes": partial(parse_minutes, least=1, most=DAY),
    "proposal_minutes": partial(parse_minutes, least=1, most=7 * DAY),
    "reminder_minutes": lambda text: () if text.lower() in _NONE else [_lead_time(text)],
    "follow_up_minutes": partial(parse_minutes, least=0, most=DAY - 60),
    "hold_minutes": partial(parse_minutes, least=5, most=DAY),
    "cutoff_minutes": partial(parse_minutes, least=0, most=30 * DAY),
    "quiet_hours": lambda text: _night(text),
}
_idle_hours = partial(parse_count, least=1, most=90 * 24)
_seats = partial(parse_count, least=1, most=10_000)
_length = partial(parse_minutes, least=1, most=DAY)
_buffer = partial(parse_minutes, least=0, most=DAY // 2)


def read_business(root: Entry) -> Business:
    """The result means something only if `root.mistakes` is still empty."""
    keys = root.fields(Business.model_fields, "name: Estudio Compás")
    keys["name"].require("name: Estudio Compás")
    keys["timezone"].require("timezone: America/Bogota")
    zone = keys["timezone"].read(get_zone)
    timezone = zone.key if zone else "UTC"
    country = keys["country"].read(countries.parse_country) or countries.country_of(timezone)
    rules = keys["booking"].fields(_BOOKING, "step_minutes: 30")
    adapters = keys["adapters"].fields(ADAPTERS, "orders: my_shop.py:Orders")
    resources = {
        key: _resource(key, entry, country)
        for key, entry in _by_id(keys["resources"], "laura: {name: Laura}").items()
    }
    business = Business(
        name=keys["name"].text() or "",
        language=keys["language"].read(parse_language) or countries.language_of(country),
        timezone=timezone,
        country=country,
        currency=keys["currency"].read(countries.parse_currency) or countries.currency_of(country),
        address=keys["address"].text(),
        phone=keys["phone"].read(str),
        website=keys["website"].read(str),
        welcome=keys["welcome"].text(),
        wording=_wording(keys["wording"]),
        closed=_closed(keys["closed"], country),
        closed_on_holidays=bool(keys["closed_on_holidays"].read(parse_flag)),
        hand_back_hours=keys["hand_back_hours"].read(_idle_hours) or 24,
        booking=_rules(rules),
        agents=tuple(keys["agents"].read_all(lambda text: map(str.strip, text.split(",")))),
        adapters=_given({kind: entry.text() for kind, entry in adapters.items()}),
        resources=resources or {_SOLO.id: _SOLO},
        **_given({"id": keys["id"].read(parse_id), "hours": _hours(keys["hours"])}),
    )
    # A mistake in the hours would make every service look impossible.
    hours_are_sound = not (keys["hours"].is_wrong() or keys["resources"].is_wrong())
    if zone and not keys["country"].is_wrong():
        checks.holidays_are_known(business, keys["closed_on_holidays"])

    services: dict[str, Service] = {}
    for key, entry in _by_id(keys["services"], "haircut: {minutes: 30}").items():
        if service := _service(key, entry, business):
            if service.is_class:
                checks.class_can_run(service, services.values(), business, entry)
            elif hours_are_sound:
                checks.appointment_can_happen(service, business, entry)
            services[key] = service
    return business.model_copy(update={"services": services})


def _rules(entries: dict[str, Entry]) -> BookingRules:
    reminders = entries.pop("reminder_minutes")
    values = {key: entry.read(_BOOKING[key]) for key, entry in entries.items()}
    if reminders.value is not None:
        values["reminder_minutes"] = tuple(reminders.read_all(_BOOKING["reminder_minutes"]))
    return BookingRules(**_given(values))


def _wording(entry: Entry) -> dict[str, dict[str, str]]:
    wording: dict[str, dict[str, str]] = {}
    for language, messages in entry.fields(get_args(Language), "es: {handoff: …}").items():
        for key, message in messages.fields(WORDING, "handoff: One moment, please.").items():
            if (text := message.text()) and message.attempt(partial(parse_wording, key=key), text):
                wording.setdefault(language, {})[key] = text
    return wording


def _night(text: str) -> Period:
    periods = parse_periods(text)
    if len(periods) != 1 or periods[0].end - periods[0].start > DAY - 60:
        raise BadValue('Write one period that leaves some of the day, such as "21:00-08:00".')
    return periods[0]


def _resource(key: str, entry: Entry, country: str | None) -> Resource:
    if isinstance(entry.value, str):  # "laura: Laura"
        return Resource(id=key, name=entry.text() or key)
    keys = entry.fields(_RESOURCE_KEYS, "name: Laura")
    return Resource(
        id=key,
        name=keys["name"].text() or _name_from(key),
        aliases=tuple(keys["aliases"].read_all(split_names)),
        seats=keys["seats"].read(_seats),
        hours=_hours(keys["hours"]),
        closed=_closed(keys["closed"], country),
        calendar=keys["calendar"].text(),
        calendar_slots=bool(keys["calendar_slots"].read(parse_flag)),
    )


def _service(key: str, entry: Entry, business: Business) -> Service | None:
    """None when a mistake leaves too little of it to check against the rest."""
    keys = entry.fields(_SERVICE_KEYS, "minutes: 60")
    keys["minutes"].require("minutes: 60")
    named = keys["with"].read_all(partial(_resource_ids, business=business))
    service = Service(
        id=key,
        name=keys["name"].text() or _name_from(key),
        aliases=tuple(keys["aliases"].read_all(split_names)),
        minutes=keys["minutes"].read(_length) or 0,
        buffer_minutes=keys["buffer_minutes"].read(_buffer) or 0,
        price=keys["price"].read(
            lambda text: parse_price(text, business.country, business.currency)
        ),
        description=keys["description"].text() or "",
        resources=tuple(dict.fromkeys(named or business.resources)),
        seats=keys["seats"].read(_seats),
        sessions=tuple(sorted(set(keys["sessions"].read_all(parse_sessions)))),
        ask_party_size=bool(keys["ask_party_size"].read(parse_flag)),
    )
    if keys["sessions"].value is not None:
        keys["seats"].require("seats: 12")
        if len(business.resources) > 1:
            keys["with"].require(f"with: {next(iter(business.resources))}")
    elif service.seats:
        keys["seats"].complain('Only a class has seats. Add its "sessions", or remove this line.')
    if any(keys[key].is_wrong() for key in ("minutes", "with", "sessions")):
        return None
    return service


def _resource_ids(text: str, business: Business) -> list[str]:
    listed = [resource for resource in business.resources.values() if resource.name]
    ids = {fold(r.name): r.id for r in listed} | {fold(r.id): r.id for r in listed}
    names = [text] if fold(text) in ids else split_names(text)
    names = [one for name in names for one in ([name] if fold(name) in ids else _AND.split(name))]
    for name in names:
        if fold(name) not in ids:
            mend = suggest(name, ids.values(), 'Add it under "resources".')
            if fold(name) in _EVERYONE:
                mend = 'Remove this line: without "with", everyone gives it.'
            raise BadValue(f'"{name}" is not one of the resources. {mend}')
    return [ids[fold(name)] for name in names]


def _hours(entry: Entry) -> Hours | None:
    if entry.value is None:
        return None
    week: dict[int, tuple[Period, ...]] = {}
    lines: dict[int, Entry] = {}
    for key, line in entry.children("mon-fri: 09:00-17:00").items():
        periods = tuple(sorted(line.read_all(parse_periods)))
        days = line.attempt(parse_days, key) or []
        if twice := [day for day in days if day in week]:
            line.complain(
                f"{WEEKDAYS[twice[0]]} already has hours on line {lines[twice[0]].line}. "
                "Name each day once, with all of its periods."
            )
        else:
            week |= dict.fromkeys(days, periods)
            lines |= dict.fromkeys(days, line)
    hours = tuple(week.get(day, ()) for day in range(7))
    checks.periods_are_apart(hours, lines)
    return hours


def _closed(entry: Entry, country: str | None) -> frozenset[date]:
    return frozenset(entry.read_all(partial(parse_dates, country=country)))


def _by_id(entry: Entry, example: str) -> dict[str, Entry]:
    children = entry.children(example)
    return {key: child for key, child in children.items() if child.attempt(parse_id, key)}


def _name_from(key: str) -> str:
    return key[0].upper() + key[1:].replace("_", " ")


def _given(values: dict[str, Any]) -> dict[str, Any]:
    """Without what the file leaves out, so that the model's defaults apply."""
    return {key: value for key, value in values.items() if value is not None}
