"""The JSON API, for staff and their tools."""

from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Header, Path, Query, Request
from sqlalchemy import Table

from atiende.business.phones import parse_phone
from atiende.business.zones import get_zone
from atiende.domain.leads import Stage
from atiende.domain.messages import Address
from atiende.runtime import staff
from atiende.runtime.desk import Desk
from atiende.runtime.staff import Away
from atiende.store import absences, handoffs, ledger, lists, people, tables
from atiende.store.lists import Paging
from atiende.web.schemas import (
    AbsenceView,
    AlertView,
    BookingView,
    ContactChanges,
    ContactView,
    ConversationView,
    Handler,
    Listing,
    Mark,
    MessageView,
    NewBooking,
    NewTime,
    QuestionView,
    StaffReply,
    View,
    WaitlistView,
)
from atiende.web.tenants import tenant_of
from atiende.web.tokens import Bearer, require_token

V = TypeVar("V", bound=View)
_LARGEST_ID = 2**63 - 1


async def _require_token(request: Request, given: Bearer) -> None:
    own, ours = tenant_of(request).settings, request.app.state.installation.settings
    require_token(given, API_TOKEN=own.api_token, ADMIN_TOKEN=ours.admin_token)


async def _desk(request: Request) -> Desk:
    return tenant_of(request).desk


