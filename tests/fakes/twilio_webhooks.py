"""The requests that Twilio makes to us: how they are built, signed and retried."""

import base64
import hmac
from urllib.parse import parse_qsl, urlencode, urlsplit
from uuid import uuid4

from tests.fakes.provider import FakeProvider, Request, is_user_id


def sign(secret, url, fields, algorithm="sha1"):
    content = url + "".join(name + value for name, value in sorted(set(fields)))
    return base64.b64encode(hmac.digest(secret.encode(), content.encode(), algorithm)).decode()


def new_sid(prefix):
    return prefix + uuid4().hex


class TwilioWebhooks(FakeProvider):
    account_sid = "AC" + "0" * 31 + "1"
    auth_token = "fake-twilio-auth-token"
    number = "+576015550100"
    path = "/twilio/whatsapp"

    def __init__(self):
        super().__init__()
        self.public_url = None  # the product's PUBLIC_URL, when it is not `webhook_url`
        self._built = {}
        self._log = {}  # what the Messages resource lists
        self._files = {}  # by message SID: its media SID, bytes and type

    # Builders. Those of a customer's message take `name`, `at` and `user_id`.

    def text(self, sender, text, **details):
        return self.message(sender, {"MessageType": "text", "Body": text}, **details)

    def tap(self, sender, option_id, title, *, style="button", **details):
        """`style` is "button", "list", "template", or "bare" for a row with no field of its own."""
        button = {"Body": title, "ButtonText": title, "ButtonPayload": option_id}
        fields = {
            "button": button,
            "template": button | {"MessageType": "button"},
            "list": {"Body": option_id, "ListId": option_id, "ListTitle": title},
            "bare": {"Body": option_id},
        }[style]
        return self.message(sender, {"MessageType": "interactive", **fields}, **details)

    def media(self, sender, kind, data, mime_type, *, caption=None, **details):
        sid, media_sid = new_sid("MM"), new_sid("ME")
        self._files[sid] = media_sid, data, mime_type
        account = f"{self.url}/2010-04-01/Accounts/{self.account_sid}"
        fields = {
            "MessageSid": sid,
            "MessageType": kind,
            "Body": caption or "",
            "NumMedia": "1",
            "MediaContentType0": mime_type,
            "MediaUrl0": f"{account}/Messages/{sid}/Media/{media_sid}",
        }
        return self.message(sender, fields, **details)

    def message(self, sender, fields, *, name=None, at=None, user_id=None):
        """A message of any kind, from the fields that are particular to it."""
        sid, at = fields.get("MessageSid") or new_sid("SM"), at or self.clock()
        user_id = sender if is_user_id(sender) else user_id
        form = self._common_fields(sid, sender, self.number) | {
            "SmsMessageSid": sid,
            "SmsStatus": "received",
            "WaId": "" if is_user_id(sender) else sender.lstrip("+"),
            "ProfileName": name or "",
            "Body": "",
            "NumMedia": "0",
            "NumSegments": "1",
            "ReferralNumMedia": "0",
            "ChannelMetadata": '{"type":"whatsapp"}',
            **({"ExternalUserId": f"whatsapp:{user_id}"} if user_id else {}),
            **fields,
        }
        for who in filter(None, (sender, user_id)):
            self.open_window(who, at)
        self._built[sid] = form, at, "inbound"
        return self.signed(form)

    def status(self, sent, status, code=None):
        """None for a send that named no callback."""
        callback = sent.raw.get("StatusCallback", "").partition("#")[0]
        if not callback:
            return None
        form = self._common_fields(sent.id, self.number, sent.to)
        form |= {"MessageStatus": status, "SmsStatus": status}
        if code:
            form["ErrorCode"] = str(code)
        # Signed for the callback's URL, yet only ever posted to `webhook_url`.
        url = urlsplit(callback)
        path = url.path.removeprefix(urlsplit(self._base).path)
        return self.signed(form, path=f"{path}?{url.query}".rstrip("?"), url=callback)

    def signed(self, form, *, path=None, url=None, shared_key=None):
        """`form` is a dict or pairs. `url` is the one to sign, if not the public URL and path."""
        fields = list(form.items() if isinstance(form, dict) else form)
        path = path or self.path
        url = url or self._base + path
        headers = {"content-type": "application/x-www-form-urlencoded"}
        if shared_key:
            headers["x-twilio-webhooks-signature-settings"] = "key=shared1,algorithm=HMAC_SHA256"
            headers["x-twilio-signature"] = sign(shared_key, url, fields, "sha256")
        else:
            headers["x-twilio-signature"] = sign(self.auth_token, url, fields)
        return Request(path, headers, urlencode(fields).encode(), dict(fields).get("MessageSid"))

    def lose(self, request):
        """The webhook never arrives, but its message is listed."""
        self._log[request.id] = self._built[request.id]
        return request

    @property
    def _base(self):
        return (self.public_url or self.webhook_url or "https://desk.example").rstrip("/")

    def _common_fields(self, sid, sender, recipient):
        return {
            "AccountSid": self.account_sid,
            "ApiVersion": "2010-04-01",
            "MessageSid": sid,
            "SmsSid": sid,
            "From": f"whatsapp:{sender}",
            "To": f"whatsapp:{recipient}",
        }

    async def _post(self, request):
        status = await super()._post(request)
        if status == 200 and request.id in self._built:  # a forgery was never Twilio's to list
            self._log[request.id] = self._built[request.id]
        return status

    def _pauses_before_retries(self, sent, outcome):
        policy = dict(parse_qsl(urlsplit(sent.raw["StatusCallback"]).fragment))
        reason = "ct" if outcome is None else f"{outcome // 100}xx"
        retried = {reason, "all"} & set(policy.get("rp", "ct").split(","))
        return [0.1] * int(policy.get("rc", 1)) if retried else []
