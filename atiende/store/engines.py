"""Connecting to SQLite or PostgreSQL, and telling their outages from our own mistakes."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, ExceptionContext, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from atiende.domain.errors import AtiendeError

POSTGRES_WRITERS, POSTGRES_READERS = 8, 4
INSTALL_POSTGRES = "In Atiende's source folder, run: pip install '.[postgres]'"
_FROZEN_SECONDS = 5
_PASSING = (
    *(f"SQLITE_{name}" for name in ("FULL", "IOERR", "BUSY", "CANTOPEN", "READONLY", "NOMEM")),
    *("08", "53", "57", "58"),  # PostgreSQL's connection, resources, operator and system
    "25006",  # read-only, as a standby is
)


class DatabaseError(AtiendeError):
    pass


class Outage(OperationalError):
    """Our database is down, full or has cut us off, and the same work may succeed later."""

    @property
    def cause(self) -> str:
        """The driver's name for it, such as SQLITE_FULL, which quotes no data."""
        return getattr(self.orig, "sqlite_errorname", None) or type(self.orig).__name__


def open_engine(address: str, *, serving: bool) -> Engine:
    engine = _engine(address)
    event.listen(engine, "handle_error", _name_outage)
    if serving and engine.dialect.name == "postgresql":
        event.listen(engine, "connect", _limit_idling)
    return engine


def _name_outage(context: ExceptionContext) -> None:
    error = context.original_exception
    if context.is_pre_ping or not isinstance(context.sqlalchemy_exception, DBAPIError):
        return
    code = getattr(error, "sqlite_errorname", None) or getattr(error, "sqlstate", None) or ""
    unreachable = context.connection is None
    if unreachable or context.is_disconnect or code.startswith(_PASSING):
        raise Outage(None, None, error)


def _engine(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return _sqlite_engine(url)
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgres_engine(url)
    raise DatabaseError("DATABASE_URL must be sqlite:///a/file.db or postgresql://user@host/name.")


def _sqlite_engine(url: URL) -> Engine:
    file = Path(str(url.database))
    try:
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)  # it will hold customers' messages
    except OSError as error:
        raise DatabaseError(
            f"Cannot create {file}: {error.strerror}. Set DATABASE_URL to a place you can write to."
        ) from None
    engine = create_engine(
        url, hide_parameters=True, connect_args={"isolation_level": None, "timeout": 30}
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON"
        )

    return engine


def _postgres_engine(url: URL) -> Engine:
    # A server that vanishes sends no reset, and a thread that waits for it cannot be cancelled.
    deadlines = {"connect_timeout": "10", "keepalives_idle": "10", "tcp_user_timeout": "20000"}
    try:
        return create_engine(
            url.set(drivername="postgresql+psycopg", query={**deadlines, **url.query}),
            hide_parameters=True,
            pool_size=POSTGRES_WRITERS + POSTGRES_READERS,
            pool_pre_ping=True,
        )
    except ImportError:
        raise DatabaseError(f"PostgreSQL needs a driver. {INSTALL_POSTGRES}") from None


def _limit_idling(connection: Any, _: Any) -> None:
    connection.execute(f"SET idle_in_transaction_session_timeout = '{_FROZEN_SECONDS}s'")
    connection.commit()
