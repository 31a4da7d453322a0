"""Our templates as WhatsApp reviews them, whichever provider submits them."""

from dataclasses import dataclass
from typing import Protocol

from atiende.domain.messages import Language
from atiende.language.speaker import messages
from atiende.language.templates import BUTTONS, button_titles, placeholders, provider_name

NOT_APPROVED = "the template is missing or not approved. Run `atiende templates`"

_CODES: dict[Language, str] = {"es": "es", "pt": "pt_BR", "en": "en"}
# WhatsApp would otherwise try for 30 days, and deliver a reminder after its booking.
_HOURS_TO_LIVE = {"reminder": 6, "freed": 1}
_MOST_HOURS_TO_LIVE = 12


@dataclass(frozen=True, slots=True)
class Draft:
    name: str
    language: str  # WhatsApp's code
    body: str  # with {{1}}, {{2}}…
    examples: tuple[str, ...]
    buttons: tuple[str, ...]
    seconds_to_live: int


@dataclass(frozen=True, slots=True)
class Review:
    status: str  # missing, pending, approved, rejected, or another word of the provider's
    reason: str = ""
    category: str = ""


Reviews = dict[tuple[str, str], Review]  # by name and language code
MISSING = Review("missing")


class Templates(Protocol):
    """An account's templates. Both calls raise `ChannelError`."""

    async def reviews(self) -> Reviews: ...

    async def submit(self, draft: Draft) -> Review: ...


def language_code(language: Language) -> str:
    return _CODES[language]


def drafts() -> list[Draft]:
    """In every language, since a customer is answered in their own."""
    return [_draft(kind, language) for kind in BUTTONS for language in _CODES]


def _draft(kind: str, language: Language) -> Draft:
    words, names = messages(language), placeholders(kind, language)
    numbers = {name: "{{" + str(number) + "}}" for number, name in enumerate(names, 1)}
    return Draft(
        provider_name(kind),
        language_code(language),
        words[f"template.{kind}"].format_map(numbers),
        tuple(words[f"template_example.{name}"] for name in names),
        tuple(button_titles(kind, language)),
        3600 * _HOURS_TO_LIVE.get(kind, _MOST_HOURS_TO_LIVE),
    )
