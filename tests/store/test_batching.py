import asyncio
from contextlib import closing

import pytest

from atiende.runtime.desk import system_clock
from atiende.store import questions, tables
from atiende.store.database import Database, Store


@pytest.fixture
def store(database_url):
    with closing(Database(database_url)) as database:
        database.migrate()
        yield Store(database, "main", system_clock)


async def test_a_write_that_fails_undoes_only_itself_and_the_others_happen_once(store):
    def ask(tx, text):
        questions.record(tx, None, text)
        if text == "b":
            raise ValueError(text)
        return text

    ends = await asyncio.gather(*(store.jot(ask, text) for text in "abc"), return_exceptions=True)
    assert [repr(end) for end in ends] == ["'a'", "ValueError('b')", "'c'"]
    rows = await store.read(lambda tx: tx.query(tables.questions.select()).all())
    assert sorted((row.text, row.times) for row in rows) == [("a", 1), ("c", 1)]
