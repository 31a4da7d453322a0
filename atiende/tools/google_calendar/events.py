"""Between Google's events and ours."""

from datetime import UTC, datetime, tzinfo
from html import escape
from typing import Any, Literal

from atiende.business.zones import get_zone
from atiende.domain.calendar import CalendarEvent, EventDraft

Json = dict[str, Any]


def read_event(item: Json, zone: tzinfo) -> CalendarEvent | None:
    if item.get("status") == "cancelled":  # it may hold nothing but its id
        return None
    start, end = _instant(item["start"], zone), _instant(item["end"], zone)
    return CalendarEvent(item["id"], start, end, item["etag"], _shows(item))


def event_body(draft: EventDraft) -> Json:
    """No attendees, which a service account may not invite. Google shows descriptions as HTML."""
    return {
        "summary": draft.title,
        "description": "\n".join(escape(line, quote=False) for line in draft.lines),
        "start": {"dateTime": draft.start.isoformat()},
        "end": {"dateTime": draft.end.isoformat()},
    }


def _instant(when: Json, zone: tzinfo) -> datetime:
    """An all-day event runs between the calendar's own midnights."""
    moment = datetime.fromisoformat(when.get("dateTime") or when["date"])
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=get_zone(when["timeZone"]) if "timeZone" in when else zone)
    return moment.astimezone(UTC)


def _shows(item: Json) -> Literal["busy", "free", "note"]:
    kind = item.get("eventType", "default")
    declined = any(
        guest.get("self") and guest.get("responseStatus") == "declined"
        for guest in item.get("attendees", ())
    )
    if declined or kind in ("birthday", "workingLocation"):
        return "note"
    if item.get("transparency") != "transparent":
        return "busy"
    return "free" if kind == "default" and "dateTime" in item["start"] else "note"
