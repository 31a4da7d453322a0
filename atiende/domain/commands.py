"""What a customer meant, in a form that code can act on."""

from datetime import date, time
from typing import Literal

from pydantic import BaseModel, ConfigDict

from atiende.domain.messages import Language

# The interpreter shows these descriptions to the model, so they are part of the prompt.
INTENTS = {
    "book": "wants a new booking",
    "availability": "asks which days or times are free",
    "reschedule": "wants to move or change a booking that already exists",
    "cancel": "wants to cancel a booking that already exists",
    "status": "asks about their own bookings, or says that they will attend one",
    "waitlist": "wants to be told if a place opens, or to join the waiting list",
    "late": "is running late for a booking",
    "arrived": "has arrived for a booking",
    "wrong_number": "says that our message reached the wrong person",
    "inform": "only gives or corrects details of the request in progress",
    "choose": "picks one of the numbered options by its position",
    "yes": "clearly agrees to what was just asked",
    "no": "refuses what was just asked",
    "more": "wants other options than those offered",
    "drop": "gives up the request in progress, or wants things left as they are",
    "hesitate": "is undecided, or will answer later",
    "question": "asks about the business: prices, discounts, products, orders, policies",
    "lead": "wants to buy a product or get a quote, or leaves their name or e-mail",
    "greeting": "only greets",
    "thanks": "only thanks or says goodbye",
    "human": "asks for a person",
    "complaint": "complains, or demands a refund",
    "emergency": "reports danger, an injury or severe pain",
    "opt_out": "wants no more messages from the business",
    "opt_in": "wants messages again",
    "off_topic": "asks for something that has nothing to do with the business",
    "other": "cannot be understood",
}

# The desk's own intents. No reader gives them, and the prefix keeps them from added agents' names.
INTERNAL = "desk."
ACCEPT = f"{INTERNAL}accept"  # write the proposal at position `choice`
CONSIDER = f"{INTERNAL}consider"  # take up that choice, but write nothing without a further yes
REPEAT = f"{INTERNAL}repeat"  # ask the question again, since the answer was in doubt
STALE = f"{INTERNAL}stale"  # a button of a question that is no longer open
NOTIFY = f"{INTERNAL}notify"  # say what the situation's nudge is for

Relation = Literal["instead", "also"]


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)


class When(Value):
    """A moment or a stretch of time, as the customer said it. What they left out is empty."""

    day: date | None = None
    last_day: date | None = None  # with `day`, a range such as "next week"
    rival_day: date | None = None  # the other day that the words could mean: "martes 10"
    any_week: bool = False  # only a weekday was said, and `day` is the coming one
    times: tuple[time, ...] = ()  # both readings, likelier first, while am or pm is open
    as_written: bool = False  # "8h" is in the morning, unless the business is closed then
    after: time | None = None  # "por la tarde", "after 5": starts at or after this
    before: time | None = None  # starts before this
    zone: str | None = None  # an IANA name, if the customer named a zone


class Shift(Value):
    """A time given by comparison with the one under discussion."""

    later: bool
    minutes: int | None = None  # None in "anything later?"


class Command(Value):
    intent: str  # a key of INTENTS, or an added agent's
    service: str | None = None  # a service's id
    candidates: tuple[str, ...] = ()  # the services meant, when the words fit several
    new_service: str | None = None  # what a booking should become: "cambia el corte por barba"
    resource: str | None = None  # a resource's id
    not_with: str | None = None  # a resource ruled out
    someone_else: bool = False  # "con otro profesor"
    any_resource: bool = False  # "con quien sea"
    seats: int | None = None
    fewer: bool = False  # `seats` are those given up: "cancela uno de los cupos"
    when: tuple[When, ...] = ()  # the time wanted; several are alternatives
    avoid: tuple[When, ...] = ()  # "el jueves no"
    shift: Shift | None = None
    bad_day: Literal["past", "impossible"] | None = None  # why a day named is not in `when`
    relation: Relation | None = None  # to what came before: "mejor…", "y otra…"
    which: When | None = None  # the present time of the booking to move, cancel or look up
    booking: int | None = None  # its id, which only a button can give
    every: bool = False  # "cancela todas"
    waitlist: bool = False  # what they cancel or ask about is their place on the waiting list
    attending: bool = False  # "ahí estaré"
    choice: int | None = None  # counted from 1; -1 is the last
    guest: str | None = None  # who it is for, when that is not the customer
    text: str = ""  # a question, in the customer's words
    answer: str | None = None  # the model's draft, which has yet to pass the guard
    search: bool = False  # the model wants to look further
    interest: str | None = None  # what they might buy
    name: str | None = None
    email: str | None = None
    parameters: dict[str, str] = {}  # an added agent's


class Reading(Value):
    """The meaning of one burst of messages."""

    commands: tuple[Command, ...]  # never empty
    sure: bool = False  # the local reader accounted for the whole burst
    by_model: bool = False
    language: Language | None = None  # None when the words do not tell
    hedged: bool = False  # it holds a negation, a "but", a condition or a doubt
    asks: bool = False  # it is worded as a question
