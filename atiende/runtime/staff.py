"""What staff can do. The API and the terminal chat both call these."""

from datetime import datetime
from typing import Annotated
from uuid import uuid4

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from atiende.booking.availability import Wish
from atiende.business.model import Business
from atiende.domain.bookings import Refused
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Address, Reply
from atiende.runtime.desk import Desk
from atiende.runtime.refusals import REFUSALS
from atiende.store import contacts, handoffs, inbox, ledger, outbox, tables
from atiende.store.database import Record, Tx


class NotAllowed(AtiendeError):
    """The request is well formed, but the state of things forbids it."""


class UnknownName(AtiendeError):
    pass


def _to_the_minute(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0)


def _in_range(moment: datetime) -> datetime:
    if not 1970 <= moment.year <= 2200:
        raise ValueError("the year must be between 1970 and 2200")
    return moment


Moment = Annotated[datetime, AfterValidator(_in_range)]


class Entry(BaseModel):
    """A booking entered by hand."""

    model_config = ConfigDict(extra="forbid")

    service: str
    start: Annotated[Moment, AfterValidator(_to_the_minute)] = Field(
        description="With no offset, it is the business's local time"
    )
    resource: str | None = None
    seats: int = Field(1, ge=1, le=100_000)


async def reply(
    desk: Desk, conversation: int, text: str, author: str | None = None, key: str | None = None
) -> int:
    """Send a person's words, which takes the conversation over. A repeated `key` sends nothing."""
    dedupe_key = f"staff:{conversation}:{key or uuid4().hex}"

    def write(tx: Tx) -> int:
        thread = tx.get(tables.conversations, conversation, lock=True)
        if repeated := outbox.message_with_key(tx, dedupe_key):
            if tx.get(tables.messages, repeated).text != text:
                raise NotAllowed("That idempotency key was already used for another text.")
            return repeated
        _require_reachable(tx, thread)
        if thread.channel not in desk.channels:
            raise NotAllowed(f"This customer writes through {thread.channel}, which is off.")
        handoffs.staff_answered(tx, conversation)
        message = inbox.append(tx, conversation, "staff", text, details=author and {"by": author})
        parts = desk.channels[thread.channel].split(Reply(text))
        outbox.enqueue(tx, conversation, message, "staff", parts, dedupe_key)
        return message

    message = await desk.store.write(write)
    desk.sends.wake(conversation)
    return message


async def book(desk: Desk, customer: Address, entry: Entry, name: str | None = None) -> int:
    business = desk.business
    wish = Wish(entry.service, entry.seats, entry.resource)
    _require_known(business, wish)
    start = entry.start if entry.start.tzinfo else entry.start.replace(tzinfo=business.zone)

    def write(tx: Tx) -> int:
        contact = contacts.conversation_of(tx, customer, name).contact_id
        return ledger.book(tx, business, contact, wish, start, by_staff=True)

    try:
        return await desk.store.write(write)
    except Refused as refused:
        why = REFUSALS.get(refused.reason, refused.reason)
        raise NotAllowed(f"That booking cannot be had: {why}.") from None


def _require_known(business: Business, wish: Wish) -> None:
    named = (
        ("service", wish.service, business.services),
        ("resource", wish.resource, business.resources),
    )
    for kind, name, known in named:
        if name is not None and name not in known:
            raise UnknownName(
                f"There is no {kind} {name!r}. There are: {', '.join(known) or 'none'}."
            )


def _require_reachable(tx: Tx, thread: Record) -> None:
    if not outbox.window_is_open(thread, tx.now):
        raise NotAllowed(
            "The 24-hour window is closed: WhatsApp takes free text only within 24 hours of the "
            "customer's last message."
        )
    opted_out_at = tx.get(tables.contacts, thread.contact_id).opted_out_at
    if opted_out_at and thread.customer_wrote_at <= opted_out_at:
        raise NotAllowed("This customer asked for no more messages, and has not written since.")
