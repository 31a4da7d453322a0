"""Blocking a person, a class or a day, and following up on those whom it displaces."""

from datetime import datetime, time, timedelta
from typing import Annotated

from fastapi import APIRouter, Form, Query, Response
from pydantic import BaseModel

from atiende.booking.occupancy import sessions
from atiende.runtime import staff
from atiende.runtime.staff import Away, Start
from atiende.store import absences, agenda, lists, tables
from atiende.store.absences import Absence
from atiende.web.console.agenda.forms import (
    MaybeDay,
    MaybeTime,
    Words,
    day_of,
    explained,
    today,
)
from atiende.web.console.pages import go, render, say
from atiende.web.console.visitor import Id, Mistake, Staff

router = APIRouter()


class Plan(BaseModel):
    """Either days and times, or the `start` of a class."""

    resource: Words = ""
    day: MaybeDay = None
    last: MaybeDay = None
    since: MaybeTime = None
    until: MaybeTime = None
    service: Words = ""
    start: Start | None = None
    note: Words = ""


@router.get("/agenda/block")
async def preview(visitor: Staff, plan: Annotated[Plan, Query()]) -> Response:
    business = visitor.business
    plan.day = plan.day or (day_of(visitor, plan.start) if plan.start else today(visitor))
    absence, affected, problem = None, None, None
    try:
        absence = _absence(visitor, plan)
        affected = await visitor.store.read(
            absences.affected, business, absence, agenda.MOST_LISTED
        )
    except Mistake as mistake:  # shown beside the form, which is still being filled in
        problem = say(visitor.language, mistake.key)
    classes = [
        (start, service.id)
        for service in business.services.values()
        for start in sessions(business, service, plan.day)
    ]
    return render(
        visitor,
        "agenda/block.html",
        plan=plan,
        absence=absence,
        affected=affected,
        problem=problem,
        classes=sorted(classes),
        most=agenda.MOST_LISTED,
    )


@router.post("/agenda/block")
async def block(visitor: Staff, plan: Annotated[Plan, Form()]) -> Response:
    added = await visitor.store.write(absences.add, visitor.business, _absence(visitor, plan))
    return go(f"/agenda/absences/{added}", "agenda.block_done")


@router.get("/agenda/absences/{absence}")
async def show(visitor: Staff, absence: Id) -> Response:
    row = await visitor.store.read(lists.one, tables.absences, absence)
    return render(
        visitor,
        "agenda/absence.html",
        absence=row,
        day=day_of(visitor, row.starts_at),
        unanswered=await visitor.store.read(absences.unanswered, absence, agenda.MOST_LISTED),
        most=agenda.MOST_LISTED,
    )


@router.post("/agenda/absences/{absence}/undo")
async def undo(visitor: Staff, absence: Id) -> Response:
    row = await visitor.store.read(lists.one, tables.absences, absence)
    await visitor.store.write(absences.remove, visitor.business, absence)
    return go(f"/agenda?day={day_of(visitor, row.starts_at)}", "agenda.undone")


def _absence(visitor: Staff, plan: Plan) -> Absence:
    note = plan.note.strip() or None
    if plan.service and plan.start:
        away = Away(service=plan.service, start=plan.start, note=note)
    else:
        first = plan.day or today(visitor)
        last = plan.last or first
        away = Away(
            start=datetime.combine(first, plan.since or time()),
            end=datetime.combine(last + timedelta(days=not plan.until), plan.until or time()),
            resources=[plan.resource] if plan.resource else [],
            note=note,
        )
    with explained():
        return staff.absence_of(visitor.business, away)
