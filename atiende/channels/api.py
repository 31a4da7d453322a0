"""Calls to a provider's HTTP API, and what each way of failing means.

aiohttp's exceptions are never chained or quoted: they carry URLs and request headers.
"""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import aiohttp

from atiende.channels.untrusted import Json
from atiende.domain.channel import ChannelError, Failure, SendFailed


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    body: Json
    retry_after: float | None

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300


class CallRefused(ChannelError):
    def __init__(self, provider: str, answer: Answer) -> None:
        self.status = answer.status
        self.code = (answer.body["error"] or answer.body)["code"].number  # Meta's, or Twilio's
        code = "" if self.code is None else f", code {self.code}"
        super().__init__(f"{provider} answered HTTP {answer.status}{code}")


class Api:
    def __init__(
        self, http: aiohttp.ClientSession, provider: str, authorization: str, timeout: float
    ) -> None:
        self.http = http
        self.provider = provider
        self.credentials: Mapping[str, str] = {"Authorization": authorization}
        self.timeout = timeout

    def deadline(self) -> float:
        """When a send that starts now must be over, however many requests it takes."""
        return time.monotonic() + self.timeout

    async def send(self, url: str, deadline: float, **body: Any) -> Answer:
        """Post a message once. Without an answer, `SendFailed` says whether it may have gone."""
        seconds = deadline - time.monotonic()
        if seconds < self.timeout / 10:  # so short a try would only end as "unknown"
            raise SendFailed(Failure("retry", f"{self.provider} was too slow for a second try"))
        try:
            return await self._request("POST", url, seconds, **body)
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError):
            failure = Failure("retry", f"{self.provider} could not be reached")
        except (aiohttp.NonHttpUrlClientError, ValueError):
            failure = Failure("connection", f"{self.provider}'s address or token is malformed")
        except (aiohttp.ClientError, TimeoutError) as error:
            # The pool drops connections that the server closed or that sat idle. One that dies
            # as we write looks just like a crash after accepting, so it is never retried here.
            failure = Failure("unknown", f"{self.provider} did not answer: {type(error).__name__}")
        raise SendFailed(failure)

    async def call(self, method: str, url: str, **arguments: Any) -> Json:
        """Any request but a send. Raises `ChannelError`."""
        try:
            answer = await self._request(method, url, self.timeout, **arguments)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise ChannelError(f"{self.provider} did not answer: {type(error).__name__}") from None
        if not answer.ok:
            raise CallRefused(self.provider, answer)
        return answer.body

    async def _request(self, method: str, url: str, seconds: float, **arguments: Any) -> Answer:
        async with self.http.request(
            method,
            url,
            headers=self.credentials,
            allow_redirects=False,
            # Connecting has the shorter limit, so that it fails as itself and can be retried.
            timeout=aiohttp.ClientTimeout(total=seconds, connect=seconds / 2),
            **arguments,
        ) as response:
            body = Json.parse(await response.read())
            return Answer(response.status, body, Json(response.headers.get("Retry-After")).number)
