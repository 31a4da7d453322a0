"""Where alerts end up: Telegram's Bot API, and the owner's own webhook."""

import hmac
import json
from datetime import UTC, datetime

from aiohttp import web

from tests.fakes.provider import require_text
from tests.fakes.server import Server, json_body, require


class FakeTelegram(Server):
    token = "123456:fake-telegram-token"

    def __init__(self):
        super().__init__()
        self.chat_id = "-4001"
        self.former_chat_id = None  # of a group that has become a supergroup
        self.statuses = []  # answered, one each, before any work
        self.texts = []

    @property
    def env(self):
        return {
            "TELEGRAM_BOT_TOKEN": self.token,
            "TELEGRAM_CHAT_ID": self.chat_id,
            "TELEGRAM_API_BASE": self.url,
        }

    def routes(self):
        return [web.post("/bot{token}/{method:sendMessage|getChat}", self._call)]

    def error_response(self, code, reason, **parameters):
        error = {"ok": False, "error_code": code, "description": reason}
        headers = {"Retry-After": "7"} if code == 429 else {}
        body = error | ({"parameters": parameters} if parameters else {})
        return web.json_response(body, status=code, headers=headers)

    async def _call(self, request):
        if self.statuses:
            return self.error_response(self.statuses.pop(0), "A scripted error")
        require(request.match_info["token"] == self.token, 401, "Unauthorized")
        body = await json_body(request, 400)
        if str(body.get("chat_id")) == self.former_chat_id:
            return self.error_response(400, "upgraded", migrate_to_chat_id=int(self.chat_id))
        require(str(body.get("chat_id")) == self.chat_id, 400, "Bad Request: chat not found")
        if request.match_info["method"] == "sendMessage":
            require("parse_mode" not in body, 400, "Bad Request: can't parse entities")
            require_text(body.get("text"), 4096, 400, "the text")
            self.texts.append(body["text"])
        return web.json_response({"ok": True, "result": {"id": int(self.chat_id)}})


class FakeAlertWebhook(Server):
    secret = "fake-alert-webhook-secret"

    def __init__(self):
        super().__init__()
        self.clock = lambda: datetime.now(UTC)
        self.statuses = []  # answered, one each, having kept the alert
        self.alerts = []

    @property
    def env(self):
        return {"ALERT_WEBHOOK_URL": f"{self.url}/alerts/", "ALERT_WEBHOOK_SECRET": self.secret}

    def routes(self):
        return [web.post("/alerts/", self._receive)]

    async def _receive(self, request):
        body, stamp = await request.read(), request.headers["X-Relay-Timestamp"]
        digest = hmac.new(self.secret.encode(), stamp.encode() + b"." + body, "sha256").hexdigest()
        require(request.headers["X-Relay-Signature"] == f"sha256={digest}", 401, "the signature")
        require(abs(self.clock().timestamp() - int(stamp)) < 300, 401, "the timestamp")
        self.alerts.append(json.loads(body))
        return web.Response(status=self.statuses.pop(0) if self.statuses else 204)
