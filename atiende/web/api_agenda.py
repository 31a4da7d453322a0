"""The JSON API's share of the agenda and the results."""

from datetime import date, datetime
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, Field

from atiende.booking.availability import Wish
from atiende.runtime.staff import UnknownName
from atiende.store import agenda, results
from atiende.web.api_base import TheDesk, api_router
from atiende.web.schemas import MONTH, BookingView, Day, Listing

router = api_router()


class FreeTime(BaseModel):
    start: datetime
    resource: str


class Results(BaseModel):
    figures: dict[str, float | None] = Field(description="Null with nothing to divide by")
    totals: dict[str, int]
    model_usd: float
    handoffs: dict[str, int] = Field(description="By reason")
    days: dict[date, dict[str, int]]


@router.get("/agenda")
async def list_bookings_of_day(desk: TheDesk, day: Day) -> Listing[BookingView]:
    found = await desk.store.read(agenda.contents, agenda.days(desk.business, day))
    zone = desk.business.zone
    return Listing(items=[BookingView.of(row, zone) for row in found.bookings], next=None)


@router.get("/agenda/unconfirmed")
async def list_unconfirmed(desk: TheDesk) -> Listing[BookingView]:
    rows = await desk.store.read(agenda.unconfirmed, desk.business)
    return Listing(items=[BookingView.of(row, desk.business.zone) for row in rows], next=None)


@router.get("/agenda/free")
async def list_free_times(
    desk: TheDesk,
    service: str,
    day: Day,
    resource: str | None = None,
    seats: Annotated[int, Query(ge=1)] = 1,
) -> Listing[FreeTime]:
    business = desk.business
    if service not in business.services:
        raise UnknownName(f"There is no service {service!r}.")
    slots = await desk.store.read(agenda.free_slots, business, Wish(service, seats, resource), day)
    free = [FreeTime(start=s.start.astimezone(business.zone), resource=s.resource) for s in slots]
    return Listing(items=free, next=None)


@router.get("/results")
async def show_results(desk: TheDesk, month: Annotated[str, Query(pattern=MONTH)]) -> Results:
    found = await desk.store.read(results.month, desk.business, date.fromisoformat(f"{month}-01"))
    return Results(
        figures=found.figures,
        totals={name: found.total[name] for name in results.COUNTERS},
        model_usd=sum(found.usd.values()),
        handoffs=found.handoffs,
        days={day: {name: of[name] for name in results.COUNTERS} for day, of in found.days.items()},
    )
