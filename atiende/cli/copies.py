"""`atiende backup`, `atiende restore` and `atiende move`."""

from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from atiende.runtime.databases import existing_url, installation_url
from atiende.store.copies.backup import back_up
from atiende.store.copies.checks import shown
from atiende.store.copies.move import move
from atiende.store.copies.restore import restore
from atiende.store.database import Database
from atiende.store.engines import DatabaseError


def run_backup(file: Path, name: str) -> str:
    now = datetime.now(UTC)
    if file.is_dir():
        file /= f"atiende-{now:%Y%m%d-%H%M%S}.db"
    elif not file.suffix:  # a nightly job would work once, and then find its file in the way
        raise DatabaseError(f"There is no folder {file}. Make it, or name a file such as copy.db.")
    with closing(Database(existing_url(name))) as database:
        back_up(database, file, now)
    return f"Backed up {shown(database.engine)} to {file} ({file.stat().st_size / 1e6:,.1f} MB)."


def run_restore(file: Path, name: str) -> str:
    if not file.is_file():
        raise DatabaseError(f"There is no file {file}.")
    with closing(Database(installation_url(name))) as database:
        restored = restore(file, database, datetime.now(UTC))
    report = [f"Restored {shown(database.engine)} to {restored.taken_at:%Y-%m-%d %H:%M} UTC."]
    flagged = restored.held.pop("flagged", 0)
    if held := +restored.held:
        report.append("Held back, since they may have been dealt with after the backup:")
        report += [f"  {sort}: {count:,}" for sort, count in held.items()]
        report.append(f"Conversations flagged for staff: {flagged:,}.")
        report.append('"atiende deliveries" lists the sends and errands, to retry one by one.')
    report.append("Bookings, opt-outs and erasures since then are missing: enter them again.")
    return "\n".join(report)


def run_move(url: str, name: str) -> str:
    if not url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
        raise DatabaseError("Give the new database as postgresql://user@host/name.")
    with closing(Database(existing_url(name))) as old, closing(Database(url)) as new:
        if old.engine.dialect.name != "sqlite":
            raise DatabaseError(
                "DATABASE_URL is already PostgreSQL, and must name the SQLite file until it has "
                "been moved. From one PostgreSQL to another, back up and restore."
            )
        counts = move(old, new, datetime.now(UTC))
    return (
        f"Moved {sum(counts.values()):,} rows of {len(counts)} tables, and checked each count.\n"
        "Set DATABASE_URL to the new database, and start the server. "
        f"No server will start on {old.engine.url.database} again."
    )
