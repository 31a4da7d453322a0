"""The results page, and its workbook."""

import asyncio
from datetime import date, timedelta
from typing import Annotated

from babel.dates import format_skeleton
from fastapi import APIRouter, Query, Response

from atiende.store import agenda, results
from atiende.web.console.pages import render
from atiende.web.console.results.figures import Wording
from atiende.web.console.results.workbook import workbook
from atiende.web.console.visitor import Owner
from atiende.web.schemas import MONTH

router = APIRouter()

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Chosen = Annotated[str | None, Query(pattern=MONTH)]


@router.get("/results")
async def show(visitor: Owner, month: Chosen = None) -> Response:
    first = _first_day(visitor, month)
    if visitor.user is None and not month:  # the month that holds most of the demo's sample week
        midweek = visitor.store.clock().astimezone(visitor.business.zone) - timedelta(days=4)
        first = midweek.date().replace(day=1)
    found = await visitor.store.read(results.month, visitor.business, first)
    following = (first + timedelta(days=31)).replace(day=1)
    return render(
        visitor,
        "results/results.html",
        month=found,
        first=first,
        title=format_skeleton("yMMMM", first, locale=visitor.speaker.locale),
        earlier=first - timedelta(days=1),
        later=following if following <= _first_day(visitor, None) else None,
        figures=Wording(visitor.speaker, found).figures(),
    )


@router.get("/results/workbook")
async def download(visitor: Owner, month: Chosen = None) -> Response:
    business, first = visitor.business, _first_day(visitor, month)
    found = await visitor.store.read(results.month, business, first)
    bookings = await visitor.store.read(agenda.every, agenda.days(business, first, len(found.days)))
    content = await asyncio.to_thread(workbook, Wording(visitor.speaker, found), bookings)
    disposition = f'attachment; filename="atiende-{first:%Y-%m}.xlsx"'
    return Response(content, media_type=_XLSX, headers={"Content-Disposition": disposition})


def _first_day(visitor: Owner, month: str | None) -> date:
    today = visitor.store.clock().astimezone(visitor.business.zone).date()
    return date.fromisoformat(f"{month}-01") if month else today.replace(day=1)
