"""A reason for the desk to write first."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from atiende.domain.bookings import Booking, Slot

NudgeKind = Literal[
    "reminder", "follow_up", "freed", "absence", "back_on", "moved", "cancelled", "no_show"
]


@dataclass(frozen=True, slots=True)
class Nudge:
    id: int
    kind: NudgeKind
    until: datetime  # after this it must not be sent
    window_open: bool  # if not, only a template can go
    booking: Booking | None = None
    slot: Slot | None = None  # the place held for someone on the waitlist
    held_until: datetime | None = None
