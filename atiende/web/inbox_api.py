"""The API's paths for what the inbox and the contacts' pages can do."""

from typing import Annotated

from fastapi import Header, Query, Request, Response
from pydantic import BaseModel

from atiende.runtime import threads
from atiende.store import handoffs, lists, pauses, people, personal, search, tables
from atiende.web import downloads
from atiende.web.api import show_conversation
from atiende.web.api_base import Id, TheDesk, api_router, view_of
from atiende.web.schemas import ContactView, ConversationView, MessageView, Name, StaffReply

_MOST_FOUND = 50
Key = Annotated[str | None, Header(max_length=200)]

router = api_router()


class Pause(BaseModel):
    paused: bool


class Consent(BaseModel):
    opted_out: bool


class Reopening(BaseModel):
    author: Name | None = None


class FoundMessage(MessageView):
    conversation_id: int


class Found(BaseModel):
    contacts: list[ContactView]
    messages: list[FoundMessage]


@router.get("/search")
async def find(desk: TheDesk, q: Annotated[str, Query(max_length=200)]) -> Found:
    zone = desk.business.zone
    return await desk.store.read(
        lambda tx: Found(
            contacts=[
                ContactView.of(lists.one(tx, tables.contacts, row), zone)
                for row in search.people(tx, q, _MOST_FOUND)
            ],
            messages=[
                FoundMessage.of(lists.one(tx, tables.messages, row), zone)
                for row in search.said(tx, q, _MOST_FOUND)
            ],
        )
    )


@router.get("/pause")
async def show_pause(desk: TheDesk) -> Pause:
    return Pause(paused=await desk.store.read(pauses.is_paused))


@router.put("/pause")
async def pause_business(desk: TheDesk, wish: Pause) -> Pause:
    await desk.store.write(pauses.switch, wish.paused)
    return wish


@router.post("/conversations/{conversation}/pause")
async def pause_conversation(desk: TheDesk, conversation: Id) -> ConversationView:
    await desk.store.write(handoffs.pause, conversation)
    return await show_conversation(desk, conversation)


@router.post("/conversations/{conversation}/notes")
async def add_note(
    desk: TheDesk, conversation: Id, body: StaffReply, idempotency_key: Key = None
) -> MessageView:
    message = await threads.note(desk, conversation, body.text, body.author, idempotency_key)
    return await view_of(desk, MessageView, tables.messages, message)


@router.post("/conversations/{conversation}/reopen")
async def reopen(
    desk: TheDesk, conversation: Id, body: Reopening | None = None, idempotency_key: Key = None
) -> MessageView:
    author = body.author if body else None
    message = await threads.reopen(desk, conversation, author, idempotency_key)
    return await view_of(desk, MessageView, tables.messages, message)


@router.get("/messages/{message}/file", response_class=Response)
async def download_file(desk: TheDesk, message: Id, request: Request) -> Response:
    return await downloads.file_of(desk.store, message, request)


@router.put("/contacts/{contact}/consent")
async def set_consent(desk: TheDesk, contact: Id, wish: Consent) -> ContactView:
    await desk.store.write(people.set_consent, contact, wish.opted_out)
    return await view_of(desk, ContactView, tables.contacts, contact)


@router.get("/contacts/{contact}/export", response_class=Response)
async def export_contact(desk: TheDesk, contact: Id) -> Response:
    return await downloads.data_of(desk.store, contact)


@router.delete("/contacts/{contact}", status_code=204)
async def erase_contact(desk: TheDesk, contact: Id) -> None:
    await desk.store.write(personal.erase, desk.business, contact)
