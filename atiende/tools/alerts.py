"""The ways to the owner: a Telegram chat, and a signed webhook."""

import hmac
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from aiohttp import ClientSession

from atiende.domain.errands import TryLater
from atiende.settings import Settings
from atiende.tools.http import Answer, JsonService

_LONGEST_TEXT = 4000  # UTF-16 units


@dataclass(frozen=True, slots=True)
class Bulletin:
    text: str
    facts: dict[str, Any]  # the same news, for a program


class Route(Protocol):
    async def deliver(self, bulletin: Bulletin) -> None:
        """Raises `TryLater` or `GiveUp`."""


class Telegram:
    def __init__(self, http: ClientSession, settings: Settings) -> None:
        by = "TELEGRAM_BOT_TOKEN"
        self._service = JsonService(http, "Telegram", f"{by}, and that the bot is not blocked")
        self._url = f"{settings.telegram_api_base}/bot{settings.required(by, by=by)}"
        self._chat = settings.required("TELEGRAM_CHAT_ID", by=by)

    async def deliver(self, bulletin: Bulletin) -> None:
        text = bulletin.text.encode("utf-16-le", "ignore")[: 2 * _LONGEST_TEXT]
        # No parse mode: a customer's stray "_" or "<" would have the message refused.
        await self._call(
            "sendMessage",
            text=text.decode("utf-16-le", "ignore"),
            link_preview_options={"is_disabled": True},
        )

    async def check(self) -> None:
        await self._call("getChat")

    async def _call(self, method: str, **fields: Any) -> None:
        answer = await self._post(method, fields)
        if moved := answer.body.get("parameters", {}).get("migrate_to_chat_id"):
            self._chat = str(moved)  # the group has become a supergroup
            answer = await self._post(method, fields)
        if answer.status == 400:
            mend = "Check TELEGRAM_CHAT_ID, and write to the bot or add it to the group first."
        elif not answer.body.get("ok"):
            mend = "Check TELEGRAM_BOT_TOKEN and TELEGRAM_API_BASE."
        else:
            return
        raise TryLater(f"Telegram answered {answer.status}. {mend}", 60, needs_owner=True)

    async def _post(self, method: str, fields: dict[str, Any]) -> Answer:
        url, body = f"{self._url}/{method}", {"chat_id": self._chat, **fields}
        return await self._service.call("POST", url, json=body, expect=(400, 404))


class AlertWebhook:
    def __init__(
        self, http: ClientSession, settings: Settings, clock: Callable[[], datetime]
    ) -> None:
        by = "ALERT_WEBHOOK_URL"
        self._service = JsonService(http, "The alert webhook", "ALERT_WEBHOOK_SECRET")
        self.url = settings.required(by, by=by)
        self._secret = settings.required("ALERT_WEBHOOK_SECRET", by=by).encode()
        self._clock = clock

    async def deliver(self, bulletin: Bulletin) -> None:
        body = json.dumps({**bulletin.facts, "text": bulletin.text}).encode()
        stamp = str(int(self._clock().timestamp()))
        signature = hmac.digest(self._secret, f"{stamp}.".encode() + body, "sha256").hex()
        headers = {
            "Content-Type": "application/json",
            "X-Relay-Timestamp": stamp,
            "X-Relay-Signature": f"sha256={signature}",
        }
        await self._service.call("POST", self.url, data=body, headers=headers)
