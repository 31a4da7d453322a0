"""The `Calendar` protocol on Google's events."""

from datetime import datetime, timedelta, tzinfo

from atiende.business.zones import get_zone
from atiende.domain.calendar import CalendarEvent, EventChanged, EventDraft
from atiende.domain.errands import TryLater
from atiende.settings import Settings
from atiende.tools.google_calendar.access import access_from
from atiende.tools.google_calendar.client import Client, Conflict, Missing
from atiende.tools.google_calendar.events import Json, event_body, read_event

_WRITERS = ("owner", "writer", "writerWithoutPrivateAccess")
_READERS = (*_WRITERS, "reader")
_LARGEST_PAGE = 2500
_MARGIN = timedelta(days=1)  # Google does not say in which zone it filters all-day events


class GoogleCalendar:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def check(self, calendar_id: str) -> None:
        await self._list(calendar_id, _WRITERS, maxResults=1)

    async def events(self, calendar_id: str, start: datetime, end: datetime) -> list[CalendarEvent]:
        found: list[CalendarEvent] = []
        token = None
        while True:
            page = await self._list(
                calendar_id,
                _READERS,
                timeMin=(start - _MARGIN).isoformat(),
                timeMax=(end + _MARGIN).isoformat(),
                singleEvents=True,
                maxResults=_LARGEST_PAGE,
                pageToken=token,
            )
            zone = get_zone(page["timeZone"])
            found += filter(None, (read_event(item, zone) for item in page.get("items", ())))
            if not (token := page.get("nextPageToken")):  # an empty page need not be the last
                return found

    async def event(self, calendar_id: str, event_id: str) -> CalendarEvent | None:
        try:
            item = await self._client.call("get", calendar_id, eventId=event_id)
        except Missing:
            item = None
        # Asked afterwards, this also tells a deleted event from a calendar no longer shared.
        zone = await self._zone(calendar_id)
        return read_event(item, zone) if item else None

    async def save(self, calendar_id: str, draft: EventDraft, version: str | None) -> str:
        body = event_body(draft)
        try:
            if version is None:
                saved = await self._client.call("insert", calendar_id, body=body | {"id": draft.id})
            else:
                for edge in ("start", "end"):  # a patch merges, and the event may now be all-day
                    body[edge]["date"] = None
                saved = await self._client.call(
                    "patch", calendar_id, version, eventId=draft.id, body=body
                )
        except (Conflict, Missing):
            raise EventChanged from None
        if saved.get("status") == "cancelled":  # Google lets a deleted event be patched
            raise EventChanged
        return str(saved["etag"])

    async def delete(self, calendar_id: str, event_id: str) -> None:
        try:
            await self._client.call("delete", calendar_id, eventId=event_id)
        except Missing:
            await self.check(calendar_id)

    async def _zone(self, calendar_id: str) -> tzinfo:
        return get_zone((await self._list(calendar_id, _READERS, maxResults=1))["timeZone"])

    async def _list(self, calendar_id: str, roles: tuple[str, ...], **query: object) -> Json:
        page: Json = await self._client.call("list", calendar_id, None, **query)
        if not isinstance(page, dict):
            raise TryLater("Something other than Google Calendar answered.")
        if page.get("accessRole") not in roles:
            mend = self._client.how_to_share(calendar_id)
            raise TryLater(f"The calendar is shared with too few rights. {mend}", needs_owner=True)
        return page


def connect_google(settings: Settings) -> GoogleCalendar | None:
    access = access_from(settings)
    return GoogleCalendar(Client(access, settings.google_api_base)) if access else None
