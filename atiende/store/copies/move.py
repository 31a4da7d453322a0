"""Moves an installation from SQLite to PostgreSQL, and fences the file that it leaves."""

from datetime import datetime

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from atiende.store.copies import copier, fence
from atiende.store.copies.checks import explained, known_revision, require_empty, shown
from atiende.store.database import Database
from atiende.store.engines import DatabaseError


def move(old: Database, new: Database, now: datetime) -> dict[str, int]:
    """Return each table's rows. No other process can open the file until `old` is closed."""
    file, unmoved = old.engine.url.database, f"Nothing was moved to {shown(new.engine)}"
    with explained(unmoved):
        old.read(fence.refuse)
        old.read(lambda connection: known_revision(connection, file))
        new.read(require_empty)
        old.read(_take_alone)
        old.migrate()
        new.migrate()
        target = new.engine.connect()
    with target:
        with explained(unmoved):
            counts = old.read(lambda source: copier.copy(source, target))
            # Before the commit, so that at no instant can a server run on each of the two.
            old.write(lambda connection: fence.put_up(connection, "moved", now))
        with explained(
            f"PostgreSQL did not confirm the move. If it is empty, run DROP TABLE fence in {file}, "
            "and move again"
        ):
            target.commit()
    return counts


def _take_alone(connection: Connection) -> None:
    """Even an idle server holds a shared lock. Ours stays with the pool's one connection."""
    connection.exec_driver_sql("PRAGMA busy_timeout=1000")
    connection.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE")
    try:
        connection.exec_driver_sql("BEGIN EXCLUSIVE")
    except OperationalError as error:
        if "locked" not in str(error.orig):
            raise
        raise DatabaseError(
            f"{connection.engine.url.database} is in use. Stop the server, and move again: "
            "whatever it stored meanwhile would be left behind."
        ) from None
    connection.commit()
