"""One snapshot of a running installation, as an SQLite file whichever database it is on."""

import os
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from atiende.store.copies import copier, fence
from atiende.store.copies.checks import explained, known_revision, shown
from atiende.store.database import Database
from atiende.store.engines import DatabaseError


def back_up(database: Database, file: Path, now: datetime) -> None:
    """The database is only read, so it need not be at this version's revision."""
    with explained(f"No backup of {shown(database.engine)} was written to {file}"):
        _require_new(file)
        with TemporaryDirectory(prefix=".atiende-", dir=file.parent) as scratch:
            draft = Path(scratch, "unfinished")
            draft.touch(mode=0o600)
            with closing(Database(f"sqlite:///{draft}")) as snapshot:
                _fill(snapshot, database)
                snapshot.write(lambda connection: fence.put_up(connection, "backup", now))
                # One file, which can be read where nothing can be written.
                snapshot.read(lambda c: c.exec_driver_sql("PRAGMA journal_mode=DELETE").all())
            _flush(draft)
            _require_new(file)
            draft.rename(file)
        if os.name == "posix":
            _flush(file.parent)


def _fill(snapshot: Database, database: Database) -> None:
    with database.engine.connect() as source:
        on_sqlite = source.dialect.name == "sqlite"
        if not on_sqlite:
            source.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        fence.refuse(source)  # or a nightly job would go on copying the file that a move left
        revision = known_revision(source, shown(database.engine))
        if on_sqlite:
            source.exec_driver_sql("VACUUM INTO ?", (snapshot.engine.url.database,))
        else:
            snapshot.migrate(revision)
            snapshot.write(lambda target: copier.copy(source, target), tries=1)


def _require_new(file: Path) -> None:
    if os.path.lexists(file):
        raise DatabaseError(f"{file} already exists. Give the backup another name.")


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
