"""Meta's WhatsApp Cloud API, and the relay that may forward its webhooks."""

import base64
import hashlib
import hmac
import json
import re
from contextlib import suppress
from datetime import UTC, datetime
from uuid import uuid4

from aiohttp import web

from tests.fakes.meta_rules import BAD_VALUE, INVALID, read_send
from tests.fakes.meta_templates import MetaTemplates
from tests.fakes.provider import FakeProvider, Request, is_user_id
from tests.fakes.server import json_body, require

_STATUS_OF_CODE = {  # any other code, throttling included, comes with a 400
    401: (0, 190),
    403: (10, 200, 368, 130497, 131005, 131031),
    404: (132001,),
    500: (3, 131000, 131016, 131045, 131057),
    503: (2, 133004),
}
_NO_SUCH_ID = (INVALID, 33)  # a code and its subcode


class FakeMeta(FakeProvider):
    THROTTLED = 130429
    WINDOW_CLOSED = 131047

    access_token = "fake-meta-access-token"
    app_secret = "fake-meta-app-secret"
    verify_token = "fake-meta-verify-token"
    signing_key = "fake-relay-signing-key"
    account_id = "900000000000001"
    phone_number_id = "800000000000001"
    number = "+576015550100"

    def __init__(self, *, relay=False):
        super().__init__()
        self.relay = relay
        self.path = "/relay/whatsapp" if relay else "/meta/whatsapp"
        self.test_list = None  # as on a test number: the only spellings that may be written to
        self.media_url = None  # where download links point, if not here
        self.templates = MetaTemplates()
        self.page_size = 100  # the most that a page holds, whatever is asked
        self.subscribed = True  # whether an app receives the account's webhooks
        self.number_status = "CONNECTED"
        self._files = {}

    @property
    def env(self):
        sending = {
            "META_ACCESS_TOKEN": self.access_token,
            "META_PHONE_NUMBER_ID": self.phone_number_id,
            "META_BUSINESS_ACCOUNT_ID": self.account_id,
            "META_API_BASE": self.url,
        }
        if self.relay:
            return sending | {"RELAY_SIGNING_KEY": self.signing_key}
        return sending | {
            "META_APP_SECRET": self.app_secret,
            "META_VERIFY_TOKEN": self.verify_token,
        }

    def approve_templates(self):
        self.templates.approve_all()

    def review_template(self, name, language, status, reason=""):
        verdict = {"status": status.upper(), "rejected_reason": reason or "NONE"}
        self.templates[name, language] |= verdict

    # Webhook builders. Those of a customer's message take `name`, `at` and `user_id`.

    def text(self, sender, text, **details):
        return self.message(sender, {"type": "text", "text": {"body": text}}, **details)

    def tap(self, sender, option_id, title, *, style="button", **details):
        """`style` is "button", "list" or "template"."""
        if style == "template":
            button = {"payload": option_id, "text": title}
            return self.message(sender, {"type": "button", "button": button}, **details)
        kind = f"{style}_reply"
        interactive = {"type": kind, kind: {"id": option_id, "title": title}}
        return self.message(sender, {"type": "interactive", "interactive": interactive}, **details)

    def media(self, sender, kind, data, mime_type, *, caption=None, **details):
        media_id = str(uuid4().int)[:16]
        self._files[media_id] = data, mime_type
        digest = base64.b64encode(hashlib.sha256(data).digest()).decode()
        file = _present(id=media_id, mime_type=mime_type, sha256=digest, caption=caption)
        return self.message(sender, {"type": kind, kind: file}, **details)

    def message(self, sender, content, *, name=None, at=None, user_id=None):
        """A message of any kind, from the fields that are particular to it."""
        phone, user_id = _identity(sender, user_id)
        contact = _present(profile=name and {"name": name}, wa_id=phone, user_id=user_id)
        message = _present(**{"from": phone}, from_user_id=user_id) | self._stamp(at) | content
        return self._change("messages", message["id"], contacts=[contact], messages=[message])

    def echo(self, to, text, *, at=None, user_id=None):
        """The owner writes from the WhatsApp Business app."""
        phone, user_id = _identity(to, user_id)
        echo = {"from": self.number[1:], "type": "text", "text": {"body": text}}
        echo |= _present(to=phone, to_user_id=user_id) | self._stamp(at)
        return self._change("smb_message_echoes", echo["id"], message_echoes=[echo])

    def status(self, sent, status, code=None, pricing=None):
        phone, user_id = _identity(sent.to, None)
        update = self._stamp(None) | _present(
            id=sent.id,
            status=status,
            recipient_id=phone,
            recipient_user_id=user_id,
            biz_opaque_callback_data=sent.tag,
            pricing=pricing and {"pricing_model": "PMP", "type": pricing, "category": "service"},
            errors=None if code is None else [{"code": code, "title": f"Not sent to {sent.to}"}],
        )
        return self._change("messages", sent.id, statuses=[update])

    def batch(self, *entries):
        """One delivery. Each entry is a built request, or a list of them that share an entry."""
        merged = []
        for entry in entries:
            values = {}
            for request in entry if isinstance(entry, list) else [entry]:
                [change] = json.loads(request.body)["entry"][0]["changes"]
                value = values.setdefault(change["field"], {})
                for key, part in change["value"].items():
                    value[key] = value.get(key, []) + part if isinstance(part, list) else part
            merged.append([{"field": field, "value": value} for field, value in values.items()])
        return self.signed(self._payload(*merged))

    def signed(self, payload, message_id=None):
        """Sign a payload, or raw bytes, and open the windows of those who write in it."""
        if isinstance(payload, bytes):
            body = payload
        else:
            body = json.dumps(payload, separators=(",", ":")).replace("/", "\\/").encode()
            self._open_windows(payload)
        headers = {"content-type": "application/json"}
        if self.relay:
            stamp = headers["x-relay-timestamp"] = str(int(self.clock().timestamp()))
            headers["x-relay-signature"] = _sign(self.signing_key, stamp.encode() + b"." + body)
        else:
            headers["x-hub-signature-256"] = _sign(self.app_secret, body)
        return Request(self.path, headers, body, message_id)

    def _change(self, field, message_id, **lists):
        metadata = {
            "display_phone_number": self.number[1:],
            "phone_number_id": self.phone_number_id,
        }
        value = {"messaging_product": "whatsapp", "metadata": metadata, **lists}
        return self.signed(self._payload([{"field": field, "value": value}]), message_id)

    def _payload(self, *changes_of_entries):
        entries = [{"id": self.account_id, "changes": changes} for changes in changes_of_entries]
        return {"object": "whatsapp_business_account", "entry": entries}

    def _stamp(self, at):
        return {"id": self._new_id(), "timestamp": str(int((at or self.clock()).timestamp()))}

    def _open_windows(self, payload):
        with suppress(LookupError, TypeError, AttributeError, ValueError, OverflowError, OSError):
            values = (change["value"] for entry in payload["entry"] for change in entry["changes"])
            for message in (message for value in values for message in value.get("messages", [])):
                at = datetime.fromtimestamp(int(message["timestamp"]), UTC)
                if message.get("type") not in ("reaction", "system"):
                    for who in filter(None, (message.get("from"), message.get("from_user_id"))):
                        self.open_window(who, at)

    # The Graph API

    def routes(self):
        return [
            web.post(r"/{version:v\d+\.0}/{number}/messages", self._messages),
            web.get(r"/{version:v\d+\.0}/{account}/message_templates", self._list_templates),
            web.post(r"/{version:v\d+\.0}/{account}/message_templates", self._create_template),
            web.get(r"/{version:v\d+\.0}/{account}/subscribed_apps", self._list_apps),
            web.get(r"/{version:v\d+\.0}/{number:8\d{14}}", self._describe_number),
            web.get(r"/{version:v\d+\.0}/{media_id}", self._describe_file),
            web.get("/files/{media_id}", self._serve_file),
        ]

    def error_response(self, code, reason):
        code, subcode = code if isinstance(code, tuple) else (code, None)
        status = next((status for status, codes in _STATUS_OF_CODE.items() if code in codes), 400)
        error = {
            "message": f"(#{code}) {reason}",
            "type": "OAuthException",
            "code": code,
            "error_data": {"messaging_product": "whatsapp", "details": reason},
            "fbtrace_id": "A1",
            **_present(error_subcode=subcode),
        }
        return web.json_response({"error": error}, status=status)

    def _authorize(self, request):
        given = request.headers.get("Authorization")
        require(given == f"Bearer {self.access_token}", 190, "the access token is not valid")
        account = request.match_info.get("account", self.account_id)
        number = request.match_info.get("number", self.phone_number_id)
        ours = (account, number) == (self.account_id, self.phone_number_id)
        require(ours, _NO_SUCH_ID, "no such id")

    async def _describe_number(self, request):
        self._authorize(request)
        number = {"display_phone_number": self.number, "status": self.number_status}
        return web.json_response({"id": self.phone_number_id, **_fields(request, number)})

    async def _list_apps(self, request):
        self._authorize(request)
        app = {"whatsapp_business_api_data": {"id": "700000000000001", "name": "Front desk"}}
        return web.json_response({"data": [app] if self.subscribed else []})

    async def _create_template(self, request):
        self._authorize(request)
        template = self.templates.create(await json_body(request, INVALID))
        return web.json_response({key: template[key] for key in ("id", "status", "category")})

    async def _list_templates(self, request):
        self._authorize(request)
        start, templates = int(request.query.get("after", 0)), list(self.templates.values())
        end = start + min(int(request.query.get("limit", 25)), self.page_size)
        following = self.url + str(request.rel_url.update_query(after=end))
        paging = {"cursors": {"after": str(end)}} | ({"next": following} if templates[end:] else {})
        data = [_fields(request, template) for template in templates[start:end]]
        return web.json_response({"data": data, "paging": paging})

    async def _messages(self, request):
        self._authorize(request)
        body = await json_body(request, INVALID)
        require(body.get("messaging_product") == "whatsapp", INVALID, "messaging_product")
        if "status" in body:
            return self._mark_read(body)
        message = read_send(body, self.templates)
        listed = self.test_list is None or message.to in self.test_list
        require(listed, 131030, "the recipient is not on the list")
        return await self._handle_send(request, message)

    def _mark_read(self, body):
        require(body["status"] == "read", INVALID, "the status must be read")
        require(str(body.get("message_id")).startswith("wamid."), BAD_VALUE, "no such message")
        if "typing_indicator" in body:
            require(body["typing_indicator"] == {"type": "text"}, INVALID, "typing_indicator")
            self.typing.append(body["message_id"])
        return web.json_response({"success": True})

    async def _describe_file(self, request):
        self._authorize(request)
        media_id = request.match_info["media_id"]
        ours = request.query.get("phone_number_id", self.phone_number_id) == self.phone_number_id
        require(ours and media_id in self._files, INVALID, "no such media")
        data, mime_type = self._files[media_id]
        return web.json_response(
            {
                "messaging_product": "whatsapp",
                "id": media_id,
                "url": f"{self.media_url or self.url}/files/{media_id}",
                "mime_type": mime_type,
                "sha256": hashlib.sha256(data).hexdigest(),
                "file_size": str(len(data)),
            }
        )

    async def _serve_file(self, request):
        self._authorize(request)
        if self._media_is_missing():
            return web.Response(status=404)
        return web.Response(body=self._files[request.match_info["media_id"]][0])

    def _new_id(self):
        return f"wamid.{uuid4().hex}"

    def _accepted_response(self, message):
        phone, user_id = _identity(message.to, None)
        contact = _present(input=message.to, wa_id=phone, user_id=user_id)
        return web.json_response(
            {
                "messaging_product": "whatsapp",
                "contacts": [contact],
                "messages": [{"id": message.id}],
            }
        )

    def _pauses_before_retries(self, sent, outcome):
        return [0.2 * 2**attempt for attempt in range(8)]


def _identity(who, user_id):
    return (None, who) if is_user_id(who) else (re.sub(r"\D", "", who), user_id)


def _fields(request, node):
    asked = request.query.get("fields", "").split(",")
    require(set(asked) <= set(node), INVALID, "no such field")
    return {name: node[name] for name in asked}


def _present(**fields):
    return {name: value for name, value in fields.items() if value is not None}


def _sign(secret, content):
    return "sha256=" + hmac.new(secret.encode(), content, hashlib.sha256).hexdigest()
