"""Group commit: the writes that queue up behind SQLite's one writer share its next transaction."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any

from sqlalchemy import Connection

from atiende.store.engines import Outage

Work = Callable[[Connection], Any]

_MOST = 32


class Batcher:
    def __init__(self, write: Callable[[Work], Any], thread: Executor) -> None:
        self._write, self._thread = write, thread
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    def submit(self, work: Work) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        self._waiting.append((work, done := loop.create_future()))
        if self._draining is None or self._draining.done():
            self._draining = loop.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := [pair for pair in self._waiting if not pair[1].cancelled()]:
            batch, self._waiting = batch[:_MOST], batch[_MOST:]
            ends = await loop.run_in_executor(self._thread, self._run, [work for work, _ in batch])
            for (_, done), (result, error) in zip(batch, ends, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(result)
        self._waiting.clear()

    def _run(self, works: list[Work]) -> list[tuple[Any, Exception | None]]:
        try:
            results = self._write(lambda connection: [work(connection) for work in works])
        except Exception as error:
            if len(works) == 1 or isinstance(error, Outage):
                return [(None, error)] * len(works)
            # All were undone for the sake of one, so each runs again alone.
            return [end for work in works for end in self._run([work])]
        return [(result, None) for result in results]
