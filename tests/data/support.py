import sqlite3
from contextlib import closing

from sqlalchemy import select
from typer.testing import CliRunner

from atiende.cli import app
from atiende.store import tables
from atiende.store.database import Database

JPEG = b"\xff\xd8\xff\xe0 a small picture \x00"


def atiende(*arguments, database=None):
    return CliRunner().invoke(app, list(map(str, arguments)), env={"DATABASE_URL": database})


def contents(url):
    """Every row of every table."""
    with closing(Database(url)) as database, database.engine.connect() as connection:
        return {
            name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in tables.metadata.tables.items()
        }


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


async def found(front, words):
    response = await front.http.get("/api/search", params={"q": words})
    return [message["text"] for message in response.raise_for_status().json()["messages"]]
