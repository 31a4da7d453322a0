"""Where a conversation stands. It is stored between turns as one JSON value."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from atiende.domain.bookings import Booking, Slot
from atiende.domain.commands import Command, Shift, Value, When
from atiende.domain.effects import Book, Move, Proposal
from atiende.domain.messages import Language, Option

Topic = Literal[
    "menu",  # what can we do for you?
    "service",
    "seats",
    "day",  # which of two days did you mean?
    "when",  # an open "which day or time suits you?"
    "slot",  # one of these times
    "booking",  # which of your bookings?
    "proposal",  # a read-back
    "person",  # shall I call someone?
    "notice",  # one that the desk sent first
    "detail",  # an added agent's parameter
]
Awaiting = Literal["confirmation", "choice", "detail"]


class Choice(Value):
    """An option, and what picking it means."""

    title: str
    description: str = ""
    id: str | None = None  # only for a button that never goes stale
    proposal: Proposal | None = None  # picking it is the consent to this
    booking: Booking | None = None  # or it names the booking in question
    command: Command | None = None  # or it is as if the customer had said this


class Question(Value):
    number: int  # never repeats in a conversation, so an old button matches no new question
    topic: Topic
    text: str
    brief: str = ""  # in place of a long text, when it is put again after an aside
    choices: tuple[Choice, ...] = ()
    expires_at: datetime

    @property
    def awaiting(self) -> Awaiting | None:
        if self.topic == "menu":
            return None
        if self.topic == "proposal":
            return "confirmation"
        return "choice" if self.choices else "detail"

    @property
    def slots(self) -> list[Slot]:
        """Those that it offers or reads back."""
        proposals = (choice.proposal for choice in self.choices)
        return [proposal.slot for proposal in proposals if isinstance(proposal, Book | Move)]

    @property
    def options(self) -> tuple[Option, ...]:
        return tuple(
            Option(choice.id or f"{self.number}:{position}", choice.title, choice.description)
            for position, choice in enumerate(self.choices, 1)
        )


class Task(Value):
    """The request in progress, with the details gathered so far."""

    intent: Literal["book", "reschedule", "cancel"]
    booking: Booking | None = None  # the one to move or cancel
    inferred: bool = False  # nobody said "move", so they may want both bookings
    service: str | None = None  # in a move, what the booking becomes
    candidates: tuple[str, ...] = ()  # the services to choose from
    resource: str | None = None
    not_with: tuple[str, ...] = ()
    seats: int | None = None
    when: tuple[When, ...] = ()
    avoid: tuple[When, ...] = ()
    shift: Shift | None = None  # kept until it is known which booking it counts from
    guest: str | None = None
    zone: str | None = None  # the one that the customer named
    missed: When | None = None  # the time that was full
    waiting: bool = False  # they want the waitlist
    held: bool = False  # it is the place held for them


class Form(Value):
    """An added agent's parameters, as far as they are known."""

    intent: str
    values: dict[str, str]
    asking: str


class Quoted(Value):
    """The services that the desk has just described, which a request need not name again."""

    services: tuple[str, ...]
    at: datetime


class Dialogue(BaseModel):
    language: Language | None = None
    task: Task | None = None
    form: Form | None = None
    question: Question | None = None
    subject: str | None = None  # the product or service last asked about
    quoted: Quoted | None = None
    queued: tuple[Command, ...] = ()  # further requests, taken up when the task ends
    asked: int = 0  # the number of the latest question
    failures: int = 0  # turns in a row that were not understood
    written_at: datetime | None = None  # when the last booking or move was made
    written_start: datetime | None = None  # and for when, so that a correction can find it
    followed_up_at: datetime | None = None

    def awaiting(self, now: datetime) -> Awaiting | None:
        if self.question is None or now >= self.question.expires_at:
            return None
        return self.question.awaiting

    def forget_task(self) -> None:
        self.task = self.form = self.question = self.quoted = None
        self.queued, self.failures = (), 0
