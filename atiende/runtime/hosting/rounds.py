"""All that a process does by the clock, for every business that it serves."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any

from atiende.graph.team import Team
from atiende.runtime.hosting.installation import Installation, Tenant, Unavailable
from atiende.runtime.jobs import Jobs, every, in_background
from atiende.runtime.retention import apply_retention
from atiende.settings import SettingsError
from atiende.store import backlog
from atiende.store.database import Tx
from atiende.store.engines import INSTALL_POSTGRES

if TYPE_CHECKING:
    from atiende.runtime.redis_peers import RedisPeers

Chore = Callable[[Tenant], Awaitable[None]]
Who = Callable[[Tx], Sequence[str]]

_SWEEP_SECONDS = 0.25
_FILES_SECONDS = 1
_OUTAGE_SECONDS = 3
_VISIT_SECONDS = 0.05  # from one business to the next, so that hundreds cost no more than dozens


async def _look_after_staff(tenant: Tenant) -> None:
    await tenant.desk.hand_back_left()
    await tenant.desk.remind_owner()


# For the businesses that one query names.
_LOOKS: dict[str, tuple[float, Who, Chore]] = {
    "calendar": (2, backlog.with_calendars_due, lambda tenant: tenant.desk.calendars.poll()),
    "staff": (5, backlog.with_staff_to_watch, _look_after_staff),
}
# For every business in turn.
_VISITS: dict[str, tuple[float, Chore]] = {
    "catch_up": (60, lambda tenant: tenant.desk.catch_up()),
    "retention": (3600, lambda tenant: apply_retention(tenant.desk.store, tenant.settings)),
}


class Rounds:
    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        self._jobs: list[Jobs[str]] = []
        self._sweeps = self._for_each("sweep", lambda tenant: tenant.desk.sweep())
        self._swept_at = monotonic()
        self._announced: dict[str, int] = {}

    async def wake_turn(self, business: str, conversation: int) -> None:
        with suppress(Unavailable):
            if tenant := await self._installation.tenant(business):
                tenant.desk.turns.wake(conversation)

    def hear_change(self, business: str) -> None:
        if tenant := self._installation.tenants.get(business):
            tenant.desk.store.heard += 1

    @asynccontextmanager
    async def open(self, *, working: bool) -> AsyncIterator[None]:
        """A process that is not `working` only keeps up with the others."""
        chores = [
            every(_FILES_SECONDS, self._installation.keep_up),
            every(_FILES_SECONDS, self._keep_up_at_home),
            every(_SWEEP_SECONDS, self._announce),
            every(_SWEEP_SECONDS, partial(self._sweep, working)),
        ]
        if working:
            chores += [self._look(name, *look) for name, look in _LOOKS.items()]
            chores += [self._visit(name, *visit) for name, visit in _VISITS.items()]
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self._close)
            await stack.enter_async_context(in_background(*chores))
            yield

    async def _close(self) -> None:
        for jobs in self._jobs:
            await jobs.close(0)

    def _for_each(self, name: str, chore: Chore) -> Jobs[str]:
        """As a job for each business, so that one that hangs holds up no other."""

        async def run(business: str) -> None:
            if business in self._installation.tenants or business in self._installation.rows:
                with suppress(Unavailable):
                    if tenant := await self._installation.tenant(business):
                        await chore(tenant)

        self._jobs.append(jobs := Jobs(name, run))
        return jobs

    async def _sweep(self, working: bool) -> None:
        installation, begun = self._installation, monotonic()
        busy = await installation.store.glance(backlog.with_work) if working else ()
        # No receipt could be stored meanwhile, so the wait for one starts again.
        stalled = monotonic() - self._swept_at > _OUTAGE_SECONDS
        if stalled or installation.database.failed_at > self._swept_at:
            for business in await installation.store.read(backlog.with_sends_in_doubt):
                if tenant := installation.tenants.get(business):
                    await tenant.desk.restart_waits()
        self._swept_at = monotonic() if stalled else begun
        self._sweeps.wake_idle(busy)

    async def _look(self, name: str, seconds: float, who: Who, chore: Chore) -> None:
        jobs = self._for_each(name, chore)

        async def look() -> None:
            jobs.wake_idle(await self._installation.store.read(who))

        await every(seconds, look)

    async def _visit(self, name: str, seconds: float, chore: Chore) -> None:
        jobs = self._for_each(name, chore)

        async def go_round() -> None:
            for business in list(self._installation.tenants):
                jobs.wake_idle([business])
                await asyncio.sleep(_VISIT_SECONDS)

        await self._installation.all_tried.wait()
        await every(seconds, go_round)

    async def _keep_up_at_home(self) -> None:
        if tenant := self._installation.tenants.get(self._installation.home or ""):
            await tenant.desk.files.keep_up()

    async def _announce(self) -> None:
        tenants = self._installation.tenants
        commits = {business: tenant.desk.store.commits for business, tenant in tenants.items()}
        if changed := [one for one in commits if commits[one] != self._announced.get(one)]:
            self._announced = commits
            await self._installation.peers.announce(changed)


@asynccontextmanager
async def running(
    installation: Installation, team: Team | None, *, watch: bool = True, working: bool = True
) -> AsyncIterator[None]:
    """Everything but HTTP. `team` is the business of the process's own folder."""
    rounds = Rounds(installation)
    listening: list[Callable[[], Coroutine[Any, Any, None]]] = []
    async with AsyncExitStack() as stack:
        if url := installation.settings.redis_url:
            installation.peers = peers = _redis_peers(url.get_secret_value(), rounds)
            stack.push_async_callback(peers.close)
            listening = [partial(peers.hear_changes, rounds.hear_change)]
            listening += [peers.work] if working else []
        await stack.enter_async_context(installation.open())
        if team:
            await installation.open_folder(team, watch=watch)
        await installation.refresh()
        await stack.enter_async_context(rounds.open(working=working))
        await stack.enter_async_context(in_background(*(listen() for listen in listening)))
        yield


def _redis_peers(url: str, rounds: Rounds) -> "RedisPeers":
    try:
        from atiende.runtime.redis_peers import RedisPeers
    except ImportError:
        raise SettingsError(f"REDIS_URL needs more libraries. {INSTALL_POSTGRES}") from None
    return RedisPeers(url, rounds.wake_turn)
