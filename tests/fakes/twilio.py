"""Twilio's Messages, Content and Typing APIs, all on one port."""

import base64
import json
import re
from datetime import UTC, date
from email.utils import format_datetime
from urllib.parse import parse_qsl, urlsplit

from aiohttp import web

from tests.fakes.provider import Message, is_user_id, require_text
from tests.fakes.server import Server, json_body, require
from tests.fakes.templates import product_templates
from tests.fakes.twilio_content import INVALID, check_resource, fill_in
from tests.fakes.twilio_templates import UNSUBMITTED, Approvals, resource_for
from tests.fakes.twilio_webhooks import TwilioWebhooks, new_sid

_STATUS_OF_CODE = {20003: 401, 20403: 403, 20404: 404, 20429: 429, 20500: 500, 20503: 503}


class FileHost(Server):
    """A second host, for files. Like a signed link on a CDN, it refuses credentials."""

    def __init__(self):
        super().__init__()
        self.files = {}
        self.authorizations = []  # the header of each request, or None

    def routes(self):
        return [web.get("/files/{name}", self._serve_file)]

    async def _serve_file(self, request):
        self.authorizations.append(request.headers.get("Authorization"))
        require("Authorization" not in request.headers, 400, "credentials came with a signed link")
        require(request.match_info["name"] in self.files, 404, "no such file")
        return web.Response(body=self.files[request.match_info["name"]])


