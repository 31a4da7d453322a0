"""A real business's simulators: a throw-away desk for each user."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from atiende.domain.errors import AtiendeError
from atiende.runtime.desk import Desk
from atiende.runtime.simulation.stage import MovingClock, Stage, stage_desk
from atiende.settings import Settings
from atiende.store.simulation import scratch_database

MOST_STAGES = 8
IDLE = timedelta(minutes=30)
_TIDY_SECONDS = 60


class StagesBusy(AtiendeError):
    pass


@dataclass(slots=True)
class _Lent:
    stage: Stage
    exits: AsyncExitStack
    used_at: datetime
    users: int = 0  # the requests that hold it now


class Stages:
    def __init__(self, real: Desk, settings: Settings) -> None:
        self._real, self._settings = real, settings
        self._lent: dict[int, _Lent] = {}
        self._lock = asyncio.Lock()

    def __len__(self) -> int:
        return len(self._lent)

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        tidying = asyncio.create_task(self._keep_tidy())
        try:
            yield
        finally:
            async with self._lock:
                tidying.cancel()
                for user in list(self._lent):
                    await self._close(user)

    @asynccontextmanager
    async def of(self, user: int, *, acting: bool) -> AsyncIterator[Stage]:
        """A page refreshes by itself, so only `acting` keeps a stage from going idle."""
        async with self._lock:
            lent = self._lent.get(user) or await self._lend(user)
            if lent.stage.desk.team is not self._real.team:
                await lent.stage.desk.take_up(self._real.team)
            if acting:
                lent.used_at = self._real.store.clock()
            lent.users += 1
        try:
            yield lent.stage
        finally:
            lent.users -= 1

    async def start_over(self, user: int) -> None:
        async with self._lock:
            if user in self._lent:
                await self._close(user)

    async def tidy(self) -> None:
        async with self._lock:
            for user in self._unused():
                if self._real.store.clock() - self._lent[user].used_at >= IDLE:
                    await self._close(user)

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            await self.tidy()

    def _unused(self) -> list[int]:
        free = (user for user, lent in self._lent.items() if not lent.users)
        return sorted(free, key=lambda user: self._lent[user].used_at)

    async def _lend(self, user: int) -> _Lent:
        if len(self._lent) >= MOST_STAGES:
            if not (unused := self._unused()):
                raise StagesBusy("Too many people are using the simulator. Try again soon.")
            await self._close(unused[0])
        real, clock = self._real, MovingClock(self._real.store.clock())
        # The model's calls are real. No contact has a negative id, so they go under the user's.
        payer = real.store, -user
        async with AsyncExitStack() as exits:
            database = await asyncio.to_thread(exits.enter_context, scratch_database())
            desk = stage_desk(real.team, database, self._settings, real.models, clock, payer)
            await exits.enter_async_context(desk.open(live=False))
            self._lent[user] = _Lent(Stage(desk, clock), exits.pop_all(), clock())
        return self._lent[user]

    async def _close(self, user: int) -> None:
        lent = self._lent.pop(user)
        while lent.users:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        await lent.exits.aclose()
