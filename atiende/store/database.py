"""Units of work. Each is a plain function that runs whole, in one transaction, on a thread."""

import asyncio
from collections.abc import Callable, Container
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache, partial
from time import monotonic
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import (
    Connection,
    CursorResult,
    Executable,
    Insert,
    Row,
    Select,
    Table,
    Text,
    Update,
    bindparam,
    text,
)
from sqlalchemy.exc import DBAPIError, IntegrityError

from atiende.domain.errors import AtiendeError
from atiende.store.batching import Batcher
from atiende.store.engines import (
    POSTGRES_READERS,
    POSTGRES_WRITERS,
    DatabaseError,
    Outage,
    open_engine,
)

if TYPE_CHECKING:
    from alembic.config import Config

P = ParamSpec("P")
T = TypeVar("T")
Record = Row[*tuple[Any, ...]]
Clock = Callable[[], datetime]

# Statements are built once, around these, because building one costs more than running it.
BUSINESS = bindparam("business", type_=Text)
LEASE = timedelta(seconds=8)  # how long the work of a silent worker stays its own
# The writes, and the webhooks, that one business may have queued. SQLite commits them together;
# on PostgreSQL, one business that waits for a lock must leave threads for the others.
_SQLITE_SHARES, _POSTGRES_SHARES = (8, 16), (3, 3)
_ADVISORY_LOCK = text("SELECT pg_advisory_xact_lock(hashtext(:name))")
_TRIES = 4
_DEADLOCK = "40P01"


class NotFound(AtiendeError):
    pass


@cache
def _insert(table: Table) -> Insert:
    return table.insert()


@cache
def _update(table: Table) -> Update:
    return table.update().where(table.c.id == bindparam("row"))


@cache
def _select(table: Table, lock: bool) -> Select[*tuple[Any, ...]]:
    query = table.select().where(table.c.id == bindparam("row"), table.c.business_id == BUSINESS)
    return query.with_for_update(key_share=True) if lock else query


@dataclass(frozen=True, slots=True)
class Tx:
    """One transaction, for one business, at one instant."""

    connection: Connection
    business: str
    now: datetime
    errand_kinds: Container[str] = ()  # those that have a handler

    def query(self, statement: Executable, **values: Any) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, {"business": self.business, **values})

    def change(self, statement: Executable, **values: Any) -> int:
        return self.connection.execute(statement, values).rowcount

    def get(self, table: Table, row: int, *, lock: bool = False) -> Record:
        found = self.query(_select(table, lock), row=row).first()
        if found is None:
            raise NotFound(f"There is no {table.name.removesuffix('s')} {row}.")
        return found

    def insert(self, table: Table, **values: Any) -> Any:
        """Add a row, and return the last column of its key."""
        result = self.connection.execute(_insert(table), {"business_id": self.business, **values})
        assert result.inserted_primary_key is not None
        return result.inserted_primary_key[-1]

    def take_turns(self, name: str) -> None:
        """Wait for any other transaction that gave this name. SQLite's writers always do."""
        if self.connection.dialect.name == "postgresql":
            self.connection.execute(_ADVISORY_LOCK, {"name": f"{self.business}:{name}"})

    def update(self, table: Table, row: int, **values: Any) -> None:
        self.change(_update(table), row=row, **values)


def migration_settings() -> "Config":
    from alembic.config import Config  # slow to import

    settings = Config()
    settings.set_main_option("script_location", "atiende.store:migrations")
    return settings