class FakeTwilio(TwilioWebhooks):
    THROTTLED = 20429
    WINDOW_CLOSED = 63016

    def __init__(self):
        super().__init__()
        self.content_enabled = True
        self.contents = {}  # Content resources by SID
        self.approvals = Approvals()
        self.account_status = "active"
        self.sender_status = "ONLINE"
        self.sender_webhook = ""  # as typed in the console
        self.variable_limit = 1600  # one of Twilio's older pages says 255
        self.multiline_variables = True  # or else a line break in one fails after the 201
        self.page_size = 1000  # the most that a page holds, whatever is asked
        self.file_host = FileHost()
        self.media_url = None  # where downloads are redirected, if not to `file_host`

    def __enter__(self):
        self.file_host.__enter__()
        return super().__enter__()

    def __exit__(self, *exception):
        super().__exit__(*exception)
        self.file_host.__exit__(*exception)

    @property
    def env(self):
        return {
            "TWILIO_ACCOUNT_SID": self.account_sid,
            "TWILIO_AUTH_TOKEN": self.auth_token,
            "TWILIO_WHATSAPP_FROM": f"whatsapp:{self.number}",
            "TWILIO_API_BASE": self.url,
        }

    def approve_templates(self):
        for draft in product_templates():
            resource = self._find(draft.name, draft.language) or self._store(resource_for(draft))
            if resource["sid"] not in self.approvals:
                name = f"{draft.name}_{resource['sid']}".lower()
                self.approvals.request(resource, {"name": name, "category": "UTILITY"})
            self.approvals[resource["sid"]]["status"] = "approved"

    def review_template(self, name, language, status, reason=""):
        verdict = {"status": status, "rejection_reason": reason}
        self.approvals[self._find(name, language)["sid"]] |= verdict

    def routes(self):
        messages = "/2010-04-01/Accounts/{account}/Messages"
        return [
            web.post(f"{messages}.json", self._create_message),
            web.get(f"{messages}.json", self._list_messages),
            web.get(messages + "/{sid}/Media.json", self._list_media),
            web.get(messages + "/{sid}/Media/{media_sid}", self._redirect_to_file),
            web.post("/v1/Content", self._create_content),
            web.get("/v1/Content", self._list_contents),
            web.get("/v1/ContentAndApprovals", self._list_contents),
            web.post("/v1/Content/{sid}/ApprovalRequests/whatsapp", self._request_approval),
            web.get("/2010-04-01/Accounts/{account}.json", self._describe_account),
            web.get("/v2/Channels/Senders", self._list_senders),
            web.post("/v3/Indicators/Typing.json", self._show_typing),
        ]

    def error_response(self, code, reason):
        status = _STATUS_OF_CODE.get(code, 400)
        more_info = f"https://www.twilio.com/docs/errors/{code}"
        error = {"code": code, "message": reason, "more_info": more_info, "status": status}
        return web.json_response(error, status=status)

    def _authorize(self, request):
        secret = base64.b64encode(f"{self.account_sid}:{self.auth_token}".encode()).decode()
        require(request.headers.get("Authorization") == f"Basic {secret}", 20003, "authenticate")
        account = request.match_info.get("account", self.account_sid)
        require(account == self.account_sid, 20404, "no such account")

    async def _describe_account(self, request):
        self._authorize(request)
        account = {"sid": self.account_sid, "status": self.account_status, "type": "Full"}
        return web.json_response(account | {"auth_token": self.auth_token})

    async def _list_senders(self, request):
        self._authorize(request)
        require(request.query.get("Channel") == "whatsapp", INVALID, "Channel is required")
        sender = {
            "sender_id": f"whatsapp:{self.number}",
            "status": self.sender_status,
            "webhook": {"callback_url": self.sender_webhook},
        }
        return web.json_response({"senders": [sender], "meta": {"next_page_url": None}})

    # Messages

    async def _create_message(self, request):
        self._authorize(request)
        require(request.content_type == "application/x-www-form-urlencoded", INVALID, "not a form")
        form = dict(await request.post())
        channel, _, to = form.get("To", "").partition(":")
        require(form.get("From") == f"whatsapp:{self.number}", 63007, "no such sender")
        require(channel == "whatsapp", 21910, "From and To are of different channels")
        require(re.fullmatch(r"\+\d{7,15}", to) or is_user_id(to), 21211, f"{to} is not valid")
        validity = form.get("ValidityPeriod", "36000")
        require(validity.isdigit() and 1 <= int(validity) <= 36000, INVALID, "ValidityPeriod")
        callback = urlsplit(form.get("StatusCallback", ""))
        if "StatusCallback" in form:
            valid = callback.scheme in ("http", "https") and "_" not in (callback.hostname or "_")
            require(valid, 21609, "StatusCallback is not a valid URL")
        tag = next((value for _, value in parse_qsl(callback.query)), None)
        kind, text, options = self._read_content(form)
        message = Message(to, text, options, kind, tag, form)
        if resource := self.contents.get(form.get("ContentSid")):
            message.template = self.approvals.template_of(
                resource, form.get("ContentVariables", "{}")
            )
            message.kind = "template" if message.template else kind
        return await self._handle_send(request, message)

    def _read_content(self, form):
        if "ContentSid" not in form:
            require("ContentVariables" not in form, 21654, "ContentSid is required")
            require(form.get("Body", "").strip(), 21602, "a body is required")
            require_text(form["Body"], 1600, 21617, "the body")
            return "text", form["Body"], []
        require("Body" not in form, INVALID, "Body and ContentSid exclude each other")
        resource = self.contents.get(form["ContentSid"])
        require(resource and self.content_enabled, 21655, "ContentSid is not valid")
        return fill_in(resource, form.get("ContentVariables", "{}"), self.variable_limit)

    def _new_id(self):
        return new_sid("SM")

    def _accept(self, message, error):
        values = json.loads(message.raw.get("ContentVariables", "{}")).values()
        if not self.multiline_variables and any("\n" in value for value in values):
            error = error or 63013
        super()._accept(message, error)
        self._log[message.id] = message.raw | {"Body": message.text}, self.clock(), "outbound-api"

    def _accepted_response(self, message):
        return web.json_response(self._resource(message.id), status=201)

    def _resource(self, sid):
        form, at, direction = self._log[sid]
        stamp, inbound = format_datetime(at.astimezone(UTC)), direction == "inbound"
        return {
            "sid": sid,
            "account_sid": self.account_sid,
            "direction": direction,
            "status": "received" if inbound else "queued",
            "from": form["From"],
            "to": form["To"],
            "body": form["Body"],
            "num_media": form.get("NumMedia", "0"),
            "error_code": None,
            "date_created": stamp,
            "date_sent": stamp if inbound else None,
        }

    async def _list_messages(self, request):
        self._authorize(request)
        query = request.query
        first_day = query.get("DateSent>", "0001-01-01")
        require(re.fullmatch(r"\d{4}-\d\d-\d\d", first_day), INVALID, "DateSent> is not a date")
        sids = [
            sid
            for sid, (form, at, _) in sorted(self._log.copy().items(), key=lambda item: item[1][1])
            if all(query.get(end, form[end]) == form[end] for end in ("To", "From"))
            and at.astimezone(UTC).date() >= date.fromisoformat(first_day)
        ]
        page, following = self._page(request, sids[::-1])
        messages = [self._resource(sid) for sid in page]
        return web.json_response({"messages": messages, "next_page_uri": following})

    def _page(self, request, items):
        size, number = int(request.query.get("PageSize", 50)), int(request.query.get("Page", 0))
        require(1 <= size <= 1000, INVALID, "PageSize must be 1 to 1000")
        size = min(size, self.page_size)
        end = (number + 1) * size
        following = str(request.rel_url.update_query(Page=number + 1)) if items[end:] else None
        return items[end - size : end], following

    # Media

    def _file(self, request):
        self._authorize(request)
        require(request.match_info["sid"] in self._files, 20404, "no such media")
        return self._files[request.match_info["sid"]]

    async def _list_media(self, request):
        media_sid, _, mime_type = self._file(request)
        return web.json_response({"media_list": [{"sid": media_sid, "content_type": mime_type}]})

    async def _redirect_to_file(self, request):
        media_sid, data, _ = self._file(request)
        if self._media_is_missing() or request.match_info["media_sid"] != media_sid:
            return self.error_response(20404, "no such media")
        self.file_host.files[media_sid] = data
        link = f"{self.media_url or self.file_host.url}/files/{media_sid}"
        return web.Response(status=307, headers={"Location": link})

    # Content and typing

    async def _create_content(self, request):
        self._authorize(request)
        require(self.content_enabled, 20403, "Content is switched off")
        return web.json_response(self._store(await json_body(request, INVALID)), status=201)

    def _store(self, resource):
        check_resource(resource)
        resource["sid"] = new_sid("HX")
        self.contents[resource["sid"]] = resource
        return resource

    def _find(self, name, language):
        named = (r for r in self.contents.values() if r["friendly_name"] == name)
        return next((resource for resource in named if resource["language"] == language), None)

    async def _request_approval(self, request):
        self._authorize(request)
        resource = self.contents.get(request.match_info["sid"])
        require(resource, 20404, "no such content")
        approval = self.approvals.request(resource, await json_body(request, INVALID))
        return web.json_response(approval, status=201)

    async def _list_contents(self, request):
        self._authorize(request)
        require(self.content_enabled, 20403, "Content is switched off")
        page, following = self._page(request, list(self.contents.values()))
        if request.path.endswith("Approvals"):
            page = [
                r | {"approval_requests": self.approvals.get(r["sid"], UNSUBMITTED)} for r in page
            ]
        meta = {"key": "contents", "next_page_url": following and self.url + following}
        return web.json_response({"contents": page, "meta": meta})

    async def _show_typing(self, request):
        self._authorize(request)
        body = await json_body(request, INVALID)
        require(body.get("channel") == "WHATSAPP", INVALID, "the channel must be WHATSAPP")
        is_sid = re.fullmatch("[SM]M[0-9a-f]{32}", str(body.get("messageId")))
        require(is_sid, INVALID, "messageId is not a message's SID")
        self.typing.append(body["messageId"])
        return web.json_response({"success": True})
