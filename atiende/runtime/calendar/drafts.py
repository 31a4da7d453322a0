"""How bookings read on a calendar, in the business's language."""

from collections.abc import Sequence

from atiende.business.model import Business
from atiende.domain.calendar import EventDraft
from atiende.language.speaker import Speaker
from atiende.store.database import Record

_LONGEST_ROSTER = 7000  # characters; Google cuts a description at about 8,000


def draft_of(business: Business, event_id: str, shown: Sequence[Record]) -> EventDraft:
    """One appointment, or all the seats of one session."""
    speaker, first = Speaker(business, business.language, business.zone), shown[0]
    service = business.services.get(first.service)
    if service and service.is_class:
        who = f"{sum(booking.seats for booking in shown)}/{service.seats}"
    else:
        who = first.guest or first.name or first.phone
    resource = business.resources.get(first.resource)
    title = _line(speaker.service(first.service), who, resource and resource.name)
    lines, room = [], _LONGEST_ROSTER
    for booking in shown:
        line = _person(speaker, booking)
        if (room := room - len(line) - 1) < 0:
            lines.append("…")
            break
        lines.append(line)
    return EventDraft(event_id, first.starts_at, first.ends_at, title, tuple(lines))


def _person(speaker: Speaker, booking: Record) -> str:
    return _line(
        booking.name or speaker.say("staff.someone"),
        booking.phone,
        booking.guest and speaker.say("guest", guest=booking.guest),
        booking.seats > 1 and speaker.people(booking.seats),
    )


def _line(*parts: object) -> str:
    """On one line, so that a name cannot pass for a second person."""
    return " · ".join(" ".join(str(part).split()) for part in parts if part)
