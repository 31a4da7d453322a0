"""Databases that earlier versions wrote. `write_version.py` says what each holds."""

import gzip
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select

from atiende.domain.dialogue import Dialogue
from atiende.runtime.hosting.sealing import unseal
from atiende.store import tables
from atiende.store.copies.checks import holds_data
from atiende.store.database import Database
from tests.calendar.support import studio
from tests.console.support import log_in
from tests.data.support import JPEG, atiende, contents, found
from tests.data.write_version import DIEGO, ELENA, KEY, VERSIONS
from tests.support.talk import BRUNO, settings_from

OLD = "sqlite:///desk.db"


def as_written(url):
    """Each table's rows, in the columns that its own version gave it."""
    with closing(Database(url)) as database, database.engine.connect() as connection:
        theirs = MetaData()
        theirs.reflect(connection, only=lambda name, _: holds_data(name))
        rows = {}
        for name, table in theirs.tables.items():
            ours = tables.metadata.tables[name]
            query = select(*(ours.c[column.name] for column in table.c))
            rows[name] = connection.execute(query.order_by(*ours.primary_key)).all()
        return rows


@pytest.fixture(params=sorted(VERSIONS.glob("*.db.gz")), ids=lambda file: file.name)
def written(request, database_url):
    """Its rows as they were. It is then upgraded in place, or moved to PostgreSQL."""
    Path("desk.db").write_bytes(gzip.decompress(request.param.read_bytes()))
    rows = as_written(OLD)
    if database_url.startswith("postgresql"):
        assert atiende("move", database_url, database=OLD).exit_code == 0
    with closing(Database(database_url)) as database:
        database.migrate()
    return rows


def test_every_value_is_kept_and_can_be_read(written, database_url):
    now = contents(database_url)
    for name, rows in written.items():
        for old, new in zip(rows, now[name], strict=True):
            assert old._asdict().items() <= new._asdict().items(), name
    dialogues = [Dialogue.model_validate_json(row.dialogue) for row in now["conversations"]]
    assert any(dialogue.task for dialogue in dialogues)
    [sealed] = [row.sealed for row in now["businesses"] if row.kind == "hosted"]
    assert unseal(sealed, "clinic", settings_from(KEY)) == {"api_token": "the clinic's own token"}


async def test_the_desk_carries_on_where_it_stopped(written, open_front, tmp_path):
    front = await open_front(studio(tmp_path / "studio", None, None), **KEY)
    for who in (BRUNO, DIEGO, ELENA):
        front.fake.open_window(who)
    front.clock.skip(minutes=3)
    assert "Calle 45" in (await front.replies(1, ELENA))[0].text
    assert "confirmada" in (await front.say("sí", DIEGO)).text
    assert [service for service, _ in await front.bookings()] == ["salsa", "bachata", "salsa"]
    [failed] = await front.items("deliveries")
    assert (await front.http.post(f"/api/deliveries/{failed['id']}/retry")).status_code == 200
    assert (await front.replies(1, BRUNO))[0].text == failed["text"]

    assert await found(front, "recibo") == ["mi recibo"]
    [file] = written["attachments"]
    assert (await front.http.get(f"/api/messages/{file.message_id}/file")).content == JPEG
    threads = [f"/inbox/{row['id']}" for row in await front.items("conversations")]
    async with await log_in(front) as console:
        for page in ("/inbox", "/agenda", "/contacts", "/results", "/setup", *threads):
            assert (await console.get(page)).status_code == 200, page
