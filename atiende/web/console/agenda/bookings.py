"""One booking: enter it, move it, cancel it, and say whether they came."""

from datetime import date, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Form, Query, Response
from pydantic import BaseModel, Field

from atiende.booking.availability import Wish
from atiende.business.phones import parse_phone
from atiende.domain.messages import Address
from atiende.runtime import staff
from atiende.runtime.staff import Entry, Start
from atiende.store import agenda, ledger, lists, tables
from atiende.web.console.agenda.forms import MaybeDay, MaybeTime, Words, day_of, explained, today
from atiende.web.console.pages import go, local_path, render
from atiende.web.console.visitor import Id, Mistake, Staff
from atiende.web.schemas import LARGEST_ID, Day

router = APIRouter()

_Seats = Annotated[int, Field(ge=1, le=100_000)]
_Contact = Annotated[int, Field(ge=1, le=LARGEST_ID)]


class Search(BaseModel):
    service: str = ""
    day: MaybeDay = None
    resource: str = ""
    seats: _Seats = 1
    contact: _Contact | None = None
    start: Start | None = None


class Choice(BaseModel):
    """One of the times offered, or another that was typed."""

    day: Day
    start: Start | None = None
    other: MaybeTime = None
    resource: Words = ""
    tell: bool = False

    @property
    def moment(self) -> datetime:
        if self.other:
            return datetime.combine(self.day, self.other.replace(second=0, microsecond=0))
        if self.start is None:
            raise Mistake("agenda.pick_a_time")
        return self.start


class WalkIn(Choice):
    service: Words
    seats: _Seats = 1
    name: Words = ""
    phone: Words = ""
    contact: _Contact | None = None
    key: Words = ""


@router.get("/agenda/new")
async def new(visitor: Staff, search: Annotated[Search, Query()]) -> Response:
    services = visitor.business.services
    service = services.get(search.service) or next(
        (
            found
            for found in sorted(services.values(), key=lambda service: service.is_class)
            if search.resource in ("", *found.resources)
        ),
        next(iter(services.values()), None),
    )
    if service is None:
        return go("/agenda")
    person = None
    if search.contact:
        person = await visitor.store.read(lists.one, tables.contacts, search.contact)
    wish = Wish(service.id, search.seats, _among(search.resource, service.resources))
    return await _picker(visitor, "new", wish, search.day, person=person, start=search.start)


@router.post("/agenda/new")
async def enter(visitor: Staff, form: Annotated[WalkIn, Form()]) -> Response:
    name, phone = form.name.strip(), form.phone.strip()
    if not (name or phone or form.contact):
        raise Mistake("agenda.name_or_phone")
    entry = Entry(
        service=form.service, start=form.moment, resource=form.resource or None, seats=form.seats
    )
    with explained():
        customer = Address(parse_phone(phone, visitor.business.country)) if phone else form.contact
        booking = await staff.book(visitor.desk, customer, entry, name or None, form.key or None)
    return go(f"/agenda/bookings/{booking}", "agenda.entered")


@router.get("/agenda/bookings/{booking}")
async def show(visitor: Staff, booking: Id) -> Response:
    row = await visitor.store.read(agenda.booking, booking)
    return render(visitor, "agenda/booking.html", booking=row, day=day_of(visitor, row.starts_at))


@router.get("/agenda/bookings/{booking}/move")
async def choose_time(visitor: Staff, booking: Id, search: Annotated[Search, Query()]) -> Response:
    row = await visitor.store.read(agenda.booking, booking)
    service = visitor.business.services.get(row.service)
    if service is None:
        raise Mistake("agenda.refused_not_offered", 409)
    wish = ledger.wish_to_move(row, _among(search.resource, service.resources))
    day = search.day or day_of(visitor, row.starts_at)
    return await _picker(visitor, "move", wish, day, row.contact_id, booking=row, start=None)


@router.post("/agenda/bookings/{booking}/move")
async def move(visitor: Staff, booking: Id, form: Annotated[Choice, Form()]) -> Response:
    with explained():
        await staff.move(visitor.desk, booking, form.moment, form.resource or None, tell=form.tell)
    return go(f"/agenda/bookings/{booking}", "agenda.moved")


@router.post("/agenda/bookings/{booking}/cancel")
async def cancel(visitor: Staff, booking: Id, tell: Annotated[bool, Form()] = False) -> Response:
    await visitor.store.write(ledger.cancel, visitor.business, booking, tell=tell)
    return go(f"/agenda/bookings/{booking}", "agenda.cancel_done")


@router.post("/agenda/bookings/{booking}/attendance")
async def mark(
    visitor: Staff,
    booking: Id,
    attendance: Annotated[Literal["attended", "no_show", ""], Form()] = "",
    back: Annotated[str, Form()] = "",
) -> Response:
    with explained():
        await staff.mark_attendance(visitor.desk, booking, attendance or None)
    return go(local_path(back, f"/agenda/bookings/{booking}"))


async def _picker(
    visitor: Staff,
    page: str,
    wish: Wish,
    day: date | None,
    contact: int | None = None,
    **more: object,
) -> Response:
    business, day = visitor.business, day or today(visitor)
    slots = await visitor.store.read(agenda.free_slots, business, wish, day, contact)
    service = business.services[wish.service]
    return render(
        visitor, f"agenda/{page}.html", wish=wish, service=service, day=day, slots=slots, **more
    )


def _among(resource: str, resources: tuple[str, ...]) -> str | None:
    return resource if resource in resources else None