class Database:
    def __init__(self, url: str, *, serving: bool = False) -> None:
        """PostgreSQL ends the transaction of a `serving` process that freezes while in it."""
        self.engine = open_engine(url, serving=serving)
        self.failed_at = 0.0  # when a write last met an outage, by `monotonic`
        self._sqlite = self.engine.dialect.name == "sqlite"
        # SQLite takes one writer at a time: queue them here, not on its lock.
        self.writers = ThreadPoolExecutor(1 if self._sqlite else POSTGRES_WRITERS, "write")
        self.readers = ThreadPoolExecutor(2 if self._sqlite else POSTGRES_READERS, "read")
        self._batcher = Batcher(lambda work: self.write(work), self.writers)
        self.shares = _SQLITE_SHARES if self._sqlite else _POSTGRES_SHARES

    def migrate(self, revision: str = "head") -> None:
        from alembic import command, util

        settings = migration_settings()

        def upgrade(connection: Connection) -> None:
            if not self._sqlite:  # several processes may start at once
                connection.execute(_ADVISORY_LOCK, {"name": "migrations"})
            settings.attributes["connection"] = connection
            command.upgrade(settings, revision)

        try:
            self.write(upgrade)
        except DBAPIError as error:
            raise DatabaseError(f"Cannot open {self.engine.url}: {error.orig}") from None
        except util.CommandError:
            raise DatabaseError(
                f"{self.engine.url} was written by a newer Atiende, or by another program. "
                "Upgrade Atiende, or set DATABASE_URL to another database."
            ) from None

    def write(self, work: Callable[[Connection], T], tries: int = _TRIES) -> T:
        try:
            with self.engine.begin() as connection:
                if self._sqlite:  # take the lock now, so that what the work reads stays true
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                return work(connection)
        except Outage:
            self.failed_at = monotonic()
            raise
        except DBAPIError as error:
            # Another transaction added the same row first, or crossed ours. Run again to see it.
            deadlock = getattr(error.orig, "sqlstate", None) == _DEADLOCK
            if tries == 1 or not (deadlock or isinstance(error, IntegrityError)):
                raise
        return self.write(work, tries - 1)

    def read(self, work: Callable[[Connection], T]) -> T:
        with self.engine.connect() as connection:
            return work(connection)

    def write_soon(self, work: Callable[[Connection], T], *, brief: bool) -> asyncio.Future[T]:
        if brief and self._sqlite:
            return self._batcher.submit(work)
        return asyncio.get_running_loop().run_in_executor(self.writers, self.write, work)

    def close(self) -> None:
        self.writers.shutdown()
        self.readers.shutdown()
        self.engine.dispose()


@dataclass(slots=True)
class Store:
    """One business's way into the database. Its flood queues here, and not ahead of others."""

    database: Database
    business: str
    clock: Clock
    errand_kinds: Container[str] = ()
    commits: int = 0  # by this process
    heard: int = 0  # news of other processes' commits; open pages watch both
    _writes: asyncio.Semaphore = field(init=False)
    _intake: asyncio.Semaphore = field(init=False)
    _reads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(POSTGRES_READERS))

    def __post_init__(self) -> None:
        self._writes, self._intake = map(asyncio.Semaphore, self.database.shares)

    async def write(
        self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._write(self._writes, lambda tx: work(tx, *args, **kwargs), brief=False)

    async def jot(
        self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A write so brief that others may share its commit, and wait for it."""
        return await self._write(self._writes, lambda tx: work(tx, *args, **kwargs), brief=True)

    async def take_in(self, work: Callable[[Tx], T], *, brief: bool) -> T:
        """In a queue of their own, so that webhooks are answered however far behind turns are."""
        return await self._write(self._intake, work, brief=brief)

    async def write_first(self, work: Callable[[Tx], T]) -> T:
        """Ahead of the business's own queue: for leases, which must not run out in it."""
        return await self.database.write_soon(partial(self._run, work), brief=True)

    async def _write(self, queue: asyncio.Semaphore, work: Callable[[Tx], T], *, brief: bool) -> T:
        async with queue:
            result = await self.database.write_soon(partial(self._run, work), brief=brief)
        self.commits += 1
        return result

    async def read(
        self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        unit = partial(self._run, lambda tx: work(tx, *args, **kwargs))
        loop = asyncio.get_running_loop()
        async with self._reads:
            return await loop.run_in_executor(self.database.readers, self.database.read, unit)

    async def glance(
        self, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A read of a few rows by an index. SQLite does that for less than a thread's wake-up."""
        if self.database.engine.name != "sqlite":
            return await self.read(work, *args, **kwargs)
        return self.database.read(partial(self._run, lambda tx: work(tx, *args, **kwargs)))

    def _run(self, work: Callable[[Tx], T], connection: Connection) -> T:
        return work(Tx(connection, self.business, self.clock(), self.errand_kinds))
