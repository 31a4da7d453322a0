"""The inbox: the queue of conversations, beside the open one."""

import re
from collections.abc import Awaitable
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Depends, Form, Query, Response

from atiende.business.text import fold
from atiende.runtime import media, staff, threads
from atiende.store import alerts, handoffs, ledger, lists, outbox, pauses, search, tables
from atiende.store import threads as stored
from atiende.store.database import Tx
from atiende.web import downloads
from atiende.web.console.pages import emphasized, go, local_path, render, words
from atiende.web.console.visitor import Id, Mistake, Staff, Visitor

_MOST_PEOPLE = 8
_LONGEST_TEXT = 16_000
_LEAD_IN = 24  # characters shown before a match

router = APIRouter()


@dataclass(frozen=True, slots=True)
class Place:
    """Where the list is. Links and forms carry it, so that the list stays as it was."""

    q: Annotated[str, Query(max_length=200)] = ""
    after: Annotated[str, Query(pattern=r"^([0-3]\.[0-9]{1,16}\.[0-9]{1,18})?$")] = ""
    before: Annotated[int, Query(ge=0, le=search.NEWEST)] = 0

    def link(self, path: str, **changes: object) -> str:
        query = {"q": self.q, "after": self.after, "before": self.before, **changes}
        return f"{path}?{urlencode({k: v for k, v in query.items() if v})}".removesuffix("?")


Here = Annotated[Place, Depends()]
Key = Annotated[str, Form(max_length=64, pattern=r"^\w+$")]
Seen = Annotated[int, Form(ge=0, le=search.NEWEST)]
Typed = Annotated[str, Form()]


@router.get("/inbox")
async def inbox(visitor: Staff, place: Here) -> Response:
    return _page(visitor, place, await visitor.store.read(_list, place) | {"chat": None})


@router.get("/inbox/{conversation}")
async def chat(
    visitor: Staff,
    conversation: Id,
    place: Here,
    until: Annotated[int | None, Query(ge=1, le=search.NEWEST)] = None,
) -> Response:
    def read(tx: Tx) -> dict[str, Any]:
        return _list(tx, place) | _chat(tx, conversation, until)

    values = await visitor.store.read(read)
    invitation = threads.invitation(visitor.business, values["chat"]).text
    return _page(visitor, place, values | {"invitation": invitation})


@router.get("/inbox/files/{message}")
async def file(visitor: Staff, message: Id) -> Response:
    return await downloads.file_of(visitor.store, message, visitor.request)


@router.post("/inbox/pause")
async def pause_business(
    visitor: Staff, paused: Annotated[bool, Form()], back: Typed = ""
) -> Response:
    await visitor.store.write(pauses.switch, paused)
    return go(local_path(back), None if paused else "inbox.resumed")


@router.post("/inbox/{conversation}/reply")
async def reply(
    visitor: Staff, conversation: Id, place: Here, key: Key, seen: Seen, text: Typed = ""
) -> Response:
    text, key = _written(text, key)
    await _sent(staff.reply(visitor.desk, conversation, text, visitor.name, key, seen))
    return go(place.link(f"/inbox/{conversation}"))


@router.post("/inbox/{conversation}/note")
async def note(
    visitor: Staff, conversation: Id, place: Here, key: Key, text: Typed = ""
) -> Response:
    text, key = _written(text, key)
    await threads.note(visitor.desk, conversation, text, visitor.name, key)
    return go(place.link(f"/inbox/{conversation}"))


@router.post("/inbox/{conversation}/reopen")
async def reopen(visitor: Staff, conversation: Id, place: Here, seen: Seen) -> Response:
    await _sent(threads.reopen(visitor.desk, conversation, visitor.name, str(seen), seen))
    return go(place.link(f"/inbox/{conversation}"))


@router.post("/inbox/{conversation}/take-over")
async def take_over(visitor: Staff, conversation: Id, place: Here) -> Response:
    await visitor.store.write(handoffs.take_over, conversation)
    return go(place.link(f"/inbox/{conversation}"))


@router.post("/inbox/{conversation}/pause")
async def pause(visitor: Staff, conversation: Id, place: Here) -> Response:
    await visitor.store.write(handoffs.pause, conversation)
    return go(place.link(f"/inbox/{conversation}"))


@router.post("/inbox/{conversation}/hand-back")
async def hand_back(visitor: Staff, conversation: Id, place: Here) -> Response:
    await visitor.store.write(handoffs.hand_back, conversation)
    return go(place.link(f"/inbox/{conversation}"))


def _list(tx: Tx, place: Place) -> dict[str, Any]:
    searching = bool(place.q.strip())
    first_page = searching and not place.before
    return {
        "searching": searching,
        "people": stored.with_people(tx, place.q, _MOST_PEOPLE) if first_page else [],
        "rows": stored.with_words(tx, place.q, place.before or search.NEWEST)
        if searching
        else stored.queue(tx, place.after),
        "alerts": alerts.kinds_to_show(tx),
        "paused": pauses.is_paused(tx),
    }


def _chat(tx: Tx, conversation: int, until: int | None) -> dict[str, Any]:
    row = lists.one(tx, tables.conversations, conversation)
    shown = stored.thread(tx, conversation, until or search.NEWEST)
    return {
        "chat": row,
        "contact": tx.get(tables.contacts, row.contact_id),
        "thread": shown,
        "until": until,
        "later": until and stored.later(tx, conversation, until),
        "files": stored.files(tx, conversation),
        "bookings": ledger.upcoming(tx, row.contact_id),
        "closes_at": outbox.window_closes_at(row) if outbox.window_is_open(row, tx.now) else None,
    }


def _page(visitor: Visitor, place: Place, values: dict[str, Any]) -> Response:
    known = words(visitor.language)

    def named(prefix: str, name: str) -> str:
        """Reasons and kinds are open sets, so each has words for the unknown."""
        return known.get(f"inbox.{prefix}_{name}") or known[f"inbox.{prefix}_other"]

    problems = (named("alert", re.split("[:_]", kind)[0]) for kind in values["alerts"])
    return render(
        visitor,
        "inbox/page.html",
        place=place,
        named=named,
        problems=list(dict.fromkeys(problems)),
        excerpt=lambda text: _excerpt(text.replace("*", ""), place.q),
        emphasized=emphasized,
        is_playable=media.is_playable,
        idle=timedelta(hours=visitor.business.hand_back_hours),
        **values,
    )


def _excerpt(text: str, query: str) -> tuple[str, str, str]:
    """What comes before the first word that was searched for, that word, and what follows."""
    wanted = tuple(search.words_of(query))
    for word in re.finditer(r"[^\W_]+", text):
        if fold(word[0]).startswith(wanted):
            start = max(word.start() - _LEAD_IN, 0)
            lead = ("…" if start else "") + text[start : word.start()]
            return lead, word[0], text[word.end() : word.end() + 100]
    return text[:120], "", ""


def _written(text: str, key: str) -> tuple[str, str]:
    """The text, and its key. Words that were changed after a failure are another message."""
    text = text.replace("\r\n", "\n").replace("\x00", "").strip()
    if not text or len(text) > _LONGEST_TEXT:
        raise Mistake("inbox.too_long" if text else "inbox.write_something")
    return text, sha256(f"{key}:{text}".encode()).hexdigest()


async def _sent(sending: Awaitable[int]) -> None:
    try:
        await sending
    except staff.NotSent as refused:
        raise Mistake(f"inbox.not_sent_{refused.reason}", 409) from None
