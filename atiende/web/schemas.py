"""The JSON API's requests and answers."""

from datetime import date, datetime
from typing import Annotated, Any, Generic, Literal, Self, TypeVar
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from atiende.domain.leads import Stage
from atiende.domain.turn import Author
from atiende.runtime.staff import Entry, Start
from atiende.store.database import Record
from atiende.store.outbox import State, window_closes_at

LARGEST_ID = 2**63 - 1  # a larger one overflows in the database

T = TypeVar("T")
Handler = Literal["bot", "waiting", "staff"]
Attendance = Literal["attended", "no_show"]
_Words = StringConstraints(strip_whitespace=True, min_length=1, pattern=r"^[^\x00]*$")
Name = Annotated[str, _Words, StringConstraints(max_length=200)]
Day = Annotated[date, Field(ge=date(1971, 1, 1), le=date(2199, 12, 31))]
MONTH = r"^2[01][0-9]{2}-(0[1-9]|1[0-2])$"


class StaffReply(BaseModel):
    text: Annotated[str, _Words, StringConstraints(max_length=16_000)]
    author: Name | None = None


class NewBooking(Entry):
    phone: str | None = None
    contact_id: int | None = Field(None, ge=1, le=LARGEST_ID)
    name: Name | None = None

    @model_validator(mode="after")
    def _is_for_someone(self) -> Self:
        if not (self.phone or self.contact_id or self.name):
            raise ValueError("give a phone, a contact_id or a name")
        return self


class NewTime(BaseModel):
    start: Start
    resource: Name | None = None
    tell: bool = Field(True, description="Whether the customer gets a message")


class Mark(BaseModel):
    attendance: Attendance | None


class ContactChanges(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Name | None = None
    timezone: Name | None = None
    email: Name | None = None
    stage: Stage | None = None
    interest: Name | None = None
    notes: Annotated[str, _Words, StringConstraints(max_length=4000)] | None = None


class Listing(BaseModel, Generic[T]):
    items: list[T]
    next: str | None = Field(description="Pass it as `after` to get the next page")


class View(BaseModel):
    id: int

    @classmethod
    def of(cls, row: Record, zone: ZoneInfo) -> Self:
        """Instants are shown in the business's zone, with their offset."""
        values = {**row._asdict(), **cls.derived(row)}
        return cls.model_validate(
            {k: v.astimezone(zone) if isinstance(v, datetime) else v for k, v in values.items()}
        )

    @staticmethod
    def derived(row: Record) -> dict[str, Any]:
        return {}


class BookingView(View):
    service: str
    start: datetime = Field(validation_alias="starts_at")
    end: datetime = Field(validation_alias="ends_at")
    resource: str
    seats: int
    status: Literal["confirmed", "cancelled"]
    guest: str | None
    source: Literal["customer", "waitlist", "staff"]
    confirmed_at: datetime | None = Field(description="When the customer said that they would come")
    attendance: Attendance | None
    absence_id: int | None = Field(description="Set while an absence has displaced it")
    contact_id: int
    name: str | None
    phone: str | None


class AbsenceView(View):
    resources: list[str]
    start: datetime = Field(validation_alias="starts_at")
    end: datetime = Field(validation_alias="ends_at")
    note: str | None


class WaitlistView(View):
    service: str
    seats: int
    resource: str | None
    start: datetime = Field(validation_alias="starts_at")
    end: datetime = Field(validation_alias="ends_at")
    state: Literal["waiting", "offered", "booked", "missed", "left"]
    contact_id: int
    name: str | None
    phone: str | None


class ContactView(View):
    name: str | None
    phone: str | None
    timezone: str | None
    email: str | None
    stage: Stage | None = Field(description="Set for a lead")
    interest: str | None
    source: str | None = Field(description="The ad that brought them")
    notes: str | None
    opted_out: bool
    conversation_id: int
    created_at: datetime

    @staticmethod
    def derived(row: Record) -> dict[str, Any]:
        return {"opted_out": row.opted_out_at is not None}


class ConversationView(View):
    contact_id: int
    name: str | None
    phone: str | None
    channel: str | None
    handler: Handler
    handoff: bool = Field(description="It waits for, or is with, a person")
    reason: str | None = Field(description="Why it was last flagged")
    summary: str | None
    flagged_at: datetime | None = Field(description="Set while staff should look")
    paused_at: datetime | None = Field(description="Set while it is never handed back by itself")
    opted_out: bool
    window_closes_at: datetime | None
    active_at: datetime

    @staticmethod
    def derived(row: Record) -> dict[str, Any]:
        return {
            **ContactView.derived(row),
            "handoff": row.handler != "bot",
            "window_closes_at": window_closes_at(row),
        }


class AlertView(View):
    kind: str
    detail: str
    times: int
    raised_at: datetime
    repeated_at: datetime
    cleared_at: datetime | None


class QuestionView(View):
    text: str
    times: int
    conversation_id: int | None = Field(description="Where it was last asked")
    asked_at: datetime


class MessageView(View):
    author: Author
    kind: str
    text: str
    details: dict[str, Any] | None
    written_at: datetime
    received_at: datetime
    delivery: State | None = Field(None, description="How far a message that we sent has got")
    error: str | None = None
