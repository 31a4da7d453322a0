"""People who may buy, and the CRM to which they are mirrored."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

# The desk moves a lead forward through the first four; staff set the last two.
Stage = Literal["new", "interested", "qualified", "booked", "won", "lost"]


@dataclass(frozen=True, slots=True)
class Lead:
    key: str  # never changes, and is never another person's
    stage: Stage
    name: str | None = None
    phone: str | None = None
    email: str | None = None
    interest: str | None = None
    notes: str | None = None
    source: str | None = None  # the ad that brought them
    crm_id: str | None = None  # what `Crm.save_lead` last returned


@dataclass(frozen=True, slots=True)
class Note:
    key: str
    text: str
    at: datetime
    repeat: bool  # an earlier attempt may have stored it


class Crm(Protocol):
    """Either call may be repeated after a failure, and must then make no duplicate."""

    async def save_lead(self, lead: Lead) -> str:
        """Create or update the person, and return the CRM's id for them."""

    async def add_note(self, crm_id: str, note: Note) -> None: ...
