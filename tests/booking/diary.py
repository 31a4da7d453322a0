"""Businesses, times and bookings in few words."""

from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from atiende.booking.availability import Wish, held_until, openings, place
from atiende.business.folder import EXAMPLES, load_business
from atiende.domain.bookings import Refused, Taken

NOW = datetime(2027, 3, 1, 12, tzinfo=UTC)  # a Monday, 07:00 in Bogotá
STUDIO, CLINIC, BISTRO = (load_business(EXAMPLES[key]) for key in ("studio", "clinic", "bistro"))


def business_with(**keys):
    usual = {
        "name": "Salón",
        "timezone": "America/Bogota",
        "hours": {"daily": "09:00-12:00"},
        "services": {"cut": {"minutes": 60}},
    }
    with TemporaryDirectory() as folder:
        Path(folder, "business.yaml").write_text(yaml.safe_dump(usual | keys, sort_keys=False))
        return load_business(Path(folder))


def local(business, text):
    """The instant of "03-02 09:00" in 2027, on the business's clock."""
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=business.zone).astimezone(UTC)


def booked(business, service, text, resource="main", seats=1, booking_id=1):
    start = local(business, text)
    until = held_until(business.services[service], start)
    return Taken(resource, start, until, service, seats, booking_id)


def outcome(business, service, text, *taken, now=NOW, by_staff=False, **wish):
    """The resource that is given, or the reason for the refusal."""
    start = local(business, text)
    try:
        return place(business, Wish(service, **wish), start, taken, now, by_staff=by_staff).resource
    except Refused as refused:
        return refused.reason


def offered(business, service, day, *taken, now=NOW, clock="%H:%M", **wish):
    slots = openings(business, Wish(service, **wish), date.fromisoformat(f"2027-{day}"), taken, now)
    return [slot.start.astimezone(business.zone).strftime(clock) for slot in slots]
