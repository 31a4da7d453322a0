"""What travels between a customer and the desk, whichever provider carries it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Language = Literal["es", "pt", "en"]
LANGUAGES: tuple[Language, ...] = ("es", "pt", "en")

Kind = Literal[
    "text",
    "tap",
    "audio",
    "image",
    "video",
    "document",
    "sticker",
    "location",
    "contact",
    "reaction",
    "unsupported",
]


@dataclass(frozen=True, slots=True)
class Address:
    """How a provider names a customer. At least one field is set."""

    phone: str | None = None  # "+" and the digits exactly as the provider spelled them
    user_id: str | None = None  # WhatsApp's business-scoped user id; opaque


@dataclass(frozen=True, slots=True)
class Media:
    reference: str  # whatever its channel needs to download it
    mime_type: str | None = None


@dataclass(frozen=True, slots=True)
class Incoming:
    """A customer's message."""

    provider_id: str
    sender: Address
    written_at: datetime | None = None  # None when the provider does not say
    kind: Kind = "text"
    text: str = ""  # the body, a caption, a tapped title, an emoji, or a place or card in words
    tap: str | None = None  # the id of the option tapped
    name: str | None = None  # the sender's profile name
    media: Media | None = None
    quoted_id: str | None = None  # the provider's id of the message that this one replies to
    referral: dict[str, str] | None = None  # the ad behind it: id, url, headline


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    title: str
    description: str = ""


@dataclass(frozen=True, slots=True)
class Template:
    """A message that WhatsApp has approved beforehand. Its buttons are the reply's options."""

    name: str
    values: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Reply:
    """A message for a customer. A few short options become buttons, and more become a list."""

    text: str
    options: tuple[Option, ...] = ()  # ten at most
    menu: str = ""  # the label of the button that opens a list
    language: Language = "en"
    template: Template | None = None  # given to a channel only when it must go in place of the text
    numbered: bool = False  # the options go as lines of text, having been refused as they were
