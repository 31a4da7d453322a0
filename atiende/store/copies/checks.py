"""What must be true of a database before it is copied, or copied into."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, inspect, literal_column, select, table, text
from sqlalchemy.exc import DBAPIError

from atiende.store.database import migration_settings
from atiende.store.engines import DatabaseError

_NOT_DATA = re.compile("alembic_version$|(messages|contacts)_search")
_IN_EVERY_VERSION = {"alembic_version", "conversations", "messages", "outbox"}


def shown(engine: Engine) -> str:
    """Its address, without the password or the driver's options."""
    return str(engine.url.set(drivername=engine.dialect.name, query={}))


def holds_data(name: str) -> bool:
    """Of a table. Each database builds its own search indexes and keeps its own revision."""
    return not _NOT_DATA.match(name)


def known_revision(connection: Connection, name: object) -> str:
    if not set(inspect(connection).get_table_names()) >= _IN_EVERY_VERSION:
        raise DatabaseError(f"{name} holds no Atiende installation.")
    revision = str(connection.scalar(text("SELECT version_num FROM alembic_version")))
    settings = migration_settings()
    if revision not in {s.revision for s in ScriptDirectory.from_config(settings).walk_revisions()}:
        raise DatabaseError(f"{name} was written by a newer Atiende. Upgrade Atiende first.")
    return revision


def require_empty(connection: Connection) -> None:
    for name in filter(holds_data, inspect(connection).get_table_names()):
        if connection.scalar(select(literal_column("1")).select_from(table(name)).limit(1)):
            raise DatabaseError(
                f'{shown(connection.engine)} is not empty: its table "{name}" has rows. '
                "Use a new database, and start no server on it until this has finished."
            )


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """A full disk or a lost connection is told in one line."""
    try:
        yield
    except DBAPIError as error:
        raise DatabaseError(f"{failure}: {error.orig}") from None
    except sqlite3.Error as error:
        raise DatabaseError(f"{failure}: {error}") from None
    except OSError as error:
        raise DatabaseError(f"{failure}: {error.strerror}") from None
