"""Sending through Twilio, and fetching what its webhooks did not bring.

The SDK's async client is not used: it ignores its timeout and may repeat a send.
"""

import asyncio
import json
from dataclasses import replace
from datetime import datetime

import aiohttp
import structlog

from atiende.channels.api import Api
from atiende.channels.downloads import Downloader, FileMissing
from atiende.channels.failures import Refused
from atiende.channels.options import numbered_options, split_reply
from atiende.channels.templates import NOT_APPROVED
from atiende.channels.text import width
from atiende.channels.twilio.account import TwilioAccount
from atiende.channels.twilio.addresses import PREFIX, sender_phone, webhook_url
from atiende.channels.twilio.content import ContentLibrary, content_for
from atiende.channels.twilio.errors import CONTENT_GONE, classify, text_may_work
from atiende.channels.twilio.history import received_since
from atiende.channels.twilio.templates import TwilioTemplates
from atiende.domain.channel import ChannelError, Failure, SendFailed, Sent
from atiende.domain.messages import Address, Incoming, Media, Reply

log = structlog.get_logger()

_BODY = 1600
_BODY_WITH_OPTIONS = 1024
_QUEUE_SECONDS = 900  # Twilio's default would deliver a reply up to ten hours late
_FILE_HOSTS = ("twiliocdn.com", "s3-external-1.amazonaws.com")
_FILE_WAITS = (1, 2)  # a file may not be there yet when its webhook arrives


class TwilioChannel:
    name = "twilio"

    def __init__(
        self,
        http: aiohttp.ClientSession,
        *,
        account_sid: str,
        auth_token: str,
        sender: str,
        public_url: str,
        api_base: str | None,
        timeout: float = 10,
    ) -> None:
        def host(service: str) -> str:
            return (api_base or f"https://{service}.twilio.com").rstrip("/")

        self._api = Api(http, "Twilio", aiohttp.encode_basic_auth(account_sid, auth_token), timeout)
        self._sender = PREFIX + sender_phone(sender)
        self._public_url = public_url
        self._account_url = f"{host('api')}/2010-04-01/Accounts/{account_sid}"
        self._typing_url = f"{host('messaging')}/v3/Indicators/Typing.json"
        self._library = ContentLibrary(self._api, host("content"))
        self.account = TwilioAccount(self._api, self._account_url, host("messaging"), self._sender)
        self.templates = TwilioTemplates(self._api, host("content"))
        self._files = Downloader(
            self._api, home=f"{self._account_url}/", hosts=_FILE_HOSTS, hosts_need_credentials=False
        )

    def split(self, reply: Reply) -> list[Reply]:
        # Only `send` learns whether the options go as numbered text, so leave room for it.
        room = min(_BODY_WITH_OPTIONS, _BODY - width(numbered_options(reply)))
        return split_reply(reply, _BODY, max(room, 0))

    async def send(self, to: Address, reply: Reply, tag: str) -> Sent:
        deadline = self._api.deadline()
        envelope = {
            "To": f"{PREFIX}{to.phone or to.user_id}",
            "From": self._sender,
            "StatusCallback": webhook_url(self._public_url, tag),
            "ValidityPeriod": str(_QUEUE_SECONDS),
        }
        if reply.template:
            content = await self.templates.form(reply, reply.template)
            return await self._send_template(envelope | content, deadline)
        if not reply.options:
            return await self._post({**envelope, "Body": reply.text}, deadline)
        marked = envelope | {"StatusCallback": webhook_url(self._public_url, tag, options=True)}
        if not reply.numbered and (sent := await self._send_content(marked, reply, deadline)):
            return sent
        return await self._post(
            {**envelope, "Body": reply.text + numbered_options(reply)}, deadline
        )

    async def _send_template(self, form: dict[str, str], deadline: float) -> Sent:
        try:
            return await self._post(form, deadline)
        except Refused as refusal:
            if refusal.code not in CONTENT_GONE:
                raise
        self.templates.forget()
        raise SendFailed(Failure("rejected", f"Twilio: {NOT_APPROVED}"))

    async def _send_content(
        self, envelope: dict[str, str], reply: Reply, deadline: float
    ) -> Sent | None:
        """None when nothing was sent and plain text may still work."""
        content = content_for(reply)
        if content is None or not (sid := await self._library.sid(content)):
            return None
        variables = json.dumps(content.variables, ensure_ascii=False)
        try:
            form = {**envelope, "ContentSid": sid, "ContentVariables": variables}
            return await self._post(form, deadline)
        except Refused as refusal:
            if not text_may_work(refusal.failure, refusal.code):
                raise
            if refusal.code in CONTENT_GONE:
                self._library.forget(content)
            log.warning("twilio_content_refused", reason=refusal.failure.detail)
            return None

    async def _post(self, form: dict[str, str], deadline: float) -> Sent:
        answer = await self._api.send(f"{self._account_url}/Messages.json", deadline, data=form)
        if answer.ok and (sid := answer.body["sid"].text):
            return Sent(sid, billed=True)
        code = answer.body["code"].number
        raise Refused(replace(classify(code, answer.status), retry_after=answer.retry_after), code)

    async def show_typing(self, provider_id: str) -> None:
        update = {"channel": "WHATSAPP", "messageId": provider_id}
        try:
            await self._api.call("POST", self._typing_url, json=update)
        except ChannelError as error:
            log.debug("typing_not_shown", reason=str(error))

    async def missed(self, since: datetime) -> list[Incoming]:
        return await received_since(self._api, self._account_url, self._sender, since)

    async def download(self, media: Media, max_bytes: int) -> bytes:
        for seconds in _FILE_WAITS:
            try:
                return await self._files.fetch(media.reference, max_bytes)
            except FileMissing:
                await asyncio.sleep(seconds)
        return await self._files.fetch(media.reference, max_bytes)
