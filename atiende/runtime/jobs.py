"""Wake-ups within one process. The database holds what is due, so a lost one only delays."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from typing import Any, Generic, TypeVar

import structlog

log = structlog.get_logger()
K = TypeVar("K")  # a conversation, a lane of errands, or a business

MOST_AT_ONCE = 500  # a number's 80 messages a second, each through a long burst wait


class Jobs(Generic[K]):
    """Runs a handler for each key woken, never twice at once for the same one."""

    def __init__(self, name: str, handler: Callable[[K], Awaitable[None]], **logged: str) -> None:
        self._logged = {"job": name, **logged}
        self._handler = handler
        self._woken: dict[K, asyncio.Event] = {}
        self._queued: dict[K, None] = {}  # in order
        self._closed = False
        self.running: dict[K, asyncio.Task[None]] = {}

    def wake(self, key: K) -> None:
        if key in self.running:
            self._woken[key].set()
        elif len(self.running) >= MOST_AT_ONCE:
            self._queued[key] = None
        elif not self._closed:
            self._woken[key] = asyncio.Event()
            # A new context, or its logs would carry the ids of whatever woke it.
            self.running[key] = asyncio.create_task(self._run(key), context=Context())

    async def nap(self, key: K, seconds: float) -> bool:
        """For a handler: sleep, unless its key is woken. Return whether it was."""
        woken = self._woken[key]
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await woken.wait()
        interrupted = woken.is_set()
        woken.clear()
        return interrupted

    def wake_idle(self, keys: Iterable[K]) -> None:
        for key in dict.fromkeys(keys):
            if key not in self.running:
                self.wake(key)

    async def idle(self) -> None:
        while self.running:
            await asyncio.wait(self.running.values())

    async def close(self, grace: float) -> list[K]:
        """Start no more, and let what is running finish. Return those that had to be cut short."""
        self._closed = True
        self._queued.clear()
        if self.running:
            await asyncio.wait(self.running.values(), timeout=grace)
        cut = dict(self.running)
        await _cancel(cut.values())
        return list(cut)

    async def _run(self, key: K) -> None:
        structlog.contextvars.bind_contextvars(key=key, **self._logged)
        woken = self._woken[key]
        woken.set()
        try:
            while woken.is_set():
                woken.clear()
                await self._handler(key)
        except Exception:
            log.exception("job_failed")
        finally:
            del self.running[key], self._woken[key]
            if self._queued:
                del self._queued[first := next(iter(self._queued))]
                self.wake(first)


async def every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            log.exception("chore_failed", chore=getattr(chore, "__name__", None))
        await asyncio.sleep(seconds)


@asynccontextmanager
async def in_background(*endless: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(one) for one in endless]
    try:
        yield
    finally:
        await asyncio.sleep(0)  # one cancelled before its first step would never be awaited
        await _cancel(tasks)


async def _cancel(tasks: Iterable[asyncio.Task[None]]) -> None:
    """More than once if need be: a library's own timeout can swallow a cancellation."""
    pending = set(tasks)
    while pending:
        for task in pending:
            task.cancel()
        _, pending = await asyncio.wait(pending, timeout=0.5)
