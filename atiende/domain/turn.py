"""What goes into one turn of a conversation, and what comes out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from atiende.domain.bookings import Booking, Reason, Taken, Wait
from atiende.domain.commands import Reading
from atiende.domain.dialogue import Dialogue
from atiende.domain.effects import Effect, Proposal
from atiende.domain.messages import Incoming, Reply
from atiende.domain.nudges import Nudge

Author = Literal["customer", "bot", "staff", "note"]


@dataclass(frozen=True, slots=True)
class Customer:
    name: str | None = None
    phone: str | None = None
    timezone: str | None = None
    opted_out: bool = False
    bookings: tuple[Booking, ...] = ()  # those not over yet, soonest first
    waits: tuple[Wait, ...] = ()  # their waitlist entries, in the order joined
    past: tuple[Booking, ...] = ()  # the last few that are over, when a notice may be answered


@dataclass(frozen=True, slots=True)
class Situation:
    now: datetime
    burst: tuple[Incoming, ...]  # the unanswered messages, in the order written
    customer: Customer = Customer()
    dialogue: Dialogue = field(default_factory=Dialogue)
    seen_question: int | None = None  # the last one sent before the burst was written
    with_staff: bool = False
    nudge: Nudge | None = None  # in place of a burst
    # Set when a turn runs again because its write was not made. That run may only offer.
    refusal: Reason | Literal["superseded"] | None = None

    @property
    def written_at(self) -> datetime:
        return (self.burst[0].written_at if self.burst else None) or self.now


@dataclass(frozen=True, slots=True)
class Outcome:
    dialogue: Dialogue
    reading: Reading
    reply: Reply | None = None
    question: int | None = None  # the number of the question that the reply asks
    effects: tuple[Effect, ...] = ()
    model_calls: int = 0
    urgent: bool = False  # an opt-out or an emergency, which no newer message may drop
    route: tuple[str, ...] = ()  # the nodes and tools that ran
    verdicts: tuple[str, ...] = ()  # of each check by the guard: "passed", or the rule broken
    handled: tuple[str, ...] = ()  # the intents that the executor ran
    model_usd: float = 0

    @property
    def writes(self) -> bool:
        return any(isinstance(effect, Proposal) for effect in self.effects)

    @property
    def announcement(self) -> str | None:
        """The reply to a write, without any question that follows it."""
        if not (self.writes and self.reply):
            return None
        asked = self.dialogue.question if self.question else None
        return self.reply.text.removesuffix(asked.text if asked else "").strip()


@dataclass(frozen=True, slots=True)
class Said:
    author: Author
    text: str


class Records(Protocol):
    """What the graph may read, for one conversation."""

    async def taken(self, resources: Sequence[str], start: datetime, end: datetime) -> list[Taken]:
        """The bookings that hold any of these resources at some time between two instants."""

    async def history(self, limit: int) -> list[Said]:
        """The last messages before the burst, oldest first."""
