"""Slots, bookings, and the reasons why one cannot be had. Instants are timezone-aware."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from atiende.domain.errors import AtiendeError


@dataclass(frozen=True, slots=True)
class Slot:
    service: str
    start: datetime
    resource: str
    seats: int = 1


@dataclass(frozen=True, slots=True)
class Booking:
    id: int
    slot: Slot
    guest: str | None = None  # who it is for, when that is not the contact
    displaced: bool = False  # an absence has taken its time, and it needs another


@dataclass(frozen=True, slots=True)
class Wait:
    """An entry on the waitlist, for any slot that starts between two instants."""

    id: int
    service: str
    starts_at: datetime
    ends_at: datetime
    joined_at: datetime


class Taken(NamedTuple):
    """A stretch of a resource's time that a booking holds."""

    resource: str
    start: datetime
    until: datetime  # the end plus the buffer
    service: str
    seats: int
    booking_id: int


Reason = Literal[
    "past",
    "notice",  # too soon
    "horizon",  # too far ahead
    "closed",  # the business does not open that day
    "hours",  # not inside an opening period
    "grid",  # inside one, but not a time at which the service starts
    "no_session",  # the class does not run then
    "not_offered",  # no such service, or the resource named does not give it
    "not_working",  # the resource named does not work then
    "taken",
    "full",  # the class has too few seats left
    "party",  # more people than the class or any resource can ever seat
    "gone",  # the booking to move or cancel is no longer as it was
    "not_yet",  # nobody can have missed a booking that has not begun
    "unreadable",  # a calendar that must be read first cannot be
]


class Refused(AtiendeError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(f"The booking was refused: {reason}")
        self.reason = reason


class DiaryUnreadable(Refused):
    """An unreadable calendar is never taken for an empty one."""

    def __init__(self) -> None:
        super().__init__("unreadable")
