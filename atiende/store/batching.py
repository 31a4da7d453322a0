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
            works = [work for work, _ in batch]
            try:
                ends = await loop.run_in_executor(self._thread, self._run, works)
            except RuntimeError as closed:
                ends = [(None, closed)] * len(works)
            for (_, done), (result, error) in zip(batch, ends, strict=True):
                if done.cancelled():
                    continue
                if error:
                    done.set_exception(error)
                else:
                    done.set_result(result)
        self._waiting.clear()

    def _run(self, works: list[Work]) -> list[tuple[Any, Exception | None]]:
        results: list[Any] = []

        def run_all(connection: Connection) -> None:
            results.clear()
            for work in works:
                results.append(work(connection))

        try:
            self._write(run_all)
        except Exception as error:
            if len(works) == 1 or isinstance(error, Outage):
                return [(None, error)] * len(works)
            # All were undone for the sake of one, which now runs apart.
            at = min(len(results), len(works) - 1)
            parts = works[:at], works[at : at + 1], works[at + 1 :]
            return [end for part in parts if part for end in self._run(part)]
        return [(result, None) for result in results]
