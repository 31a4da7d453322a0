"""Wake-ups within one process. The database holds what is due, so a lost one only delays."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Generic, TypeVar

import structlog

log = structlog.get_logger()
K = TypeVar("K")  # a conversation, or a lane of errands


class Jobs(Generic[K]):
    """Runs a handler for each key woken, never twice at once for the same one."""

    def __init__(self, name: str, handler: Callable[[K], Awaitable[None]]) -> None:
        self._name = name
        self._handler = handler
        self._woken: dict[K, asyncio.Event] = {}
        self._closed = False
        self.running: dict[K, asyncio.Task[None]] = {}

    def wake(self, key: K) -> None:
        if self._closed:
            return
        self._woken.setdefault(key, asyncio.Event()).set()
        if key not in self.running:
            self.running[key] = asyncio.create_task(self._run(key))

    async def nap(self, key: K, seconds: float) -> bool:
        """For a handler: sleep, unless its key is woken. Return whether it was."""
        woken = self._woken[key]
        with suppress(TimeoutError):
            await asyncio.wait_for(woken.wait(), seconds)
        interrupted = woken.is_set()
        woken.clear()
        return interrupted

    def wake_idle(self, keys: Iterable[K]) -> None:
        for key in set(keys) - self.running.keys():
            self.wake(key)

    async def idle(self) -> None:
        while self.running:
            await asyncio.wait(self.running.values())

    async def close(self, grace: float) -> None:
        """Let what is running finish. What cannot is picked up when its lease runs out."""
        if self.running:
            await asyncio.wait(self.running.values(), timeout=grace)
        self._closed = True
        for task in self.running.values():
            task.cancel()
        await asyncio.gather(*self.running.values(), return_exceptions=True)

    async def _run(self, key: K) -> None:
        structlog.contextvars.bind_contextvars(job=self._name, key=key)
        try:
            while self._woken[key].is_set():
                self._woken[key].clear()
                await self._handler(key)
        except Exception:
            log.exception("job_failed")
        finally:
            del self.running[key], self._woken[key]
