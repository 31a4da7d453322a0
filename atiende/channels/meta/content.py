"""What one of Meta's messages says, whether a customer or the owner wrote it."""

from dataclasses import dataclass

from atiende.channels.inbound import place
from atiende.channels.untrusted import Json
from atiende.domain.messages import Kind, Media


@dataclass(frozen=True, slots=True)
class Content:
    kind: Kind
    text: str = ""
    tap: str | None = None
    media: Media | None = None


_UNSUPPORTED = Content("unsupported")


def read_content(message: Json) -> Content:
    kind = message["type"].text
    body = message[kind]
    match kind:
        case "text":
            return _text(body["body"].text)
        case "edit":  # it has an id of its own, and is answered like a new message
            edited = body["message"][body["message"]["type"].text]
            return _text(edited["body"].text or edited["caption"].text)
        case "interactive":
            choice = body["button_reply"] or body["list_reply"]
            return _tap(choice["id"].text, choice["title"].text)
        case "button":  # on a template
            return _tap(body["payload"].text, body["text"].text)
        case "audio" | "image" | "video" | "document" | "sticker":
            media = Media(body["id"].text, body["mime_type"].text or None)
            return Content(kind, body["caption"].text, media=media if media.reference else None)
        case "location":
            fields = (body[key].text for key in ("name", "address", "latitude", "longitude"))
            return Content("location", place(*fields))
        case "contacts":
            return Content("contact", "\n".join(map(_card, body)))
        case "reaction":
            return Content("reaction", body["emoji"].text)
    return _UNSUPPORTED


def _text(text: str) -> Content:
    return Content("text", text) if text.strip() else _UNSUPPORTED


def _tap(option_id: str, title: str) -> Content:
    return Content("tap", title, tap=option_id) if option_id else _text(title)


def _card(card: Json) -> str:
    phones = (phone["phone"].text for phone in card["phones"])
    return ", ".join(filter(None, (card["name"]["formatted_name"].text, *phones)))
