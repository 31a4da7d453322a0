"""The agenda's ways of looking: a day, a week, a class, and who has not confirmed."""

from datetime import date, timedelta
from typing import Any, Literal
from urllib.parse import urlencode

from babel.dates import format_interval
from fastapi import APIRouter, Response

from atiende.booking.hours import is_closed, opening_periods
from atiende.business.model import Business
from atiende.runtime.staff import Start
from atiende.store import agenda
from atiende.store.database import Tx
from atiende.web.console.agenda import layout
from atiende.web.console.agenda.forms import MaybeDay, day_of, today
from atiende.web.console.pages import render
from atiende.web.console.visitor import Mistake, Staff

router = APIRouter()

# Past either of these, a week shows how many bookings each resource has, not each booking.
_FEW_RESOURCES, _FEW_BOOKINGS = 5, 300


@router.get("/agenda")
async def show(
    visitor: Staff, day: MaybeDay = None, view: Literal["day", "week"] = "day", resource: str = ""
) -> Response:
    business, day = visitor.business, day or today(visitor)
    resource = resource if resource in business.resources else ""
    length = 7 if view == "week" else 1
    first = day - timedelta(days=day.weekday() % length)
    dates = [first + timedelta(days=offset) for offset in range(length)]
    chosen = {"view": view, "day": day, "resource": resource}

    def link(**changes: object) -> str:
        return "/agenda?" + urlencode({k: v for k, v in (chosen | changes).items() if v})

    week = format_interval(first, dates[-1], "MMMd", locale=visitor.speaker.locale)
    return render(
        visitor,
        "agenda/agenda.html",
        **chosen,
        **await visitor.store.read(_arranged, business, dates, resource),
        link=link,
        title=week if view == "week" else visitor.speaker.day(day),
        today=today(visitor),
        step=timedelta(days=length),
        dates=dates,
        closed={date for date in dates if _is_shut(business, date)},
    )


@router.get("/agenda/unconfirmed")
async def unconfirmed(visitor: Staff) -> Response:
    rows = await visitor.store.read(agenda.unconfirmed, visitor.business)
    return render(visitor, "agenda/unconfirmed.html", rows=rows, most=agenda.MOST_LISTED)


@router.get("/agenda/class")
async def session(visitor: Staff, service: str, start: Start) -> Response:
    business, day = visitor.business, day_of(visitor, start)
    contents = await visitor.store.read(agenda.contents, agenda.days(business, day))
    for found in layout.class_sessions(business, day, contents):
        if (found.service.id, found.start) == (service, start):
            return render(visitor, "agenda/session.html", session=found, day=day)
    raise Mistake("error.not_found", 404)


def _arranged(tx: Tx, business: Business, dates: list[date], resource: str) -> dict[str, Any]:
    within, counts = agenda.days(business, dates[0], len(dates)), None
    wanted: list[str] | None = None
    if resource:  # a class's seats sit on its first resource
        classes = (s for s in business.services.values() if s.is_class and resource in s.resources)
        wanted = [resource, *(service.resources[0] for service in classes)]
    elif len(dates) > 1:
        daily = {day: agenda.counts(tx, agenda.days(business, day)) for day in dates}
        total = sum(sum(of_day.values()) for of_day in daily.values())
        if len(business.resources) > _FEW_RESOURCES or total > _FEW_BOOKINGS:
            counts, wanted = daily, []
    contents = agenda.contents(tx, within, wanted)
    columns = {
        day: [c for c in layout.columns(business, day, contents) if resource in ("", c.resource)]
        for day in dates
    }
    waiting = layout.waiting_for_appointments(business, contents)
    return {"columns": columns, "counts": counts, "waiting": waiting}


def _is_shut(business: Business, day: date) -> bool:
    return is_closed(business, day) or (any(business.hours) and not opening_periods(business, day))
