"""Tables into and out of the database. An import is one transaction, and sends nothing."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from atiende.business.model import Business
from atiende.business.tables.layouts import CONTACTS
from atiende.business.tables.people import Appointment, read_bookings, read_contacts
from atiende.business.tables.reader import Table
from atiende.business.tables.writer import write_table
from atiende.domain.bookings import Refused
from atiende.runtime.refusals import REFUSALS
from atiende.store import ledger, transfer
from atiende.store.database import Database, Tx
from atiende.store.engines import DatabaseError

Import = Callable[[Tx], Counter[str]]


def prepare(table: Table, business: Business) -> Import:
    """Reads every row first, so that the database is locked only while it is written."""
    if table.layout is CONTACTS:
        return partial(transfer.save_contacts, people=read_contacts(table, business))
    return partial(_save_bookings, business, table, list(read_bookings(table, business)))


def apply(database: Database, business: Business, work: Import, *, dry_run: bool) -> Counter[str]:
    def write(connection: Connection) -> Counter[str]:
        tx = Tx(connection, business.id, datetime.now(UTC))
        tx.take_turns("import")
        tally = work(tx)
        if dry_run:
            connection.rollback()
        return tally

    try:
        return database.write(write)
    except DBAPIError as error:
        raise DatabaseError(f"Nothing was imported: {error.orig}") from None


def _save_bookings(
    business: Business, table: Table, entries: Sequence[Appointment | None], tx: Tx
) -> Counter[str]:
    ledger.adopt(tx, business)
    tally = Counter({"cancelled and left out": entries.count(None)})
    claimed: set[int] = set()
    # Rows that name a resource go first, so that the others take what is left.
    for entry in sorted(filter(None, entries), key=lambda entry: entry.resource is None):
        try:
            tally[transfer.save_booking(tx, business, entry, claimed)] += 1
        except Refused as refused:
            start = entry.start.astimezone(business.zone)
            entry.row.reject(
                "",
                f"{business.services[entry.service].name} on {start:%Y-%m-%d at %H:%M} cannot be "
                f"had: {REFUSALS.get(refused.reason, refused.reason)}. "
                "Change the row or business.yaml, or delete the row.",
            )
    table.check()
    return tally


def export(database: Database, business: Business, kind: str, path: Path) -> int:
    """Returns the number of rows."""
    count, zone = 0, business.zone

    def cells(row: Sequence[object]) -> list[object]:
        nonlocal count
        count += 1
        return [shown(value) for value in row]

    def shown(value: object) -> object:
        if isinstance(value, datetime):  # the offset tells apart the hour that a clock repeats
            return value.astimezone(zone).isoformat(" ", "seconds")
        return ("yes" if value else "no") if isinstance(value, bool) else value

    def write(connection: Connection) -> None:
        rows = transfer.stream(Tx(connection, business.id, datetime.now(UTC)), kind)
        header = transfer.EXPORTS[kind].selected_columns.keys()
        write_table(path, kind, chain([header], map(cells, rows)))

    database.read(write)
    return count
