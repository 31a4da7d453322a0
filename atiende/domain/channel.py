"""What the desk needs from a provider, and what a provider tells it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, Protocol

from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Address, Incoming, Kind, Media, Reply

Trouble = Literal[
    "retry",  # nothing was sent, and a later try can work
    "throttled",  # as `retry`, but the whole number is over its rate
    "options",  # its buttons or list were refused, and numbered text may work
    "unknown",  # it may have been sent: only a receipt can tell
    "window",  # the 24-hour window is closed
    "opted_out",  # the customer told the provider to stop our messages
    "rejected",  # this message will never go: the recipient, the content, or an unknown code
    "connection",  # nothing will go until the owner mends the token or the account
]


@dataclass(frozen=True, slots=True)
class Failure:
    trouble: Trouble
    detail: str  # the provider's code and our words for it; never a phone, a text or a secret
    retry_after: float | None = None  # seconds, when the provider asks for a pause


class SendFailed(AtiendeError):
    def __init__(self, failure: Failure) -> None:
        super().__init__(failure.detail)
        self.failure = failure


class ChannelError(AtiendeError):
    """A call other than a send did not work."""


class BadSignature(AtiendeError):
    """A webhook did not come from the provider."""


@dataclass(frozen=True, slots=True)
class Sent:
    provider_id: str
    billed: bool = False


@dataclass(frozen=True, slots=True)
class Receipt:
    """News of a message that we sent."""

    provider_id: str
    status: Literal["sent", "delivered", "read", "failed"]
    tag: str | None = None  # as given to `Channel.send`
    failure: Failure | None = None
    billed: bool = False  # the provider charges for it; several receipts may say so


@dataclass(frozen=True, slots=True)
class Echo:
    """A message that the owner sent from the WhatsApp Business app."""

    provider_id: str
    recipient: Address
    written_at: datetime
    kind: Kind = "text"
    text: str = ""


@dataclass(frozen=True, slots=True)
class Revoked:
    """The customer deleted the message with this id."""

    provider_id: str


@dataclass(frozen=True, slots=True)
class Renumbered:
    """The same person, under a new phone number or user id."""

    old: Address
    new: Address


Event = Incoming | Receipt | Echo | Revoked | Renumbered


@dataclass(frozen=True, slots=True)
class Delivery:
    """One webhook request, untouched."""

    body: bytes
    headers: Mapping[str, str]  # names in lower case
    target: str  # the raw path and query


class Webhook(Protocol):
    def open(self, delivery: Delivery) -> list[Event]:
        """Raise `BadSignature`, or return the events that concern our number."""


class Channel(Protocol):
    name: str

    def split(self, reply: Reply) -> list[Reply]:
        """Cut a reply into messages that the provider takes. The last one holds the options."""

    async def send(self, to: Address, reply: Reply, tag: str) -> Sent:
        """Send one part, once, or raise `SendFailed`. Its receipts come back with the tag."""

    async def show_typing(self, provider_id: str) -> None:
        """Mark a message as read and show "typing". Never raises."""

    async def missed(self, since: datetime) -> list[Incoming]:
        """Messages, oldest first, whose webhooks may be lost. Raises `ChannelError`."""

    async def download(self, media: Media, max_bytes: int) -> bytes:
        """Raises `ChannelError`, also when the file is larger than allowed."""
