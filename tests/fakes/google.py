"""Google Calendar's events and Google's token endpoint. Requests and replies are both checked."""

import json
from base64 import urlsafe_b64decode
from collections import Counter, defaultdict
from datetime import datetime
from functools import cache, partial
from uuid import uuid4

from aiohttp import web
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from tests.fakes import google_rules as rules
from tests.fakes.google_calendars import Agenda
from tests.fakes.server import Server, json_body, require

ROBOT = "desk@example-project.iam.gserviceaccount.com"
_SCOPE = "https://www.googleapis.com/auth/calendar.events"
_AUDIENCE = "https://oauth2.googleapis.com/token"  # wherever the request is sent
_OWNER = {"client_id": "client", "client_secret": "client-secret", "refresh_token": "refresh-me"}


@cache
def _key():
    return rsa.generate_private_key(65537, 2048)


class FakeGoogle(Server):
    def __init__(self):
        super().__init__()
        self.calendars = {}
        self.calls = Counter()
        self.tokens = {}  # each with its scope
        self.revoked = False
        self.outage = None  # a status and a reason, for every call
        self.page_size = 2500
        self.after = {}  # by method: called once, between the work and its reply
        self._faults = defaultdict(list)
        self._checked = set()

    @property
    def env(self):
        return self._addresses | {f"GOOGLE_{name.upper()}": v for name, v in _OWNER.items()}

    def service_account_env(self, folder):
        pem = _key().private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.NoEncryption(),
        )
        key = {"client_email": ROBOT, "private_key": pem.decode(), "token_uri": f"{self.url}/token"}
        self.calendars["primary"] = self.calendar(ROBOT)  # its own, which nobody else sees
        self.calendars["primary"].role = "owner"
        (file := folder / "key.json").write_text(json.dumps(key))
        return self._addresses | {"GOOGLE_SERVICE_ACCOUNT_FILE": str(file)}

    def calendar(self, name, zone="America/Bogota"):
        return self.calendars.setdefault(name, Agenda(zone))

    def fail(self, method, status, reason="backendError", times=1):
        self._faults[method] += [(status, reason)] * times

    def lose_reply(self, method):
        """The next such call does its work, and then the connection drops."""
        self._faults[method].append("lost")

    def revoke(self):
        self.revoked = True
        self.tokens.clear()

    def routes(self):
        yield web.post("/token", self._token)
        for name in ("list", "get", "insert", "patch", "delete"):
            method = rules.methods()[name]
            path = f"/{rules.discovery()['servicePath']}{method['path']}"
            yield web.route(method["httpMethod"], path, partial(self._handle, name, method))

    def error_response(self, code, reason):
        errors = [{"domain": "global", "reason": reason, "message": reason}]
        body = {"error": {"code": code, "message": reason, "errors": errors}}
        return web.json_response(body, status=code)

    @property
    def _addresses(self):
        return {"GOOGLE_API_BASE": self.url, "GOOGLE_TOKEN_URL": f"{self.url}/token"}

    async def _token(self, request):
        form = dict(await request.post())
        self.calls["token"] += 1
        if form.pop("grant_type") == "refresh_token":
            scope = _SCOPE if form == _OWNER else None
        else:
            signed, _, signature = form["assertion"].rpartition(".")
            _key().public_key().verify(
                _decode(signature), signed.encode(), padding.PKCS1v15(), hashes.SHA256()
            )
            claims = json.loads(_decode(signed.partition(".")[2]))
            valid = (claims["iss"], claims["aud"]) == (ROBOT, _AUDIENCE)
            scope = claims["scope"] if valid else None
        if self.revoked or not scope:
            return web.json_response({"error": "invalid_grant"}, status=400)
        self.tokens[token := uuid4().hex] = scope
        return web.json_response({"access_token": token, "expires_in": 3600})

    async def _handle(self, name, method, request):
        self.calls[name] += 1
        rules.check_query(method, request.query)
        body = None
        if "request" in method:
            body = await json_body(request, 400)
            rules.check_shape(body, method["request"], method)
        fault = self.outage or (self._faults[name].pop(0) if self._faults[name] else None)
        agenda = self.calendars.get(request.match_info["calendarId"])
        result = fault if isinstance(fault, tuple) else self._refusal(method, request, agenda)
        result = result or getattr(self, f"_{name}")(agenda, request, body)
        self.after.pop(name, lambda: None)()
        if fault == "lost":
            request.transport.abort()
        if isinstance(result, tuple):
            return self.error_response(*result)
        if result is None:
            return web.Response(status=204)
        self._check_reply(result, method)
        return web.json_response(result)

    def _check_reply(self, reply, method):
        if "items" in reply:  # once for each version of an event, or a long test is mostly this
            new = [item for item in reply["items"] if item["etag"] not in self._checked]
            self._checked.update(item["etag"] for item in new)
            reply = reply | {"items": new}
        rules.check_shape(reply, method["response"], rules.methods()["get"], "reply")

    def _refusal(self, method, request, agenda):
        scope = self.tokens.get(request.headers.get("Authorization", "").removeprefix("Bearer "))
        if scope is None:
            return 401, "authError"
        require(set(scope.split()) & set(method["scopes"]), 403, "insufficientPermissions")
        if agenda is None or agenda.role is None:
            return 404, "notFound"
        if request.method != "GET" and agenda.role in ("reader", "freeBusyReader"):
            return 403, "requiredAccessLevel"
        if "eventId" in request.match_info:
            event = agenda.stored.get(request.match_info["eventId"])
            if event is None:
                return 404, "notFound"
            if request.headers.get("If-Match", event["etag"]) != event["etag"]:
                return 412, "conditionNotMet"
        return None

    def _list(self, agenda, request, _):
        query = request.query
        expand = query.get("singleEvents") == "true"
        require(not expand or "timeMax" in query, 400, "an expansion needs timeMax")
        first = datetime.fromisoformat(query.get("timeMin", "1970-01-01T00:00Z"))
        last = datetime.fromisoformat(query.get("timeMax", "9000-01-01T00:00Z"))
        found = list(agenda.between(first, last, expand=expand))
        size = min(int(query.get("maxResults", 250)), self.page_size)
        pages = [found[at : at + size] for at in range(0, len(found), size)] or [[]]
        if len(pages) > 1:
            pages.insert(1, [])  # as Google may
        number = int(query.get("pageToken", 0))
        page = {"kind": "calendar#events", "timeZone": agenda.zone.key, "accessRole": agenda.role}
        more = {"nextPageToken": str(number + 1)} if number + 1 < len(pages) else {}
        return page | more | {"items": pages[number] if number < len(pages) else []}

    def _get(self, agenda, request, _):
        event = agenda.stored[request.match_info["eventId"]]
        return {"id": event["id"], "status": "cancelled"} if _deleted(event) else event

    def _insert(self, agenda, _, body):
        event = {"id": uuid4().hex} | body
        return (409, "duplicate") if event["id"] in agenda.stored else _write(agenda, event)

    def _patch(self, agenda, request, body):
        return _write(agenda, _merge(agenda.stored[request.match_info["eventId"]], body))

    def _delete(self, agenda, request, _):
        event = agenda.stored[request.match_info["eventId"]]
        return (410, "deleted") if _deleted(event) else agenda.delete(event)


def _write(agenda, event):
    rules.check_event(event)
    start, end = agenda.span(event)
    require(start <= end, 400, "timeRangeEmpty")
    return agenda.put(event)


def _deleted(event):
    return event["status"] == "cancelled"


def _merge(old, patch):
    merged = old | {
        name: _merge(old.get(name, {}), value) if isinstance(value, dict) else value
        for name, value in patch.items()
    }
    return {name: value for name, value in merged.items() if value is not None}


def _decode(text):
    return urlsafe_b64decode(text + "==")
