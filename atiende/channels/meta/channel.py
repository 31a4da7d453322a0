"""Sending through Meta's Cloud API, and fetching the files that customers send."""

from dataclasses import replace
from datetime import datetime
from typing import Any
from urllib.parse import quote

import aiohttp
import structlog

from atiende.channels.api import Api
from atiende.channels.downloads import Downloader, FileMissing, FileTooLarge
from atiende.channels.failures import Refused
from atiende.channels.meta.account import MetaAccount
from atiende.channels.meta.errors import NO_SUCH_NUMBER, NOT_ON_TEST_LIST, classify
from atiende.channels.meta.templates import MetaTemplates, template_content
from atiende.channels.options import fits_buttons, fitted_options, menu_label, split_reply
from atiende.domain.channel import ChannelError, Sent
from atiende.domain.messages import Address, Incoming, Media, Reply
from atiende.domain.phones import without_mobile_mark

log = structlog.get_logger()

_BODY = 4096
_BODY_WITH_BUTTONS = 1024
_FILE_HOSTS = ("fbsbx.com", "fbcdn.net", "whatsapp.net")


class MetaChannel:
    name = "meta"

    def __init__(
        self,
        http: aiohttp.ClientSession,
        *,
        access_token: str,
        phone_number_id: str,
        api_base: str,
        api_version: str,
        messaging_account_id: str | None = None,
        business_account_id: str | None = None,
        timeout: float = 10,
    ) -> None:
        self._api = Api(http, "Meta", f"Bearer {access_token}", timeout)
        self._root = f"{api_base.rstrip('/')}/{api_version}"
        self._messages_url = f"{self._root}/{phone_number_id}/messages"
        self._phone_number_id = phone_number_id
        self._envelope = {"messaging_product": "whatsapp", "recipient_type": "individual"}
        if messaging_account_id:
            self._envelope["messaging_account_id"] = messaging_account_id
        self._files = Downloader(
            self._api, home=api_base, hosts=_FILE_HOSTS, hosts_need_credentials=True
        )
        account_url = f"{self._root}/{business_account_id}" if business_account_id else None
        self.account = MetaAccount(self._api, f"{self._root}/{phone_number_id}", account_url)
        self.templates = MetaTemplates(self._api, account_url) if account_url else None

    def split(self, reply: Reply) -> list[Reply]:
        return split_reply(reply, _BODY, _BODY_WITH_BUTTONS if fits_buttons(reply) else _BODY)

    async def send(self, to: Address, reply: Reply, tag: str) -> Sent:
        message = {**self._envelope, "biz_opaque_callback_data": tag, **_content(reply)}
        deadline = self._api.deadline()
        if not to.phone:
            return await self._post({**message, "recipient": to.user_id}, deadline)
        try:
            return await self._post({**message, "to": to.phone}, deadline)
        except Refused as refusal:
            # A test number's list holds Argentine and Mexican mobiles in their short form.
            short = without_mobile_mark(to.phone)
            if refusal.code != NOT_ON_TEST_LIST or short == to.phone:
                raise
        return await self._post({**message, "to": short}, deadline)

    async def _post(self, message: dict[str, Any], deadline: float) -> Sent:
        answer = await self._api.send(self._messages_url, deadline, json=message)
        if answer.ok and (provider_id := answer.body["messages"].first["id"].text):
            return Sent(provider_id)
        code, subcode = (answer.body["error"][key].number for key in ("code", "error_subcode"))
        if subcode == NO_SUCH_NUMBER:  # it comes under code 100, which would blame the message
            code = subcode
        failure = classify(code, answer.status)
        raise Refused(replace(failure, retry_after=answer.retry_after or failure.retry_after), code)

    async def show_typing(self, provider_id: str) -> None:
        update = {
            "messaging_product": "whatsapp",
            "status": "read",
            "message_id": provider_id,
            "typing_indicator": {"type": "text"},
        }
        try:
            await self._api.call("POST", self._messages_url, json=update)
        except ChannelError as error:
            log.debug("typing_not_shown", reason=str(error))

    async def missed(self, since: datetime) -> list[Incoming]:
        """Meta lists no messages. It repeats a failed webhook for days instead."""
        return []

    async def download(self, media: Media, max_bytes: int) -> bytes:
        try:
            return await self._download(media, max_bytes)
        except FileMissing:  # a link lasts five minutes, and asking again gives a new one
            return await self._download(media, max_bytes)

    async def _download(self, media: Media, max_bytes: int) -> bytes:
        url = f"{self._root}/{quote(media.reference, safe='')}"
        file = await self._api.call("GET", url, params={"phone_number_id": self._phone_number_id})
        if (file["file_size"].number or 0) > max_bytes:
            raise FileTooLarge(max_bytes)
        return await self._files.fetch(file["url"].text, max_bytes)


def _content(reply: Reply) -> dict[str, Any]:
    if reply.template:
        return template_content(reply, reply.template)
    if not reply.options:
        return {"type": "text", "text": {"body": reply.text, "preview_url": False}}
    options = fitted_options(reply)
    action: dict[str, Any]
    if fits_buttons(reply):
        buttons = [{"type": "reply", "reply": {"id": o.id, "title": o.title}} for o in options]
        kind, action = "button", {"buttons": buttons}
    else:
        rows = [
            {"id": o.id, "title": o.title}
            | ({"description": o.description} if o.description else {})
            for o in options
        ]
        kind, action = "list", {"button": menu_label(reply), "sections": [{"rows": rows}]}
    interactive = {"type": kind, "body": {"text": reply.text}, "action": action}
    return {"type": "interactive", "interactive": interactive}
