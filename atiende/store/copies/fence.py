"""The mark on an SQLite file that no server may run on: a backup, or one left by a move."""

from datetime import datetime
from typing import Literal

from sqlalchemy import Column, Connection, MetaData, Table, Text, inspect

from atiende.store.database import Record
from atiende.store.engines import DatabaseError
from atiende.store.tables import Instant

_FENCE = Table("fence", MetaData(), Column("reason", Text), Column("since", Instant))
_REFUSALS = {
    "backup": "{file} is a backup, and a server would send its old messages again. "
    'Set DATABASE_URL to an empty database, and run "atiende restore {file}".',
    "moved": "The installation in {file} was moved to PostgreSQL on {since:%Y-%m-%d at %H:%M} UTC. "
    "Set DATABASE_URL to that database.",
}


def put_up(connection: Connection, reason: Literal["backup", "moved"], since: datetime) -> None:
    _FENCE.create(connection)
    connection.execute(_FENCE.insert(), {"reason": reason, "since": since})


def take_down(connection: Connection) -> datetime | None:
    """Return the instant that the file stands at, if it was fenced."""
    found = _found(connection)
    _FENCE.drop(connection, checkfirst=True)
    return found.since if found else None


def refuse(connection: Connection) -> None:
    if found := _found(connection):
        file = connection.engine.url.database
        raise DatabaseError(_REFUSALS[found.reason].format(file=file, since=found.since))


def _found(connection: Connection) -> Record | None:
    if connection.dialect.name == "sqlite" and inspect(connection).has_table(_FENCE.name):
        return connection.execute(_FENCE.select()).first()
    return None
