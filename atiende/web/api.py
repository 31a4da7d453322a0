"""The JSON API, for staff and their tools."""

from typing import Annotated, Any

from fastapi import Header, Query, Request

from atiende.business.phones import parse_phone
from atiende.business.zones import get_zone
from atiende.domain.leads import Stage
from atiende.domain.messages import Address
from atiende.runtime import staff
from atiende.runtime.staff import Away
from atiende.store import absences, handoffs, ledger, people, tables
from atiende.web.api_base import Id, Paged, TheDesk, api_router, listing_of, view_of
from atiende.web.schemas import (
    LARGEST_ID,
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
    WaitlistView,
)

router = api_router()


@router.get("/openapi.json", include_in_schema=False)
async def describe(request: Request) -> dict[str, Any]:
    schema: dict[str, Any] = request.app.openapi()
    return schema


@router.get("/alerts")
async def list_alerts(desk: TheDesk, paging: Paged, open: bool | None = None) -> Listing[AlertView]:
    return await listing_of(desk, AlertView, tables.alerts, paging, open=open)


@router.get("/questions")
async def list_unanswered_questions(desk: TheDesk, paging: Paged) -> Listing[QuestionView]:
    return await listing_of(desk, QuestionView, tables.questions, paging)


@router.get("/bookings")
async def list_bookings(
    desk: TheDesk,
    paging: Paged,
    status: Annotated[str | None, Query(pattern="^(confirmed|cancelled)$")] = None,
    contact_id: Annotated[int | None, Query(ge=1, le=LARGEST_ID)] = None,
) -> Listing[BookingView]:
    return await listing_of(
        desk, BookingView, tables.bookings, paging, status=status, contact_id=contact_id
    )


@router.post("/bookings", status_code=201)
async def enter_booking(desk: TheDesk, new: NewBooking) -> BookingView:
    country = desk.business.country
    customer = Address(parse_phone(new.phone, country)) if new.phone else new.contact_id
    booking = await staff.book(desk, customer, new, new.name)
    return await view_of(desk, BookingView, tables.bookings, booking)


@router.post("/bookings/{booking}/cancel")
async def cancel_booking(desk: TheDesk, booking: Id, tell: bool = False) -> BookingView:
    await desk.store.write(ledger.cancel, desk.business, booking, tell=tell)
    return await view_of(desk, BookingView, tables.bookings, booking)


@router.post("/bookings/{booking}/move")
async def move_booking(desk: TheDesk, booking: Id, new: NewTime) -> BookingView:
    await staff.move(desk, booking, new.start, new.resource, tell=new.tell)
    return await view_of(desk, BookingView, tables.bookings, booking)


@router.post("/bookings/{booking}/attendance")
async def mark_attendance(desk: TheDesk, booking: Id, mark: Mark) -> BookingView:
    await staff.mark_attendance(desk, booking, mark.attendance)
    return await view_of(desk, BookingView, tables.bookings, booking)


@router.get("/waitlist")
async def list_waitlist(desk: TheDesk, paging: Paged) -> Listing[WaitlistView]:
    return await listing_of(desk, WaitlistView, tables.waitlist, paging)


@router.get("/absences")
async def list_absences(desk: TheDesk, paging: Paged) -> Listing[AbsenceView]:
    return await listing_of(desk, AbsenceView, tables.absences, paging)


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
    return await view_of(desk, AbsenceView, tables.absences, absence)


@router.get("/absences/{absence}/unanswered")
async def list_unanswered(desk: TheDesk, absence: Id, paging: Paged) -> Listing[BookingView]:
    return await listing_of(desk, BookingView, tables.bookings, paging, absence_id=absence)


@router.delete("/absences/{absence}", status_code=204)
async def remove_absence(desk: TheDesk, absence: Id) -> None:
    await desk.store.write(absences.remove, desk.business, absence)


@router.get("/contacts")
async def list_contacts(
    desk: TheDesk, paging: Paged, lead: bool | None = None, stage: Stage | None = None
) -> Listing[ContactView]:
    return await listing_of(desk, ContactView, tables.contacts, paging, lead=lead, stage=stage)


@router.patch("/contacts/{contact}")
async def edit_contact(desk: TheDesk, contact: Id, changes: ContactChanges) -> ContactView:
    if changes.timezone:
        changes.timezone = get_zone(changes.timezone).key
    edited = changes.model_dump(exclude_unset=True)
    await desk.store.write(people.edit, desk.business, contact, edited)
    return await view_of(desk, ContactView, tables.contacts, contact)


@router.get("/conversations")
async def list_conversations(
    desk: TheDesk, paging: Paged, handler: Handler | None = None, flagged: bool | None = None
) -> Listing[ConversationView]:
    table = tables.conversations
    return await listing_of(desk, ConversationView, table, paging, handler=handler, flagged=flagged)


@router.get("/conversations/{conversation}")
async def show_conversation(desk: TheDesk, conversation: Id) -> ConversationView:
    return await view_of(desk, ConversationView, tables.conversations, conversation)


@router.get("/conversations/{conversation}/messages")
async def list_messages(desk: TheDesk, conversation: Id, paging: Paged) -> Listing[MessageView]:
    await show_conversation(desk, conversation)
    return await listing_of(
        desk, MessageView, tables.messages, paging, conversation_id=conversation
    )


@router.post("/conversations/{conversation}/reply")
async def reply(
    desk: TheDesk,
    conversation: Id,
    body: StaffReply,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
    seen: Annotated[int | None, Query(ge=0, le=LARGEST_ID)] = None,
) -> MessageView:
    message = await staff.reply(desk, conversation, body.text, body.author, idempotency_key, seen)
    return await view_of(desk, MessageView, tables.messages, message)


@router.post("/conversations/{conversation}/take-over")
async def take_over(desk: TheDesk, conversation: Id) -> ConversationView:
    await desk.store.write(handoffs.take_over, conversation)
    return await show_conversation(desk, conversation)


@router.post("/conversations/{conversation}/hand-back")
async def hand_back(desk: TheDesk, conversation: Id) -> ConversationView:
    await desk.store.write(handoffs.hand_back, conversation)
    return await show_conversation(desk, conversation)
