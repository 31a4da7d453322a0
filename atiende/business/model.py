"""A business as the rest of the desk sees it: checked, complete and frozen."""

import datetime as dt
from decimal import Decimal
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict

from atiende.business.zones import get_zone
from atiende.domain.messages import Language

DAY = 24 * 60  # minutes
# What a user's own code can stand in for, and what it must have.
ADAPTERS = {
    "catalog": ("search",),
    "documents": ("search",),
    "orders": ("of",),
    "crm": ("save_lead", "add_note"),
    "calendar": ("check", "events", "event", "save", "delete"),
    "channel": ("name", "split", "send", "show_typing", "missed", "download"),
}


class Period(NamedTuple):
    """Minutes on the wall clock from local midnight. An `end` above `DAY` is on the next day."""

    start: int
    end: int


Hours = tuple[tuple[Period, ...], ...]  # seven days, Monday first, each in order
NO_HOURS: Hours = ((),) * 7


class Session(NamedTuple):
    weekday: int  # Monday is 0
    time: dt.time

    @property
    def minute(self) -> int:
        return self.time.hour * 60 + self.time.minute


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class BookingRules(_Frozen):
    notice_minutes: int = 60
    horizon_days: int = 60
    step_minutes: int = 30
    proposal_minutes: int = 120  # how long a proposal can be confirmed
    reminder_minutes: tuple[int, ...] = (DAY,)  # before the start
    follow_up_minutes: int = 180  # 0 sends none
    hold_minutes: int = 60  # how long a freed place waits for the first in line
    cutoff_minutes: int = 0  # closer to the start than this, a person decides on a change
    quiet_hours: Period = Period(21 * 60, DAY + 8 * 60)


class Resource(_Frozen):
    """A person, a room or a table: whatever two bookings cannot share."""

    id: str
    name: str  # empty for the one resource of a business that lists none
    aliases: tuple[str, ...] = ()
    seats: int | None = None
    hours: Hours | None = None  # None works the business's hours
    closed: frozenset[dt.date] = frozenset()
    calendar: str | None = None  # its id
    calendar_slots: bool = False  # only events marked free on it can be booked


class Service(_Frozen):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    minutes: int
    buffer_minutes: int = 0
    price: Decimal | None = None
    description: str = ""
    resources: tuple[str, ...]  # an appointment takes one of them; a class, all
    seats: int | None = None  # a class's places
    sessions: tuple[Session, ...] = ()
    ask_party_size: bool = False

    @property
    def is_class(self) -> bool:
        return bool(self.sessions)


class Business(_Frozen):
    id: str = "main"  # names the business's rows in the database
    name: str
    language: Language = "es"
    timezone: str
    country: str | None = None
    currency: str | None = None
    address: str | None = None
    phone: str | None = None
    website: str | None = None
    welcome: str | None = None
    wording: dict[str, dict[str, str]] = {}  # by language, then by message
    hours: Hours = NO_HOURS
    closed: frozenset[dt.date] = frozenset()
    closed_on_holidays: bool = False
    hand_back_hours: int = 24  # of silence after staff had the last word
    booking: BookingRules = BookingRules()
    resources: dict[str, Resource] = {}
    services: dict[str, Service] = {}
    agents: tuple[str, ...] = ()  # where their code is
    adapters: dict[str, str] = {}

    @property
    def zone(self) -> ZoneInfo:
        return get_zone(self.timezone)
