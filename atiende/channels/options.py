"""Fitting a reply's options to WhatsApp's buttons and lists, which both providers deliver."""

from dataclasses import replace

from atiende.channels.text import clip, split_text, width
from atiende.domain.messages import Language, Option, Reply

_MOST_BUTTONS = 3
_BUTTON_TITLE = 20
_ROW_TITLE = 24
_ROW_DESCRIPTION = 72
_MENU: dict[Language, str] = {"es": "Ver opciones", "pt": "Ver opções", "en": "See options"}


def fits_buttons(reply: Reply) -> bool:
    return len(reply.options) <= _MOST_BUTTONS and all(
        width(option.title) <= _BUTTON_TITLE and not option.description for option in reply.options
    )


def fitted_options(reply: Reply) -> list[Option]:
    """The options within their limits, and with distinct titles: WhatsApp refuses twins."""
    limit = _BUTTON_TITLE if fits_buttons(reply) else _ROW_TITLE
    fitted: dict[str, Option] = {}
    for option in reply.options:
        title, twins = clip(option.title, limit), 1
        while not title or title in fitted:
            twins += 1
            mark = f" ({twins})"
            title = (clip(option.title, limit - len(mark)) + mark).strip()
        # A row has room underneath for what its title lost.
        description = option.description or (option.title if width(option.title) > limit else "")
        fitted[title] = Option(option.id, title, clip(description, _ROW_DESCRIPTION))
    return list(fitted.values())


def menu_label(reply: Reply) -> str:
    return clip(reply.menu, _BUTTON_TITLE) or _MENU[reply.language]


def numbered_options(reply: Reply) -> str:
    """The lines that follow the text when the options cannot be shown as buttons or a list."""
    labels = (" – ".join(filter(None, (o.title, o.description))) for o in reply.options)
    return "\n" + "".join(
        f"\n{number}. {clip(label, _ROW_TITLE + _ROW_DESCRIPTION)}"
        for number, label in enumerate(labels, start=1)
    )


def split_reply(reply: Reply, limit: int, limit_with_options: int) -> list[Reply]:
    if not reply.options and not reply.template:
        return [replace(reply, text=text) for text in split_text(reply.text, limit, limit)]
    *texts, last = split_text(reply.text, limit, limit_with_options)
    return [
        *(Reply(text, language=reply.language) for text in texts),
        replace(reply, text=last or menu_label(reply)),  # options cannot travel without a body
    ]
