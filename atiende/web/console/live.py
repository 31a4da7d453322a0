"""Tells open pages that something may have changed. They then fetch themselves again."""

import asyncio
from collections.abc import AsyncIterator

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from atiende.store.database import Store
from atiende.web.console.visitor import Staff

_LOOK_SECONDS = 0.4
_LOOKS_BEFORE_A_TICK = 25  # with no Redis, another process's writes show within ten seconds
_LOOKS = 150  # the browser then connects again, which checks its login again

router = APIRouter()


@router.get("/events")
async def events(visitor: Staff) -> Response:
    stream = _changes(visitor.store, visitor.request.app.state.closing)
    return StreamingResponse(
        stream, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
    )


async def _changes(store: Store, closing: asyncio.Event) -> AsyncIterator[str]:
    yield "retry: 1000\n\n"
    seen = store.commits + store.heard
    for look in range(1, _LOOKS):
        await asyncio.sleep(_LOOK_SECONDS)
        if closing.is_set():
            return
        if store.commits + store.heard != seen or look % _LOOKS_BEFORE_A_TICK == 0:
            seen = store.commits + store.heard
            yield "data: changed\n\n"
