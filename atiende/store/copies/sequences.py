"""The last id that a table has given, which may be past every row that it still holds."""

from sqlalchemy import Connection, Table, func, select, text

_READ = {
    "sqlite": text("SELECT seq FROM sqlite_sequence WHERE name = :name"),
    "postgresql": text("SELECT pg_sequence_last_value(pg_get_serial_sequence(:name, 'id'))"),
}
_WRITE = {
    "sqlite": (
        text("DELETE FROM sqlite_sequence WHERE name = :name"),
        text("INSERT INTO sqlite_sequence (name, seq) VALUES (:name, :last)"),
    ),
    "postgresql": (text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"),),
}


def is_numbered(table: Table) -> bool:
    return table.primary_key.columns.keys() == ["id"]


def last_id(connection: Connection, table: Table) -> int:
    given = connection.scalar(_READ[connection.dialect.name], {"name": table.name})
    return int(max(given or 0, connection.scalar(select(func.max(table.c.id))) or 0))


def continue_after(connection: Connection, table: Table, last: int) -> None:
    for statement in _WRITE[connection.dialect.name] if last else ():
        connection.execute(statement, {"name": table.name, "last": last})
