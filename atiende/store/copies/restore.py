"""Brings a backup into an empty database. All the work is done on a draft, which then goes in."""

import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, func, select

from atiende.store.copies import copier, fence
from atiende.store.copies.checks import explained, known_revision, require_empty, shown
from atiende.store.copies.holding import hold_back
from atiende.store.database import Database
from atiende.store.engines import DatabaseError
from atiende.store.tables import messages


@dataclass(frozen=True, slots=True)
class Restored:
    taken_at: datetime
    held: Counter[str]


def restore(file: Path, database: Database, now: datetime) -> Restored:
    url = database.engine.url
    on_sqlite = url.get_backend_name() == "sqlite"
    beside = Path(str(url.database)).parent if on_sqlite else None
    with explained(f"Nothing was restored to {shown(database.engine)}"):
        database.read(require_empty)
        with (
            TemporaryDirectory(prefix=".atiende-", dir=beside) as scratch,
            closing(Database(f"sqlite:///{scratch}/draft")) as draft,
        ):
            _load(file, draft)
            fenced_at = draft.write(fence.take_down)
            draft.migrate()
            taken_at = fenced_at or draft.read(_last_message_at) or now
            held = draft.write(lambda connection: hold_back(connection, taken_at, now))
            with draft.engine.connect() as source:
                if on_sqlite:
                    database.read(lambda target: _overwrite(source, target))
                else:
                    database.migrate()
                    database.write(lambda target: copier.copy(source, target), tries=1)
    return Restored(taken_at, held)


def _load(file: Path, draft: Database) -> None:
    try:
        with (
            closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as backup,
            closing(sqlite3.connect(str(draft.engine.url.database))) as pages,
        ):
            backup.backup(pages)
            [verdict] = pages.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise DatabaseError(f"{file} is damaged, or is not a backup: {verdict.splitlines()[-1]}.")
    draft.read(lambda connection: known_revision(connection, file))


def _last_message_at(connection: Connection) -> datetime | None:
    """For a plain copy of a database's file, which does not say when it was made."""
    latest: datetime | None = connection.scalar(select(func.max(messages.c.received_at)))
    return latest


def _overwrite(source: Connection, target: Connection) -> None:
    """Page by page and in one transaction, which spares building the search index again."""
    require_empty(target)
    pages: Any = source.connection.driver_connection
    pages.backup(target.connection.driver_connection)