async def _paging(
    after: Annotated[int, Query(ge=0, le=_LARGEST_ID)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Paging:
    return Paging(after, limit)


TheDesk = Annotated[Desk, Depends(_desk)]
Paged = Annotated[Paging, Depends(_paging)]
Id = Annotated[int, Path(ge=1, le=_LARGEST_ID)]

router = APIRouter(prefix="/api", dependencies=[Depends(_require_token)])


async def _list(
    desk: Desk, view: type[V], table: Table, paging: Paging, **equal: Any
) -> Listing[V]:
    page = await desk.store.read(lists.page, table, paging, equal)
    return Listing(items=[view.of(row, desk.business.zone) for row in page.rows], next=page.next)


async def _one(desk: Desk, view: type[V], table: Table, row: int) -> V:
    return view.of(await desk.store.read(lists.one, table, row), desk.business.zone)


@router.get("/openapi.json", include_in_schema=False)
async def describe(request: Request) -> dict[str, Any]:
    schema: dict[str, Any] = request.app.openapi()
    return schema


@router.get("/alerts")
async def list_alerts(desk: TheDesk, paging: Paged, open: bool | None = None) -> Listing[AlertView]:
    return await _list(desk, AlertView, tables.alerts, paging, open=open)


@router.get("/questions")
async def list_unanswered_questions(desk: TheDesk, paging: Paged) -> Listing[QuestionView]:
    return await _list(desk, QuestionView, tables.questions, paging)


@router.get("/bookings")
async def list_bookings(
    desk: TheDesk,
    paging: Paged,
    status: Annotated[str | None, Query(pattern="^(confirmed|cancelled)$")] = None,
    contact_id: Annotated[int | None, Query(ge=1, le=_LARGEST_ID)] = None,
) -> Listing[BookingView]:
    return await _list(
        desk, BookingView, tables.bookings, paging, status=status, contact_id=contact_id
    )


@router.post("/bookings", status_code=201)
async def enter_booking(desk: TheDesk, new: NewBooking) -> BookingView:
    country = desk.business.country
    customer = Address(parse_phone(new.phone, country)) if new.phone else new.contact_id
    booking = await staff.book(desk, customer, new, new.name)
    return await _one(desk, BookingView, tables.bookings, booking)


@router.post("/bookings/{booking}/cancel")
async def cancel_booking(desk: TheDesk, booking: Id, tell: bool = False) -> BookingView:
    await desk.store.write(ledger.cancel, desk.business, booking, tell=tell)
    return await _one(desk, BookingView, tables.bookings, booking)


@router.post("/bookings/{booking}/move")
async def move_booking(desk: TheDesk, booking: Id, new: NewTime) -> BookingView:
    await staff.move(desk, booking, new.start, new.resource, tell=new.tell)
    return await _one(desk, BookingView, tables.bookings, booking)


@router.post("/bookings/{booking}/attendance")
async def mark_attendance(desk: TheDesk, booking: Id, mark: Mark) -> BookingView:
    await staff.mark_attendance(desk, booking, mark.attendance)
    return await _one(desk, BookingView, tables.bookings, booking)


@router.get("/waitlist")
async def list_waitlist(desk: TheDesk, paging: Paged) -> Listing[WaitlistView]:
    return await _list(desk, WaitlistView, tables.waitlist, paging)


@router.get("/absences")
async def list_absences(desk: TheDesk, paging: Paged) -> Listing[AbsenceView]:
    return await _list(desk, AbsenceView, tables.absences, paging)


@router.post("/absences/preview")
async def preview_absence(desk: TheDesk, away: Away) -> Listing[BookingView]:
    business = desk.business
    rows = await desk.store.read(absences.affected, business, staff.absence_of(business, away))
    return Listing(items=[BookingView.of(row, business.zone) for row in rows], next=None)


@router.post("/absences", status_code=201)
async def add_absence(desk: TheDesk, away: Away) -> AbsenceView:
    absence = await desk.store.write(
        absences.add, desk.business, staff.absence_of(desk.business, away)
    )
    return await _one(desk, AbsenceView, tables.absences, absence)


@router.get("/absences/{absence}/unanswered")
async def list_unanswered(desk: TheDesk, absence: Id, paging: Paged) -> Listing[BookingView]:
    return await _list(desk, BookingView, tables.bookings, paging, absence_id=absence)


@router.delete("/absences/{absence}", status_code=204)
async def remove_absence(desk: TheDesk, absence: Id) -> None:
    await desk.store.write(absences.remove, desk.business, absence)


@router.get("/contacts")
async def list_contacts(
    desk: TheDesk, paging: Paged, lead: bool | None = None, stage: Stage | None = None
) -> Listing[ContactView]:
    return await _list(desk, ContactView, tables.contacts, paging, lead=lead, stage=stage)


@router.patch("/contacts/{contact}")
async def edit_contact(desk: TheDesk, contact: Id, changes: ContactChanges) -> ContactView:
    if changes.timezone:
        changes.timezone = get_zone(changes.timezone).key
    edited = changes.model_dump(exclude_unset=True)
    await desk.store.write(people.edit, desk.business, contact, edited)
    return await _one(desk, ContactView, tables.contacts, contact)


@router.get("/conversations")
async def list_conversations(
    desk: TheDesk, paging: Paged, handler: Handler | None = None, flagged: bool | None = None
) -> Listing[ConversationView]:
    table = tables.conversations
    return await _list(desk, ConversationView, table, paging, handler=handler, flagged=flagged)


@router.get("/conversations/{conversation}")
async def show_conversation(desk: TheDesk, conversation: Id) -> ConversationView:
    return await _one(desk, ConversationView, tables.conversations, conversation)


@router.get("/conversations/{conversation}/messages")
async def list_messages(desk: TheDesk, conversation: Id, paging: Paged) -> Listing[MessageView]:
    await show_conversation(desk, conversation)
    return await _list(desk, MessageView, tables.messages, paging, conversation_id=conversation)


@router.post("/conversations/{conversation}/reply")
async def reply(
    desk: TheDesk,
    conversation: Id,
    body: StaffReply,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
    seen: Annotated[int | None, Query(ge=0, le=_LARGEST_ID)] = None,
) -> MessageView:
    message = await staff.reply(desk, conversation, body.text, body.author, idempotency_key, seen)
    return await _one(desk, MessageView, tables.messages, message)


@router.post("/conversations/{conversation}/take-over")
async def take_over(desk: TheDesk, conversation: Id) -> ConversationView:
    await desk.store.write(handoffs.take_over, conversation)
    return await show_conversation(desk, conversation)


@router.post("/conversations/{conversation}/hand-back")
async def hand_back(desk: TheDesk, conversation: Id) -> ConversationView:
    await desk.store.write(handoffs.hand_back, conversation)
    return await show_conversation(desk, conversation)
