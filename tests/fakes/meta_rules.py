"""What Meta's Cloud API demands of a send."""

import re

from tests.fakes.provider import Message, is_user_id, require_text
from tests.fakes.server import Rejection, require

INVALID, BAD_VALUE = 100, 131009
_ENVELOPE = {
    "biz_opaque_callback_data",
    "context",
    "messaging_account_id",
    "messaging_product",
    "recipient",
    "recipient_type",
    "to",
    "type",
}


def read_send(body, templates):
    try:
        return _read(body, templates)
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise Rejection(INVALID, f"a field is missing or of the wrong type: {error!r}") from error


def _read(body, templates):
    kind, tag = body["type"], body.get("biz_opaque_callback_data")
    require(body.get("recipient_type", "individual") == "individual", INVALID, "recipient_type")
    require(set(body) <= {*_ENVELOPE, kind}, INVALID, "an unexpected field")
    require(kind in ("text", "interactive", "template"), INVALID, "an unknown type")
    if tag is not None:
        require_text(tag, 512, INVALID, "biz_opaque_callback_data")
    if kind == "template":
        text, options = templates.fill_in(body["template"])
        return Message(_recipient(body), text, options, kind, tag, body, body["template"]["name"])
    if kind == "text":
        require_text(body["text"]["body"], 4096, INVALID, "the body")
        return Message(_recipient(body), body["text"]["body"], [], "text", tag, body)
    interactive = body["interactive"]
    kind, limit, read = {"button": ("buttons", 1024, _buttons), "list": ("list", 4096, _rows)}[
        interactive["type"]
    ]
    require_text(interactive["body"]["text"], limit, BAD_VALUE, "the body")
    for edge in {"header", "footer"} & set(interactive):
        require_text(interactive[edge]["text"], 60, BAD_VALUE, f"the {edge}")
    options = read(interactive["action"])
    require(len(dict(options)) == len(options), BAD_VALUE, "two options share an id")
    return Message(_recipient(body), interactive["body"]["text"], options, kind, tag, body)


def _recipient(body):
    if "to" in body:
        # Stricter than Meta, which may put the sender's country code before a bare number.
        require(re.fullmatch(r"\+\d{7,15}", body["to"]), BAD_VALUE, "`to` is not + and digits")
        return body["to"]
    require(is_user_id(body["recipient"]), BAD_VALUE, "`recipient` is not a user id")
    return body["recipient"]


def _buttons(action):
    require(1 <= len(action["buttons"]) <= 3, BAD_VALUE, "there must be 1 to 3 buttons")
    for button in action["buttons"]:
        require(button["type"] == "reply", INVALID, "a button's type must be reply")
        require(set(button["reply"]) == {"id", "title"}, INVALID, "a button has an id and a title")
        require_text(button["reply"]["id"], 256, BAD_VALUE, "a button's id")
        require_text(button["reply"]["title"], 20, BAD_VALUE, "a button's title")
    options = [(button["reply"]["id"], button["reply"]["title"]) for button in action["buttons"]]
    require(len({title for _, title in options}) == len(options), BAD_VALUE, "twin titles")
    return options


def _rows(action):
    require_text(action["button"], 20, BAD_VALUE, "the list's button")
    sections = action["sections"]
    for section in sections:
        require(section["rows"], BAD_VALUE, "a section is empty")
        if len(sections) > 1 or "title" in section:
            require_text(section["title"], 24, BAD_VALUE, "a section's title")
    rows = [row for section in sections for row in section["rows"]]
    require(1 <= len(rows) <= 10, BAD_VALUE, "there must be 1 to 10 rows")
    for row in rows:
        require_text(row["id"], 200, BAD_VALUE, "a row's id")
        require_text(row["title"], 24, BAD_VALUE, "a row's title")
        if "description" in row:
            require_text(row["description"], 72, BAD_VALUE, "a row's description")
    return [(row["id"], row["title"]) for row in rows]
