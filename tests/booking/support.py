from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent

from atiende.booking.availability import Wish, held_until, openings, place
from atiende.business.folder import EXAMPLES, load_business
from atiende.domain.bookings import Refused, Taken

STUDIO, CLINIC, BISTRO = (load_business(EXAMPLES[name]) for name in ("studio", "clinic", "bistro"))
NOW = datetime(2027, 3, 1, 15, tzinfo=UTC)  # a Monday, 10:00 in Bogotá


def business(text, timezone="America/Bogota"):
    with TemporaryDirectory() as folder:
        whole = f"name: Sol\ntimezone: {timezone}\n{dedent(text)}"
        Path(folder, "business.yaml").write_text(whole, encoding="utf-8")
        return load_business(Path(folder))


def local(business, text):
    """The instant of "03-04 17:00" in 2027."""
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=business.zone)


def held(business, service, when, resource, seats=1, booking_id=1):
    start = local(business, when)
    until = held_until(business.services[service], start)
    return Taken(resource, start, until, service, seats, booking_id)


def outcome(business, wish, when, *taken, by_staff=False):
    """The resource given, or the reason for refusing."""
    try:
        return place(business, wish, local(business, when), taken, NOW, by_staff=by_staff).resource
    except Refused as refusal:
        return refusal.reason


def offered(business, service, day, *taken, now=NOW, zone=None):
    slots = openings(business, Wish(service), date.fromisoformat(f"2027-{day}"), taken, now)
    return [f"{slot.start.astimezone(zone or business.zone):%H:%M}" for slot in slots]
