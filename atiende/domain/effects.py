"""What a turn asks to have written. The graph returns effects; only the runtime applies them."""

from datetime import datetime
from typing import Any, Literal

from atiende.domain.bookings import Booking, Slot
from atiende.domain.commands import Value
from atiende.domain.leads import Stage


class Book(Value):
    kind: Literal["book"] = "book"
    slot: Slot
    guest: str | None = None


class Move(Value):
    kind: Literal["move"] = "move"
    booking: Booking  # as the customer was shown it
    slot: Slot


class Cancel(Value):
    kind: Literal["cancel"] = "cancel"
    bookings: tuple[Booking, ...]


class HandOff(Value):
    reason: str
    summary: str  # for staff, in the business's language


class Flag(Value):
    """Something for staff to read, while the bot carries on."""

    reason: str
    note: str  # in the business's language


class SetOptOut(Value):
    opted_out: bool


class SaveLead(Value):
    stage: Stage = "interested"
    name: str | None = None
    email: str | None = None
    interest: str | None = None
    notes: str | None = None
    source: str | None = None


class Attend(Value):
    """The customer says that they will come."""

    booking: int


class JoinWaitlist(Value):
    service: str
    seats: int
    resource: str | None
    starts_at: datetime  # any slot that starts between these
    ends_at: datetime


class LeaveWaitlist(Value):
    service: str | None
    held_only: bool = False  # they decline the place offered, and keep waiting for any other
    entry: int | None = None  # only this one


class Unanswered(Value):
    question: str


class Act(Value):
    """An added agent's own effect."""

    agent: str
    payload: dict[str, Any]


class Offer(Value):
    """An `Act` that waits for a yes."""

    kind: Literal["act"] = "act"
    act: Act
    done: str  # what the customer is then told


Change = Book | Move | Cancel
Proposal = Change | Offer  # these need the customer's consent
Effect = (
    Proposal
    | Act
    | Attend
    | Flag
    | HandOff
    | JoinWaitlist
    | LeaveWaitlist
    | SaveLead
    | SetOptOut
    | Unanswered
)
