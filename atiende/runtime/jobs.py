"""Wake-ups within one process. The database holds what is due, so a lost one only delays."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

log = structlog.get_logger()


class Jobs:
    """Runs a handler for each conversation woken, never twice at once for the same one."""

    def __init__(self, name: str, handler: Callable[[int], Awaitable[None]]) -> None:
        self._name = name
        self._handler = handler
        self._woken: set[int] = set()
        self._closed = False
        self.running: dict[int, asyncio.Task[None]] = {}

    def wake(self, conversation: int) -> None:
        if self._closed:
            return
        self._woken.add(conversation)
        if conversation not in self.running:
            self.running[conversation] = asyncio.create_task(self._run(conversation))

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

    async def _run(self, conversation: int) -> None:
        structlog.contextvars.bind_contextvars(conversation=conversation)
        try:
            while conversation in self._woken:
                self._woken.remove(conversation)
                await self._handler(conversation)
        except Exception:
            log.exception("job_failed", job=self._name)
        finally:
            del self.running[conversation]
