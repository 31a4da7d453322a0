"""Copies every table between SQLite and PostgreSQL, either way, a few rows at a time."""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import (
    JSON,
    Connection,
    DateTime,
    LargeBinary,
    MetaData,
    Table,
    Text,
    cast,
    func,
    select,
)
from sqlalchemy.exc import DBAPIError

from atiende.store.copies import sequences
from atiende.store.copies.checks import holds_data, require_empty
from atiende.store.database import Record
from atiende.store.engines import DatabaseError
from atiende.store.tables import Instant

Batches = Iterable[Sequence[Record]]
_ROWS = 2000
_FILES = 2  # of up to 16 MB each


class _JsonText(Text):
    """JSON, which is copied without being parsed."""


def copy(source: Connection, target: Connection) -> dict[str, int]:
    """Both are at one revision, in transactions that the caller ends. Return each table's rows."""
    to_sqlite = target.dialect.name == "sqlite"
    tables = _tables(target if to_sqlite else source)
    if not to_sqlite:
        names = ", ".join(table.name for table in tables)
        target.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
    require_empty(target)
    counts = {}
    for table in tables:
        (_insert if to_sqlite else _stream)(target, table, _read(source, table))
        count = select(func.count()).select_from(table)
        had, has = source.execute(count).scalar_one(), target.execute(count).scalar_one()
        if had != has:
            raise DatabaseError(f"{has:,} of the {had:,} rows of {table.name} were copied.")
        counts[table.name] = has
        if sequences.is_numbered(table):
            sequences.continue_after(target, table, sequences.last_id(source, table))
        if has and not to_sqlite:  # or it plans as for an empty table until autovacuum comes by
            target.exec_driver_sql(f"ANALYZE {table.name}")
    return counts


def _tables(sqlite: Connection) -> list[Table]:
    """As the file has them, so that a database can be backed up before it is upgraded."""
    found = MetaData()
    found.reflect(sqlite, only=lambda name, _: holds_data(name))
    for column in (column for table in found.tables.values() for column in table.c):
        if isinstance(column.type, DateTime):
            column.type = Instant()
        elif isinstance(column.type, JSON):
            column.type = _JsonText()
    return found.sorted_tables


def _read(source: Connection, table: Table) -> Batches:
    columns = (cast(c, Text) if isinstance(c.type, _JsonText) else c for c in table.c)
    size = _FILES if any(isinstance(c.type, LargeBinary) for c in table.c) else _ROWS
    query = select(*columns).order_by(*table.primary_key).execution_options(yield_per=size)
    with source.execute(query) as rows:
        yield from rows.partitions()


def _insert(sqlite: Connection, table: Table, batches: Batches) -> None:
    # Asking for the keys makes SQLAlchemy send many rows a statement, and FTS5 flushes after each.
    statement, names = table.insert().returning(*table.primary_key), table.c.keys()
    for rows in batches:
        sqlite.execute(statement, [dict(zip(names, row, strict=True)) for row in rows]).all()


def _stream(postgres: Connection, table: Table, batches: Batches) -> None:
    names = ", ".join(f'"{column.name}"' for column in table.c)
    texts = [
        (position, _strict_json if isinstance(column.type, _JsonText) else _without_nul)
        for position, column in enumerate(table.c)
        if isinstance(column.type, Text)
    ]
    cursor: Any = postgres.connection.cursor()
    try:
        with cursor, cursor.copy(f"COPY {table.name} ({names}) FROM STDIN") as stream:
            for row in (list(row) for rows in batches for row in rows):
                for position, mend in texts:
                    row[position] = row[position] and mend(row[position])
                stream.write_row(row)
    except postgres.dialect.loaded_dbapi.Error as error:
        # Without the lines that follow, which quote the row.
        cause = Exception(f"{table.name}: {str(error).splitlines()[0]}")
        raise DBAPIError(None, None, cause) from None


def _without_nul(text: str) -> str:
    return text.replace("\0", "\N{REPLACEMENT CHARACTER}")


def _strict_json(text: str) -> str:
    """Python writes numbers that JSON does not have, and PostgreSQL refuses them."""
    if "NaN" in text or "Infinity" in text:
        return json.dumps(json.loads(text, parse_constant=lambda _: None))
    return text
