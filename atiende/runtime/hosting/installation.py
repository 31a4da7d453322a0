"""The businesses that this process serves, kept in step with the database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic

import structlog
from aiohttp import ClientSession, DummyCookieJar, TCPConnector

from atiende.business.folder import FILE_NAME
from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.runtime.desk import Desk, system_clock
from atiende.runtime.hosting import inheritance
from atiende.runtime.jobs import Jobs
from atiende.runtime.peers import Peers
from atiende.runtime.providers import Providers, connect_providers
from atiende.runtime.setup import folder
from atiende.runtime.simulation.stages import Stages
from atiende.settings import Settings, SettingsError
from atiende.store import businesses, revisions
from atiende.store.database import Clock, Database, Record, Store, Tx
from atiende.store.engines import Outage
from atiende.tools.models import connect_models

log = structlog.get_logger()

_RETRY_SECONDS = 10
NEEDS_ITS_SETTINGS = (
    "is served from a folder, with other numbers or credentials than this process has. "
    "To work for it, start with --business and its folder."
)


class Unavailable(Exception):
    """The business exists, but this process cannot serve it now."""

    def __init__(self, business: str) -> None:
        super().__init__(f'"{business}" cannot be served now. The server\'s log says why.')


@dataclass(slots=True)
class Tenant:
    """One business, open in this process."""

    desk: Desk
    providers: Providers
    settings: Settings
    stages: Stages
    prefix: str = ""  # of its addresses
    version: int = 0  # of its row, when it was opened
    revised: int = 0  # of its row, when it last took up its files
    exits: AsyncExitStack = field(default_factory=AsyncExitStack)


class Installation:
    """The home business has the process's own settings, and the addresses with no prefix."""

    def __init__(self, database: Database, settings: Settings, clock: Clock = system_clock) -> None:
        self.database, self.settings, self.clock = database, settings, clock
        self.store = Store(database, "", clock)  # for what concerns no one business
        self.peers = Peers()
        self.tenants: dict[str, Tenant] = {}  # those open
        self.rows: dict[str, Record] = {}  # those to serve, but for the one in our own folder
        self.by_meta_number: dict[str, str] = {}
        self.home: str | None = None
        self.troubles: dict[str, tuple[str, float]] = {}  # why one did not open, and when
        self.unserved: list[str] = []
        self.all_tried = asyncio.Event()  # since the start
        self._own: str | None = None
        self._stamp = -1
        self._refreshing, self._loading = asyncio.Lock(), asyncio.Lock()
        self._changes = Jobs("business", self._follow)
        self._leaving: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        connector, no_cookies = TCPConnector(limit=0), DummyCookieJar()
        async with ClientSession(connector=connector, cookie_jar=no_cookies) as self._http:
            try:
                yield
            finally:
                await self._changes.close(0)
                for business in list(self.tenants):
                    self._see_off(business)
                await asyncio.gather(*self._leaving, return_exceptions=True)

    async def open_folder(self, team: Team, *, watch: bool) -> Tenant:
        """Only a process that watches the folder applies its changes, or registers it."""
        store = Store(self.database, team.business.id, self.clock)
        if (row := await store.read(businesses.ours)) and row.kind == "hosted":
            raise SettingsError(
                f'"{row.business_id}" is a hosted business of this database. Start outside its '
                'folder, and apply the folder with "atiende business update".'
            )
        if watch:  # first, so that a number that is taken stops it before anything is stored
            marks = inheritance.numbers_of(self.settings)
            if row and self.settings.database_url and _is_another(row, team.business.name, marks):
                raise SettingsError(
                    f'This database already has "{row.name}", with another number, under the id '
                    f'"{row.business_id}". Give this business its own "id:" in {FILE_NAME}. If it '
                    f'is the same one, first run "atiende business remove {row.business_id}".'
                )
            marks["fingerprint"] = inheritance.fingerprint(self.settings)
            await store.write(businesses.save, "folder", team.business.name, **marks)
        tenant = await self._open(team, self.settings, team.folder if watch else None)
        self.move_in(tenant)
        return tenant

    def move_in(self, tenant: Tenant) -> None:
        self.home = self._own = tenant.desk.business.id
        self.tenants[self.home] = tenant

    async def tenant(self, business: str) -> Tenant | None:
        """None if there is no such business. Raises `Unavailable`."""
        if business not in self.tenants and business not in self.rows:
            await self.refresh()  # another process may have added it this second
        if self._is_outdated(business):
            await self.settled(business)
            if self._is_outdated(business):
                raise Unavailable(business)
        return self.tenants.get(business)

    async def settled(self, business: str) -> None:
        """Until it is served as its row last said."""
        self._changes.wake(business)
        if following := self._changes.running.get(business):
            await asyncio.wait([following])

    async def refresh(self) -> None:
        async with self._refreshing:
            if (stamp := await self.store.glance(businesses.stamp)) != self._stamp:
                self._take_rows(list(await self.store.read(businesses.everyone)))
                self._stamp = stamp

    async def keep_up(self) -> None:
        """Follow changes, and open the rest one at a time, so one that is needed has no queue."""
        await self.refresh()
        for business, tenant in self.tenants.items():
            row = self.rows.get(business)
            marks = row and (row.version, row.revised)
            if business != self._own and marks != (tenant.version, tenant.revised):
                self._changes.wake(business)
        until = monotonic() + 1
        for business in [one for one in self.rows if one not in self.tenants]:
            await self.settled(business)
            if monotonic() > until:
                return
        self.all_tried.set()

    def _is_outdated(self, business: str) -> bool:
        """A desk on old settings would ignore the messages of a new number."""
        row, tenant = self.rows.get(business), self.tenants.get(business)
        return row is not None and (tenant is None or tenant.version != row.version)

    def _take_rows(self, rows: list[Record]) -> None:
        before = self.rows
        if any(row.business_id == self._own and row.kind != "folder" for row in rows):
            log.warning("business_left_its_folder", business=self._own)  # removed, or hosted now
            self._own = None
        self.rows = {row.business_id: row for row in rows if row.kind == "hosted"}
        if self._own is None:
            ours = inheritance.fingerprint(self.settings)
            alike = [row for row in rows if row.fingerprint == ours]
            self.home = alike[0].business_id if len(alike) == 1 else None
            self.rows |= {row.business_id: row for row in alike if self.home}
            folders = (row.business_id for row in rows if row.fingerprint)
            unserved = [business for business in folders if business != self.home]
            for business in set(unserved).difference(self.unserved):
                log.warning("business_not_served", why=f'"{business}" {NEEDS_ITS_SETTINGS}')
            self.unserved = unserved
        self.rows.pop(self._own or "", None)
        self.by_meta_number = {row.meta_number: row.business_id for row in rows if row.meta_number}
        for business in {*before, *self.rows}:
            if before.get(business) != self.rows.get(business):
                self.troubles.pop(business, None)

    async def _follow(self, business: str) -> None:
        row, tenant = self.rows.get(business), self.tenants.get(business)
        if business == self._own:
            return
        if row is None:
            self._see_off(business)
        elif tenant and tenant.version == row.version:
            if tenant.revised != row.revised:
                await tenant.desk.files.keep_up()
                tenant.revised = row.revised
        elif monotonic() >= self.troubles.get(business, ("", 0))[1]:
            fresh = await self._try_to_open(row)
            self._see_off(business)  # never carry on with credentials that have been replaced
            if fresh:
                self.tenants[business] = fresh

    async def _try_to_open(self, row: Record) -> Tenant | None:
        try:
            tenant = await self._open_stored(row)
        except Outage:
            raise
        except Exception as error:
            why = str(error) if isinstance(error, AtiendeError) else type(error).__name__
            log.exception("business_not_opened", business=row.business_id, why=why)
            self.troubles[row.business_id] = why, monotonic() + _RETRY_SECONDS
            return None
        self.troubles.pop(row.business_id, None)
        return tenant

    async def _open_stored(self, row: Record) -> Tenant:
        hosted = row.kind == "hosted"
        settings = inheritance.stored_settings(row, self.settings) if hosted else self.settings
        files = await Store(self.database, row.business_id, self.clock).read(_definition)
        async with self._loading:  # threads that load together would starve the turns
            team = await asyncio.to_thread(_team_of, files)
        if team.business.id != row.business_id:
            raise SettingsError(f'Its {FILE_NAME} must say "id: {row.business_id}".')
        tenant = await self._open(team, settings, None)
        tenant.version, tenant.revised = row.version, row.revised
        tenant.prefix = inheritance.prefix_of(row.business_id) if hosted else ""
        return tenant

    async def _open(self, team: Team, settings: Settings, watched: Path | None) -> Tenant:
        async with AsyncExitStack() as exits:
            models = await exits.enter_async_context(connect_models(settings))
            if models.chat:
                models.chat.shared_slot = self.peers.model_slot(
                    team.business.id, settings.model_concurrency, settings.model_timeout_seconds
                )
            providers = connect_providers(team, settings, self._http, self.clock)
            desk = Desk(
                team,
                self.database,
                settings,
                providers.channels,
                models,
                self.clock,
                providers.crm,
                calendar=providers.calendar,
                peers=self.peers,
            )
            await exits.enter_async_context(desk.open(folder=watched))
            stages = Stages(desk, settings)
            await exits.enter_async_context(stages.open())
            return Tenant(desk, providers, settings, stages, exits=exits.pop_all())

    def _see_off(self, business: str) -> None:
        """It finishes its turns in its own time."""
        with suppress(KeyError):
            leaving = asyncio.create_task(self.tenants.pop(business).exits.aclose())
            self._leaving.add(leaving)
            leaving.add_done_callback(self._leaving.discard)


def _is_another(row: Record, name: str, numbers: dict[str, str | None]) -> bool:
    """Two folders that leave `id` at its default would otherwise share their customers."""
    theirs, ours = {row.meta_number, row.twilio_number} - {None}, set(numbers.values()) - {None}
    return bool(row.name != name and theirs and ours and not theirs & ours)


def _team_of(files: revisions.Changes) -> Team:
    with folder.scratch(files) as scratch:
        return Team(scratch)


def _definition(tx: Tx) -> dict[str, bytes | None]:
    """Enough to make a team. Its desk then takes up the other files."""
    heads = revisions.heads(tx)
    return folder.contents(tx, heads, heads.keys() & {FILE_NAME})
