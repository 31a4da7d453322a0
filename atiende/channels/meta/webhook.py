"""Proving that a request came from Meta, or from the relay that forwards for it."""

import hmac
from collections.abc import Callable, Mapping
from datetime import datetime

from atiende.channels.meta.events import read_events
from atiende.channels.untrusted import Json
from atiende.domain.channel import BadSignature, Delivery, Event

_RELAY_TOLERANCE_SECONDS = 300


class MetaWebhook:
    def __init__(self, *, app_secret: str, verify_token: str | None, phone_number_id: str) -> None:
        self._app_secret = app_secret
        self._verify_token = verify_token
        self._phone_number_id = phone_number_id

    def handshake(self, query: Mapping[str, str]) -> str:
        """The challenge to send back, as plain text, when Meta tries the URL."""
        if not (
            self._verify_token
            and query.get("hub.mode") == "subscribe"
            and _same(query.get("hub.verify_token", ""), self._verify_token)
        ):
            raise BadSignature("The verify token is not META_VERIFY_TOKEN")
        return query.get("hub.challenge", "")

    def open(self, delivery: Delivery) -> list[Event]:
        signature = delivery.headers.get("x-hub-signature-256", "")
        if not _signed(delivery.body, self._app_secret, signature):
            raise BadSignature("The request was not signed with META_APP_SECRET")
        return read_events(delivery.body, self._phone_number_id)


class RelayWebhook:
    def __init__(
        self, *, signing_key: str, phone_number_id: str, clock: Callable[[], datetime]
    ) -> None:
        self._signing_key = signing_key
        self._phone_number_id = phone_number_id
        self._clock = clock

    def open(self, delivery: Delivery) -> list[Event]:
        stamp = Json(delivery.headers.get("x-relay-timestamp"))
        signed_at = stamp.number
        if (
            signed_at is None
            or abs(self._clock().timestamp() - signed_at) > _RELAY_TOLERANCE_SECONDS
        ):
            raise BadSignature("X-Relay-Timestamp is not within 5 minutes of this server's clock")
        signature = delivery.headers.get("x-relay-signature", "")
        if not _signed(f"{stamp.text}.".encode() + delivery.body, self._signing_key, signature):
            raise BadSignature("The request was not signed with RELAY_SIGNING_KEY")
        return read_events(delivery.body, self._phone_number_id)


def _signed(content: bytes, secret: str, signature: str) -> bool:
    expected = "sha256=" + hmac.digest(secret.encode(), content, "sha256").hex()
    return bool(secret) and _same(signature, expected)


def _same(given: str, expected: str) -> bool:
    # As bytes, because compare_digest raises on text that is not ASCII.
    return hmac.compare_digest(given.encode(errors="surrogatepass"), expected.encode())
