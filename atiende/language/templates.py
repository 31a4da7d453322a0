"""The messages that may go outside the 24-hour window, once WhatsApp has approved them."""

from string import Formatter

from atiende.domain.messages import Language, Template
from atiende.language.speaker import messages

TEMPLATE_VERSION = 1
BUTTONS = {
    "reminder": ("attend", "move", "cancel"),
    "freed": ("take", "pass"),
    "absence": ("times", "cancel"),
    "back_on": ("attend", "move", "cancel"),
    "moved": ("attend", "move", "cancel"),
    "cancelled": ("times",),
    "no_show": ("times",),
    "reopen": ("reply",),
}


def provider_name(kind: str) -> str:
    return f"atiende_{kind}_v{TEMPLATE_VERSION}"


def placeholders(kind: str, language: Language) -> list[str]:
    """In the order in which the provider numbers them."""
    return [
        name for _, name, _, _ in Formatter().parse(messages(language)[f"template.{kind}"]) if name
    ]


def button_titles(kind: str, language: Language) -> list[str]:
    return [messages(language)[f"notice_button.{button}"] for button in BUTTONS[kind]]


def filled(kind: str, language: Language, **values: str) -> tuple[str, Template]:
    """Its words, and the template that says the same."""
    # WhatsApp refuses a value with a line break or a run of spaces.
    flat = {name: " ".join(values[name].split()) for name in placeholders(kind, language)}
    text = messages(language)[f"template.{kind}"].format_map(flat)
    return text, Template(provider_name(kind), tuple(flat.values()))
