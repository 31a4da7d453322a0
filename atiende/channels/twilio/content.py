"""Buttons and lists, which Twilio sends only through a stored Content resource.

A resource fixes the number of options, so we keep one for each shape, made wholly of variables.
"""

import asyncio
import time
from dataclasses import dataclass
from itertools import count
from typing import Any

import structlog

from atiende.channels.api import Api
from atiende.channels.options import fits_buttons, fitted_options, menu_label
from atiende.channels.templates import language_code
from atiende.channels.twilio.paging import read_pages
from atiende.domain.channel import ChannelError
from atiende.domain.messages import Reply

log = structlog.get_logger()

_REST_SECONDS = 60  # after a failure, so that not every reply waits for the same one


@dataclass(frozen=True, slots=True)
class Content:
    name: str
    language: str
    types: dict[str, Any]  # with placeholders
    variables: dict[str, str]  # their values for one reply


def content_for(reply: Reply) -> Content | None:
    """None when a value looks like a placeholder itself, which Twilio might fill in."""
    variables: dict[str, str] = {}
    numbers = map(str, count(1))

    def variable(value: str) -> str:
        variables[number := next(numbers)] = value
        return "{{" + number + "}}"

    body, options = variable(reply.text), fitted_options(reply)
    types: dict[str, Any]
    if fits_buttons(reply):
        actions = [{"title": variable(o.title), "id": variable(o.id)} for o in options]
        shape, types = "buttons", {"twilio/quick-reply": {"body": body, "actions": actions}}
    else:
        button = variable(menu_label(reply))
        items = [
            {
                "item": variable(option.title),
                "id": variable(option.id),
                "description": variable(option.description or option.title),  # never empty
            }
            for option in options
        ]
        shape = "list"
        types = {"twilio/list-picker": {"body": body, "button": button, "items": items}}
    if any("{{" in value for value in variables.values()):
        return None
    # Resources outlive this code: a change to a shape needs a new version in its name.
    name = f"atiende_{shape}_{len(options)}_{reply.language}_v1"
    return Content(name, language_code(reply.language), types, variables)


class ContentLibrary:
    """The account's resources, each found or made when a reply first needs it."""

    def __init__(self, api: Api, host: str) -> None:
        self._api = api
        self._url = f"{host}/v1/Content"
        self._sids: dict[str, str] = {}
        self._lock = asyncio.Lock()
        self._resting_until = 0.0

    async def sid(self, content: Content) -> str | None:
        """None when the resource cannot be had in time."""
        if content.name not in self._sids and self._may_ask():
            try:
                # Most of a send's time is left for the message itself.
                async with asyncio.timeout(self._api.timeout / 3), self._lock:
                    if content.name not in self._sids and self._may_ask():
                        await self._find_or_create(content)
            except (ChannelError, TimeoutError) as error:
                self._resting_until = time.monotonic() + _REST_SECONDS
                log.warning("twilio_content_unavailable", reason=str(error) or "too slow")
        return self._sids.get(content.name)

    def forget(self, content: Content) -> None:
        self._sids.pop(content.name, None)

    def _may_ask(self) -> bool:
        return time.monotonic() >= self._resting_until

    async def _find_or_create(self, content: Content) -> None:
        # An earlier run or another worker may have made it. Should two race, either copy works.
        listed = await read_pages(self._api, f"{self._url}?PageSize=500", "contents")
        self._sids |= {item["friendly_name"].text: item["sid"].text for item in listed}
        if content.name in self._sids:
            return
        resource = {
            "friendly_name": content.name,
            "language": content.language,
            # Twilio stores these samples, so they must not be a customer's words.
            "variables": {number: f"Sample {number}" for number in content.variables},
            "types": content.types,
        }
        created = await self._api.call("POST", self._url, json=resource)
        self._sids[content.name] = created["sid"].text
