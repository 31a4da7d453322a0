"""Templates at Twilio: Content resources that WhatsApp has been asked to approve."""

import asyncio
import json
import time

from atiende.channels.api import Api, CallRefused
from atiende.channels.templates import MISSING, NOT_APPROVED, Draft, Review, Reviews, language_code
from atiende.channels.twilio.errors import classify
from atiende.channels.twilio.paging import read_pages
from atiende.channels.untrusted import Json
from atiende.domain.channel import ChannelError, Failure, SendFailed
from atiende.domain.messages import Reply, Template

_STATUSES = {"": "missing", "unsubmitted": "missing", "received": "pending"}


class TwilioTemplates:
    def __init__(self, api: Api, host: str) -> None:
        self._api = api
        self._root = f"{host}/v1"
        self._resources: dict[tuple[str, str], Json] = {}
        self._listed_at = 0.0
        self._lock = asyncio.Lock()

    async def reviews(self) -> Reviews:
        await self._list()
        return {key: _review(found["approval_requests"]) for key, found in self._resources.items()}

    async def submit(self, draft: Draft) -> Review:
        """After `reviews`, so that a resource left by an interrupted run is used, not copied."""
        resource = self._resources.get((draft.name, draft.language)) or await self._create(draft)
        request = {
            # Each language is a template of its own here, and their names must differ.
            "name": f"{draft.name}_{draft.language}".lower(),
            "category": "UTILITY",
            "send_ttl_seconds": draft.seconds_to_live,
        }
        url = f"{self._root}/Content/{resource['sid'].text}/ApprovalRequests/whatsapp"
        return _review(await self._api.call("POST", url, json=request))

    async def form(self, reply: Reply, template: Template) -> dict[str, str]:
        """The fields that send a template. Raises `SendFailed`, with nothing sent."""
        key = template.name, language_code(reply.language)
        if not _is_approved(self._resources.get(key)):
            await self._look_again()
        resource = self._resources.get(key)
        if resource is None or not _is_approved(resource):
            raise SendFailed(Failure("rejected", f"Twilio: {NOT_APPROVED}"))
        values = (*template.values, *(option.id for option in reply.options))
        if len(values) != len(resource["variables"]):  # Twilio would send our samples instead
            raise SendFailed(Failure("rejected", "Twilio: the template's values are not valid"))
        variables = json.dumps(_numbered(values), ensure_ascii=False)
        return {"ContentSid": resource["sid"].text, "ContentVariables": variables}

    def forget(self) -> None:
        self._resources = {}

    async def _look_again(self) -> None:
        asked_at = time.monotonic()
        try:
            # Most of a send's time is left for the message itself.
            async with asyncio.timeout(self._api.timeout / 2), self._lock:
                if self._listed_at <= asked_at:  # a morning's reminders share one listing
                    await self._list()
        except (ChannelError, TimeoutError) as error:
            failure = classify(error.code, error.status) if isinstance(error, CallRefused) else None
            if failure is None or failure.trouble == "unknown":
                failure = Failure("retry", "Twilio's list of templates could not be read")
            raise SendFailed(failure) from None

    async def _list(self) -> None:
        url = f"{self._root}/ContentAndApprovals?PageSize=500"
        listed = await read_pages(self._api, url, "contents")
        # Names need not be unique: among copies, the one that got furthest wins.
        listed.sort(key=lambda r: (_is_approved(r), _review(r["approval_requests"]) != MISSING))
        self._resources = {(r["friendly_name"].text, r["language"].text): r for r in listed}
        self._listed_at = time.monotonic()

    async def _create(self, draft: Draft) -> Json:
        # The buttons' ids are variables too, numbered on from those of the body.
        buttons = dict(enumerate(draft.buttons, len(draft.examples) + 1))
        actions = [{"title": title, "id": "{{" + str(n) + "}}"} for n, title in buttons.items()]
        resource = {
            "friendly_name": draft.name,
            "language": draft.language,
            "variables": _numbered((*draft.examples, *(f"option_{n}" for n in buttons))),
            "types": {"twilio/quick-reply": {"body": draft.body, "actions": actions}},
        }
        return await self._api.call("POST", f"{self._root}/Content", json=resource)


def _numbered(values: tuple[str, ...]) -> dict[str, str]:
    return {str(number): value for number, value in enumerate(values, 1)}


def _review(approval: Json) -> Review:
    status = approval["status"].text.lower()
    status = _STATUSES.get(status, status)
    if status == "missing":
        return MISSING
    return Review(status, approval["rejection_reason"].text, approval["category"].text)


def _is_approved(resource: Json | None) -> bool:
    return resource is not None and _review(resource["approval_requests"]).status == "approved"
