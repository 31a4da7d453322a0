"""Puts messages, days, prices and bookings into a customer's language and time zone."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache
from itertools import groupby
from pathlib import Path
from zoneinfo import ZoneInfo

import yaml
from babel import Locale, UnknownLocaleError
from babel.dates import format_date, get_timezone_location
from babel.numbers import format_currency, format_decimal

from atiende.business.model import Business, Period
from atiende.domain.bookings import Booking, Slot
from atiende.domain.messages import Language

_DAY = {"es": "EEEE d 'de' MMMM", "pt": "EEEE, d 'de' MMMM", "en": "EEEE, MMMM d"}


@cache
def messages(language: Language) -> dict[str, str]:
    """A language's message files, with their groups flattened to dotted keys."""
    found = sorted((Path(__file__).parent / "messages").rglob(f"{language}.yaml"))
    source = b"\n".join(file.read_bytes() for file in found)
    flat: dict[str, str] = {}
    for key, entry in yaml.load(source, yaml.CSafeLoader).items():
        group = isinstance(entry, dict)
        flat |= {f"{key}.{name}": text for name, text in entry.items()} if group else {key: entry}
    return flat


@cache
def _locale(language: Language, country: str | None) -> Locale:
    try:
        return Locale(language, country)
    except UnknownLocaleError:
        return Locale(language)


@dataclass(frozen=True, slots=True)
class Speaker:
    business: Business
    language: Language
    zone: ZoneInfo

    @property
    def locale(self) -> Locale:
        return _locale(self.language, self.business.country)

    def say(self, key: str, /, **values: object) -> str:
        if own := self.business.wording.get(self.language, {}).get(key):
            return own.format_map({"business": self.business.name, **values})
        return messages(self.language)[key].format_map(values)

    def day(self, day: date) -> str:
        return format_date(day, _DAY[self.language], self.locale)

    def short_day(self, day: date) -> str:
        return format_date(day, "EEE d", self.locale).replace(".", "")

    def time(self, clock: time) -> str:
        if "h" not in self.locale.time_formats["short"].pattern:
            return f"{clock.hour}:{clock.minute:02}"
        return f"{clock.hour % 12 or 12}:{clock.minute:02} {'am' if clock.hour < 12 else 'pm'}"

    def hours(self, periods: Iterable[Period]) -> str:
        clocks = ([self.time(time(at // 60 % 24, at % 60)) for at in period] for period in periods)
        return self.say("and").join(self.say("period", start=a, end=b) for a, b in clocks)

    def moment(self, instant: datetime) -> str:
        """For a customer in another zone, it gives the business's own time too."""
        theirs, ours = instant.astimezone(self.zone), instant.astimezone(self.business.zone)
        said = f"{self.day(theirs.date())}, {self.time(theirs.time())}"
        if theirs.utcoffset() == ours.utcoffset():
            return said
        here = f"{self.time(ours.time())} {self.zone_name(self.business.zone)}"
        return f"{said} {self.zone_name(self.zone)} ({here})"

    def zone_name(self, zone: ZoneInfo) -> str:
        return self.say("zone", city=get_timezone_location(zone, self.locale, return_city=True))

    def timetable(self, instants: Iterable[datetime]) -> str:
        """A line for each day, with its times."""
        local = [instant.astimezone(self.zone) for instant in instants]
        lines = [
            f"• {self.day(day)}: {', '.join(self.time(start.time()) for start in starts)}"
            for day, starts in groupby(local, datetime.date)
        ]
        if any(at.utcoffset() != at.astimezone(self.business.zone).utcoffset() for at in local):
            lines.append(f"({self.zone_name(self.zone)})")
        return "\n".join(lines)

    def price(self, amount: Decimal) -> str:
        """Written the business's way in every language, so that it matches the till."""
        business = self.business
        locale = _locale(business.language, business.country)
        if business.currency is None:
            return format_decimal(amount, locale=locale)
        pattern = locale.currency_formats["standard"].pattern
        if amount == amount.to_integral_value():
            pattern = pattern.replace(".00", "")
        return format_currency(amount, business.currency, pattern, locale, currency_digits=False)

    def people(self, count: int) -> str:
        return self.say("person") if count == 1 else self.say("people", count=count)

    def service(self, service: str) -> str:
        """A booking can outlive its service's entry in the business file."""
        known = self.business.services.get(service)
        return known.name if known else service

    def card(
        self, slot: Slot, guest: str | None = None, *, priced: bool = False, counted: bool = False
    ) -> str:
        service = self.business.services.get(slot.service)
        resource = self.business.resources.get(slot.resource)
        party = service is not None and service.ask_party_size
        heading = [f"*{self.service(slot.service)}*"]
        if resource and resource.name and not party:
            heading.append(resource.name)
        if party or counted or slot.seats > 1:
            heading.append(self.people(slot.seats))
        lines = [" · ".join(heading), self.moment(slot.start)]
        if guest:
            lines.append(self.say("guest", guest=guest))
        # A price may be for each seat or for the party, and the business file does not say which.
        if priced and service and service.price and slot.seats == 1:
            lines.append(self.price(service.price))
        return "\n".join(lines)

    def cards(self, bookings: Iterable[Booking]) -> str:
        return "\n\n".join(self.card(booking.slot, booking.guest) for booking in bookings)
