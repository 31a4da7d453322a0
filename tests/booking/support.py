"""Businesses, times and bookings in few words."""

from datetime import UTC, date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from atiende.booking.availability import Wish, held_until, openings, place
from atiende.business.folder import EXAMPLES, load_business
from atiende.domain.bookings import Refused, Taken

STUDIO, CLINIC, BISTRO = (load_business(EXAMPLES[name]) for name in ("studio", "clinic", "bistro"))
NOW = datetime(2027, 3, 1, 15, tzinfo=UTC)  # a Monday, 10:00 in Bogotá
MIAMI, MADRID = "America/New_York", "Europe/Madrid"
HOURLY = {"step_minutes": 60, "horizon_days": 365}


def business_with(**keys):
    """A key given as None is left out."""
    usual = {
        "name": "Salón",
        "timezone": "America/Bogota",
        "hours": {"daily": "09:00-12:00"},
        "services": {"cut": {"minutes": 60}},
    }
    tree = {key: value for key, value in (usual | keys).items() if value is not None}
    with TemporaryDirectory() as folder:
        Path(folder, "business.yaml").write_text(yaml.safe_dump(tree, sort_keys=False))
        return load_business(Path(folder))


GYM = business_with(
    hours={"mon-sat": "08:00-12:00"},
    booking={"step_minutes": 15},
    resources={
        "ana": {"closed": "2027-03-09"},
        "room": None,
        "early": {"hours": {"mon-sun": "07:00-09:00"}},
        "late": {"hours": {"tue": "10:50-14:00"}},
    },
    services={
        "yoga": {
            "minutes": 45,
            "buffer_minutes": 15,
            "seats": 3,
            "sessions": "tue 10:00",
            "with": ["ana", "room"],
        },
        "rent": {"minutes": 30, "buffer_minutes": 30, "with": "room"},
        "coach": {"minutes": 45, "with": ["early", "late"]},
    },
)


def local(business, text):
    """The instant of "03-04 17:00" in 2027, on the business's clock."""
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=business.zone)


def booked(business, service, when, resource="main", seats=1, booking_id=1):
    start = local(business, when).astimezone(UTC)
    until = held_until(business.services[service], start)
    return Taken(resource, start, until, service, seats, booking_id)


def outcome(business, wish, when, *taken, now=NOW, by_staff=False):
    """The resource that is given, or the reason for the refusal."""
    try:
        return place(business, wish, local(business, when), taken, now, by_staff=by_staff).resource
    except Refused as refusal:
        return refusal.reason


def offered(business, service, day, *taken, now=NOW, zone=None, clock="%H:%M"):
    slots = openings(business, Wish(service), date.fromisoformat(f"2027-{day}"), taken, now)
    return [slot.start.astimezone(zone or business.zone).strftime(clock) for slot in slots]
