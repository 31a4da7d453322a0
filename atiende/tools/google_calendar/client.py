"""Calls through Google's synchronous client, and what each failure means."""

import asyncio
import json
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cached_property, partial
from http.client import HTTPException
from typing import Any

from atiende.domain.errands import TryLater
from atiende.tools.google_calendar.access import Access

_TIMEOUT_SECONDS = 10
_PAUSE_SECONDS = 0.2
_RATE_LIMITS = ("rateLimitExceeded", "userRateLimitExceeded")
_MENDS = {
    "accessNotConfigured": "Enable the Google Calendar API in the credentials' Cloud project.",
    "insufficientPermissions": "Give consent again, with the scope calendar.events.",
    "quotaExceeded": "The account is over Google's usage limits, which lift after some hours.",
}
# Their own, so that a slow Google cannot use up the threads that the loop resolves names on.
_THREADS = ThreadPoolExecutor(8, "google")


class Missing(TryLater):
    """404 or 410: the event is gone, or else our access to its calendar is."""


class Conflict(TryLater):
    """409 or 412."""


class Client:
    def __init__(self, access: Access, api_base: str) -> None:
        self._access = access
        self._api_base = api_base

    async def call(
        self, method: str, calendar: str, etag: str | None = None, **parameters: Any
    ) -> Any:
        """A method of `events`. Trying twice is safe: every write names an id or a version."""
        if calendar in self._access.unseen:
            mend = "In business.yaml, give the id of a calendar that is shared with it."
            detail = f"{calendar} is the service account's own calendar. {mend}"
            raise TryLater(detail, needs_owner=True)
        loop = asyncio.get_running_loop()
        work = partial(self._execute, method, calendar, etag, parameters)
        try:
            return await loop.run_in_executor(_THREADS, work)
        except TryLater as failure:
            if failure.needs_owner or isinstance(failure, Conflict):
                raise
        await asyncio.sleep(_PAUSE_SECONDS * random.uniform(0.5, 1.5))
        return await loop.run_in_executor(_THREADS, work)

    def how_to_share(self, calendar: str) -> str:
        return (
            f"Check the id {calendar} in business.yaml, and share that calendar with "
            f'{self._access.account}, with the permission "Make changes to events".'
        )

    @cached_property
    def _events(self) -> Any:
        from googleapiclient.discovery import build
        from httplib2 import Http

        # Given an `http`, the client looks for no credentials of its own.
        options = {"api_endpoint": f"{self._api_base}/calendar/v3/"}
        service = build(
            "calendar", "v3", http=Http(), static_discovery=True, client_options=options
        )
        return service.events()

    def _execute(
        self, method: str, calendar: str, etag: str | None, parameters: dict[str, Any]
    ) -> Any:
        from googleapiclient.errors import HttpError
        from httplib2 import Http, HttpLib2Error

        request = getattr(self._events, method)(calendarId=calendar, **parameters)
        if etag:
            request.headers["If-Match"] = etag
        token = None
        with closing(Http(timeout=_TIMEOUT_SECONDS)) as http:  # one cannot be shared by threads
            for _ in range(2):
                try:
                    token = self._access.token(http, rejected=token)
                    request.headers["Authorization"] = f"Bearer {token}"
                    return request.execute(http=http)
                except HttpError as error:
                    if error.status_code != 401:
                        raise self._failure(calendar, error.status_code, _reason(error)) from None
                except (OSError, HTTPException, HttpLib2Error, ValueError):
                    raise TryLater("Google Calendar is not answering.") from None
        raise TryLater(self._access.refused, needs_owner=True)

    def _failure(self, calendar: str, status: int, reason: str) -> TryLater:
        said = f"Google Calendar answered {status} {reason}".strip()
        if status in (409, 412):
            return Conflict(f"{said}.")
        if status in (408, 429) or status >= 500 or reason in _RATE_LIMITS:
            return TryLater(f"{said}. This usually passes by itself.")
        mend = _MENDS.get(reason) or self.how_to_share(calendar)
        kind = Missing if status in (404, 410) else TryLater
        return kind(f"{said}. {mend}", needs_owner=True)


def _reason(error: Any) -> str:
    """Google's code alone, since its message may quote what was sent."""
    try:
        return str(json.loads(error.content)["error"]["errors"][0]["reason"])
    except (ValueError, LookupError, TypeError):
        return ""
