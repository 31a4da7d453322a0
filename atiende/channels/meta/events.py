"""From one of Meta's batches to the events that concern our number."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Literal

import structlog

from atiende.channels.inbound import address, referral
from atiende.channels.meta.content import read_content
from atiende.channels.meta.errors import classify
from atiende.channels.untrusted import Json
from atiende.domain.channel import Echo, Event, Receipt, Renumbered, Revoked
from atiende.domain.messages import Incoming

log = structlog.get_logger()

_NUMBER = re.compile(rb'"phone_number_id"\s{0,9}:\s{0,9}"?([\w.-]{1,64})')
_NOTICES = {
    "account_alerts",
    "account_update",
    "message_template_status_update",
    "phone_number_quality_update",
    "template_category_update",
}
_STATUSES: dict[str, Literal["sent", "delivered", "read", "failed"]] = {
    "sent": "sent",
    "delivered": "delivered",
    "read": "read",
    "played": "read",
    "failed": "failed",
}


def numbers_in(body: bytes) -> set[str]:
    """Whose secrets to check it with, so it is read before it can be trusted, and not parsed."""
    return {number.decode() for number in _NUMBER.findall(body)}


def read_events(body: bytes, phone_number_id: str) -> list[Event]:
    events: list[Event | None] = []
    for entry in Json.parse(body)["entry"]:
        for change in entry["changes"]:
            field, value = change["field"].text, change["value"]
            if field in _NOTICES:  # these name an account, not a number
                _log_notice(field, value)
            elif value["metadata"]["phone_number_id"].text == phone_number_id:
                events.extend(_read_change(field, value))
    return [event for event in events if event]


def _read_change(field: str, value: Json) -> Iterator[Event | None]:
    # Other fields, such as `standby` and `history`, hold messages that must not be answered.
    if field == "smb_message_echoes":
        yield from map(_echo, _one_to_one(value["message_echoes"]))
    elif field == "messages":
        contacts = {c[name].key: c for c in value["contacts"] for name in ("wa_id", "user_id")}
        contacts.pop("", None)
        yield from (_message(message, contacts) for message in _one_to_one(value["messages"]))
        yield from map(_receipt, _one_to_one(value["statuses"]))
        for error in value["errors"]:
            log.warning("meta_webhook_error", code=error["code"].number)


def _one_to_one(items: Json) -> Iterator[Json]:
    return (item for item in items if item["id"].key and not item["group_id"])


def _message(message: Json, contacts: dict[str, Json]) -> Event | None:
    if message["type"].text == "system":
        return _renumbered(message)
    if message["type"].text == "revoke":
        original = message["revoke"]["original_message_id"].key
        return Revoked(original) if original else None
    number, user_id = message["from"].key, message["from_user_id"].key
    contact = contacts.get(user_id) or contacts.get(number) or Json(None)
    sender = address(number or contact["wa_id"].key, user_id or contact["user_id"].key)
    if sender is None:
        log.warning("meta_message_without_sender")
        return None
    content, ad = read_content(message), message["referral"]
    return Incoming(
        provider_id=message["id"].key,
        sender=sender,
        written_at=_written_at(message),
        kind=content.kind,
        text=content.text,
        tap=content.tap,
        name=contact["profile"]["name"].text or None,
        media=content.media,
        quoted_id=message["context"]["id"].key or message["reaction"]["message_id"].key or None,
        referral=referral(ad["source_id"].text, ad["source_url"].text, ad["headline"].text),
    )


def _renumbered(message: Json) -> Renumbered | None:
    change = message["system"]
    old_user_id = change["previous_user_id"].key or message["from_user_id"].key
    old = address(message["from"].key, old_user_id)
    new = address(change["wa_id"].key, change["user_id"].key)
    return Renumbered(old, new) if old and new and old != new else None


def _echo(echo: Json) -> Echo | None:
    recipient = address(echo["to"].key, echo["to_user_id"].key)
    if recipient is None or echo["type"].text == "revoke":
        return None
    content = read_content(echo)
    written_at = _written_at(echo) or datetime.now(UTC)
    return Echo(echo["id"].key, recipient, written_at, content.kind, content.text)


def _receipt(update: Json) -> Receipt | None:
    status = _STATUSES.get(update["status"].text)
    if status is None:
        return None
    failure = classify(update["errors"].first["code"].number) if status == "failed" else None
    # "sent" has a price too, but only a delivered message is charged.
    billed = status in ("delivered", "read") and update["pricing"]["type"].text == "regular"
    tag = update["biz_opaque_callback_data"].text or None
    return Receipt(update["id"].key, status, tag, failure, billed)


def _written_at(message: Json) -> datetime | None:
    seconds = message["timestamp"].number
    return datetime.fromtimestamp(seconds, UTC) if seconds else None


def _log_notice(field: str, value: Json) -> None:
    # Only named fields: the rest of a notice may hold a phone number.
    facts = {
        "change": value["event"].text or value["new_category"].text or value["alert_type"].text,
        "template": value["message_template_name"].text,
        "language": value["message_template_language"].text,
        "reason": value["reason"].text,
    }
    log.warning("meta_notice", field=field, **{name: fact for name, fact in facts.items() if fact})
