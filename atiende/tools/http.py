"""JSON calls made by errands, whose failures say whether another try can help."""

from dataclasses import dataclass
from typing import Any

from aiohttp import ClientError, ClientSession, ClientTimeout

from atiende.domain.errands import GiveUp, TryLater

_TIMEOUT = ClientTimeout(10)
_PASSING = {408, 423, 429, 477}


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    body: dict[str, Any]


@dataclass(frozen=True, slots=True)
class JsonService:
    http: ClientSession
    name: str
    credential: str  # the setting to check when the service refuses us

    async def call(
        self, method: str, url: str, *, expect: tuple[int, ...] = (), **request: Any
    ) -> Answer:
        """Any status that is neither a success nor in `expect` raises."""
        try:
            async with self.http.request(
                method, url, timeout=_TIMEOUT, allow_redirects=False, **request
            ) as response:
                is_json = response.content_type == "application/json"
                body = await response.json() if is_json else None
        except (ClientError, TimeoutError, ValueError):  # their messages can hold the address
            raise TryLater(f"{self.name} did not answer.") from None
        status = response.status
        if 200 <= status < 300 or status in expect:
            return Answer(status, body if isinstance(body, dict) else {})
        detail = f"{self.name} answered {status}."
        if status in (401, 403):
            raise TryLater(f"{detail} Check {self.credential}.", 60, needs_owner=True)
        if status in _PASSING or status >= 500:
            asked = response.headers.get("Retry-After", "")
            raise TryLater(detail, min(int(asked), 86_400) if asked.isdecimal() else 2)
        raise GiveUp(detail)
