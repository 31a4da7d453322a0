import asyncio
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from atiende.store.database import Database
from atiende.store.engines import DatabaseError
from tests.console.support import on_sqlite
from tests.data.support import JPEG, atiende, contents, found, run_sql
from tests.support.talk import LUCIA


@pytest.fixture
async def backup(front, database_url):
    await front.say("salsa el martes", name="Lucía")
    await front.say("sí")
    await front.post(front.fake.media(LUCIA, "image", JPEG, "image/jpeg"))
    await front.desk.drain()
    await front.delivery_becomes(*["delivered"] * 3)
    await front.stop()
    assert atiende("backup", "copy.db", database=database_url).exit_code == 0
    return Path("copy.db")


def test_a_backup_is_one_private_file_with_every_row(backup, database_url):
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert [file.name for file in Path().iterdir() if "desk" not in file.name] == ["copy.db"]
    assert contents(f"sqlite:///{backup}") == contents(database_url)


async def test_a_restore_brings_back_bookings_files_and_search(backup, empty_url, open_front):
    before = backup.read_bytes()
    result = atiende("restore", backup, database=empty_url)
    assert (result.exit_code, backup.read_bytes()) == (0, before)
    front = await open_front(DATABASE_URL=empty_url)
    assert await front.bookings() == [("salsa", "2027-03-02T19:00")]
    assert (await front.http.get("/api/messages/5/file")).content == JPEG
    assert "salsa el martes" in await found(front, "martes")


async def test_a_backup_under_load_is_of_one_instant(front, database_url):
    backing_up = asyncio.create_task(asyncio.to_thread(atiende, "backup", database=database_url))
    customers = 0
    while not backing_up.done():
        customers += 1
        await front.write("hola", who=f"+57300{customers:07}")
    assert backing_up.result().exit_code == 0
    [file] = Path().glob("atiende-20*.db")  # noqa: ASYNC240
    rows = contents(f"sqlite:///{file}")
    written = [message for message in rows["messages"] if message.author == "customer"]
    assert len(rows["contacts"]) == len(rows["conversations"]) == len(written)
    assert len(rows["outbox"]) == sum(not message.unanswered for message in written)


def test_a_backup_overwrites_nothing(backup, database_url):
    before = backup.read_bytes()
    result = atiende("backup", backup, database=database_url)
    assert (result.exit_code, backup.read_bytes()) == (2, before)
    assert "already exists" in result.output


def test_the_database_may_be_named_only_in_the_env_file(backup, database_url):
    Path(".env").write_text(f"DATABASE_URL={database_url}")
    Path("nightly").mkdir()
    assert atiende("backup", "nightly").exit_code == 0
    assert len(list(Path("nightly").iterdir())) == 1


@pytest.mark.parametrize(
    ("arguments", "database", "cause"),
    [
        (["backup"], None, "set DATABASE_URL"),
        (["backup"], "sqlite:///typo.db", "no database at"),
        (["restore", "typo.db"], "sqlite:///desk.db", "no file typo.db"),
    ],
)
def test_a_wrong_name_creates_nothing(arguments, database, cause):
    result = atiende(*arguments, database=database)
    assert (result.exit_code, list(Path().iterdir())) == (2, [])
    assert cause in result.output


def test_a_restore_refuses_a_database_in_use(backup, database_url):
    before = contents(database_url)
    assert "is not empty" in atiende("restore", backup, database=database_url).output
    assert contents(database_url) == before


def cut_short(file):
    file.write_bytes(file.read_bytes()[:50_000])


def scribble(file):
    data = file.read_bytes()
    file.write_bytes(data[:40_960] + b"\xff" * 8192 + data[49_152:])


def replace_with_another_programs(file):
    file.unlink()
    run_sql(file, "CREATE TABLE recipes (name)")


@on_sqlite
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (cut_short, "is damaged"),
        (scribble, "is damaged"),
        (lambda file: file.write_text("my notes " * 100), "is not a backup"),
        (lambda file: file.write_text(""), "holds no Atiende"),
        (replace_with_another_programs, "holds no Atiende"),
        (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = '9'"), "newer"),
    ],
)
def test_a_bad_file_is_refused_and_a_good_one_can_follow(backup, empty_url, spoil, cause):
    bad = Path("bad.db")
    bad.write_bytes(backup.read_bytes())
    spoil(bad)
    result = atiende("restore", bad, database=empty_url)
    assert result.exit_code == 2
    assert cause in result.output
    assert atiende("restore", backup, database=empty_url).exit_code == 0


def test_an_older_database_is_backed_up_as_it_is_and_upgraded_by_the_restore(
    database_url, empty_url
):
    with closing(Database(database_url)) as database:
        database.migrate("0002")
        database.write(lambda c: c.exec_driver_sql("INSERT INTO tombstones VALUES ('main', 'a')"))
    assert atiende("backup", "old.db", database=database_url).exit_code == 0
    assert atiende("restore", "old.db", database=empty_url).exit_code == 0
    [tombstone] = contents(empty_url)["tombstones"]
    assert tombstone.created_at is not None
    with closing(sqlite3.connect("old.db")) as old:
        assert old.execute("SELECT * FROM alembic_version").fetchall() == [("0002",)]


@on_sqlite
def test_no_server_starts_on_a_backup(backup):
    with (
        closing(Database(f"sqlite:///{backup}")) as database,
        pytest.raises(DatabaseError, match="atiende restore"),
    ):
        database.migrate()
