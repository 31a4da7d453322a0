"""What staff can do. The API and the terminal chat both call these."""

from collections.abc import Awaitable, Mapping, Sequence
from datetime import datetime, time, timedelta
from typing import Annotated, TypeVar
from uuid import uuid4

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from atiende.booking.availability import Wish, starts
from atiende.business.model import Business
from atiende.domain.bookings import Refused
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Address, Reply
from atiende.runtime.desk import Desk
from atiende.runtime.refusals import REFUSALS
from atiende.store import (
    agenda,
    contacts,
    diary,
    handoffs,
    inbox,
    ledger,
    outbox,
    tables,
    tallies,
    threads,
    timers,
)
from atiende.store.absences import Absence
from atiende.store.database import Record, Tx

T = TypeVar("T")
_LONGEST_ABSENCE = timedelta(days=366)


class NotAllowed(AtiendeError):
    """The request is well formed, but the state of things forbids it."""

    def __init__(self, message: str, reason: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason  # for those who explain it in another language


class NotSent(NotAllowed):
    def __init__(self, reason: str, words: str) -> None:
        super().__init__(words, reason)


class UnknownName(AtiendeError):
    pass


def _to_the_minute(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0)


def _in_range(moment: datetime) -> datetime:
    if not 1970 <= moment.year <= 2200:
        raise ValueError("the year must be between 1970 and 2200")
    return moment


Moment = Annotated[datetime, AfterValidator(_in_range)]
Start = Annotated[Moment, AfterValidator(_to_the_minute)]


class Entry(BaseModel):
    """A booking entered by hand."""

    model_config = ConfigDict(extra="forbid")

    service: str
    start: Start = Field(description="With no offset, it is the business's local time")
    resource: str | None = None
    seats: int = Field(1, ge=1, le=100_000)


class Away(BaseModel):
    """A person, a class or the whole business is not available."""

    model_config = ConfigDict(extra="forbid")

    start: Start
    end: Start | None = Field(None, description="By default, the end of that day")
    resources: list[str] = Field([], description="By default, all of them")
    service: str | None = Field(None, description="A class, to block its session at `start`")
    note: str | None = Field(None, max_length=500, pattern=r"^[^\x00]*$")


async def reply(
    desk: Desk,
    conversation: int,
    text: str,
    author: str | None = None,
    key: str | None = None,
    seen: int | None = None,
) -> int:
    """Send a person's words, which takes the conversation over. A repeated `key` sends nothing."""
    dedupe_key = f"staff:{conversation}:{key or uuid4().hex}"

    def write(tx: Tx) -> int:
        thread = tx.get(tables.conversations, conversation, lock=True)
        if repeated := outbox.message_with_key(tx, dedupe_key):
            if tx.get(tables.messages, repeated).text != text:
                raise NotAllowed("That idempotency key was already used for another text.")
            return repeated
        require_current(tx, conversation, seen)
        _require_reachable(tx, thread)
        if thread.channel not in desk.channels:
            raise NotSent(
                "channel", f"This customer writes through {thread.channel}, which is off."
            )
        handoffs.staff_answered(tx, conversation)
        message = inbox.append(tx, conversation, "staff", text, details=author and {"by": author})
        parts = desk.channels[thread.channel].split(Reply(text))
        outbox.enqueue(tx, conversation, message, "staff", parts, dedupe_key)
        return message

    message = await desk.store.write(write)
    desk.sends.wake(conversation)
    return message


async def book(
    desk: Desk,
    customer: Address | int | None,
    entry: Entry,
    name: str | None = None,
    key: str | None = None,
) -> int:
    """For an address, a contact, or a name alone. A repeated `key` books nothing more."""
    business = desk.business
    wish = Wish(entry.service, entry.seats, entry.resource)
    _require_names(
        [
            ("service", wish.service, business.services),
            ("resource", wish.resource, business.resources),
        ]
    )
    start = _local(business, entry.start)

    def write(tx: Tx) -> int:
        diary.lock(tx)
        if key and (repeated := agenda.entered_with(tx, key)):
            return repeated
        if isinstance(customer, Address):
            contact = contacts.conversation_of(tx, customer, name).contact_id
        else:
            contact = tx.get(tables.contacts, customer or contacts.add_by_name(tx, name)).id
        tallies.mark(tx, timers.conversation_with(tx, contact).id, "inquiries", "converted")
        booking = ledger.book(tx, business, contact, wish, start, by_staff=True)
        tx.update(tables.bookings, booking, entry_key=key)
        return booking

    refusal = "That booking cannot be had"
    await _explained(desk.calendars.require_fresh(wish.service, wish.resource, start), refusal)
    return await _explained(desk.store.write(write), refusal)


async def move(
    desk: Desk, booking: int, start: datetime, resource: str | None, *, tell: bool
) -> None:
    business, refusal = desk.business, "That booking cannot be moved there"
    start = _local(business, start)
    service = await desk.store.read(lambda tx: tx.get(tables.bookings, booking).service)
    await _explained(desk.calendars.require_fresh(service, resource, start), refusal)
    moving = desk.store.write(ledger.move_by_staff, business, booking, start, resource, tell=tell)
    await _explained(moving, refusal)


async def mark_attendance(desk: Desk, booking: int, attendance: str | None) -> None:
    await _explained(
        desk.store.write(ledger.mark_attendance, booking, attendance),
        "That booking cannot be marked",
    )


def absence_of(business: Business, away: Away) -> Absence:
    named = [("resource", resource, business.resources) for resource in away.resources]
    _require_names([*named, ("service", away.service, business.services)])
    start = _local(business, away.start)
    if away.service:
        service = business.services[away.service]
        if not service.is_class or start not in starts(
            business, service.id, start.astimezone(business.zone).date()
        ):
            raise NotAllowed(f"{service.name} has no session at that time.", "no_session")
        return Absence(
            service.resources, start, start + timedelta(minutes=service.minutes), away.note
        )
    next_day = start.astimezone(business.zone).date() + timedelta(days=1)
    end = _local(business, away.end or datetime.combine(next_day, time()))
    if not start < end <= start + _LONGEST_ABSENCE:
        raise NotAllowed("An absence must end after it starts, and within a year.", "span")
    return Absence(away.resources or list(business.resources), start, end, away.note)


async def _explained(writing: Awaitable[T], what: str) -> T:
    try:
        return await writing
    except Refused as refused:
        why = REFUSALS.get(refused.reason, refused.reason)
        raise NotAllowed(f"{what}: {why}.", refused.reason) from None


def _local(business: Business, moment: datetime) -> datetime:
    return moment if moment.tzinfo else moment.replace(tzinfo=business.zone)


def _require_names(named: Sequence[tuple[str, str | None, Mapping[str, object]]]) -> None:
    for kind, name, known in named:
        if name is not None and name not in known:
            raise UnknownName(
                f"There is no {kind} {name!r}. There are: {', '.join(known) or 'none'}."
            )


def require_current(tx: Tx, conversation: int, seen: int | None) -> None:
    """`seen` is the last message that the writer had in front of them."""
    if seen is not None and threads.answered_since(tx, conversation, seen):
        raise NotSent("stale", "A colleague has replied since. Read that first.")


def _require_reachable(tx: Tx, thread: Record) -> None:
    if not outbox.window_is_open(thread, tx.now):
        raise NotSent(
            "window_closed",
            "The 24-hour window is closed: WhatsApp takes free text only within 24 hours of the "
            "customer's last message.",
        )
    opted_out_at = tx.get(tables.contacts, thread.contact_id).opted_out_at
    if opted_out_at and thread.customer_wrote_at <= opted_out_at:
        raise NotSent(
            "opted_out", "This customer asked for no more messages, and has not written since."
        )
