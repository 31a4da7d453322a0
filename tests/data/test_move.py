import math
from contextlib import closing
from dataclasses import replace
from hashlib import sha256

import pytest

from atiende.store import errands, inbox, tables
from atiende.store.database import Database
from tests.console.support import on_sqlite
from tests.data.support import atiende, contents, found, run_sql
from tests.support.process import Served
from tests.support.talk import BRUNO, LUCIA

pytestmark = on_sqlite


@pytest.fixture
def postgres_url(postgres_server):
    return postgres_server.new_database()


async def test_pending_work_carries_on_and_ids_go_past_erased_ones(
    front, database_url, postgres_url, open_front
):
    await front.say("salsa el martes")
    await front.say("hola", "+573005550103")
    front.fake.throttle(times=math.inf)
    await front.write("dónde quedan?", BRUNO)
    await front.delivery_becomes("delivered", "delivered", "pending")
    erased = await front.book("private", "2027-03-04T11:00", "+573005550104")
    await front.http.delete(f"/api/contacts/{erased['contact_id']}")
    await front.stop()
    front.fake.clear_faults()

    assert atiende("move", postgres_url, database=database_url).exit_code == 0
    assert contents(postgres_url) == contents(database_url)
    front = await open_front(DATABASE_URL=postgres_url)
    front.clock.skip(minutes=1)
    assert "Calle 45" in (await front.replies(1, BRUNO))[0].text
    assert "confirmada" in (await front.say("sí", LUCIA)).text
    assert [booking["id"] for booking in await front.items("bookings")] == [erased["id"] + 1]
    assert await found(front, "donde") == ["dónde quedan?"]


async def test_what_postgresql_refuses_is_mended(front, database_url, postgres_url):
    def awkward(tx):
        inbox.append(tx, 1, "note", "a\0b", details={"by": "c\0d\ud83d"})
        errands.enqueue(replace(tx, errand_kinds=["x"]), "x", 1, {"sum": math.nan, "word": "NaN"})

    await front.say("hola")
    await front.desk.store.write(awkward)
    await front.stop()
    assert atiende("move", postgres_url, database=database_url).exit_code == 0
    rows = contents(postgres_url)
    assert rows["messages"][-1].text == "a\N{REPLACEMENT CHARACTER}b"
    assert rows["errands"][-1].payload == {"sum": None, "word": "NaN"}


async def test_a_move_that_fails_leaves_both_as_they_were(front, database_url, postgres_url):
    await front.say("hola")
    too_long_for_an_index = "".join(sha256(bytes([n])).hexdigest() for n in range(200))
    await front.desk.store.write(
        lambda tx: tx.update(tables.outbox, 1, dedupe_key=too_long_for_an_index)
    )
    await front.stop()
    result = atiende("move", postgres_url, database=database_url)
    assert "Nothing was moved" in result.output
    assert "outbox" in result.output
    assert not any(contents(postgres_url).values())
    run_sql("desk.db", "UPDATE outbox SET dedupe_key = 'short'")
    assert atiende("move", postgres_url, database=database_url).exit_code == 0


def test_a_running_server_stops_the_move_and_none_starts_after_it(
    tmp_path, database_url, postgres_url
):
    with Served(tmp_path, "studio", {}) as server:
        refused = atiende("move", postgres_url, database=database_url)
        assert (refused.exit_code, server.items("bookings")) == (2, [])
        assert "Stop the server" in refused.output
        server.kill()
        assert atiende("move", postgres_url, database=database_url).exit_code == 0
        with pytest.raises(AssertionError, match="was moved to PostgreSQL"):
            server.start()
    assert "was moved" in atiende("backup", database=database_url).output
    assert atiende("restore", "desk.db", database="sqlite:///again.db").exit_code == 0


@pytest.mark.parametrize(
    ("url", "cause"),
    [(None, "is not empty"), ("sqlite:///other.db", "postgresql://"), ("missing", "not exist")],
)
def test_an_unfit_target_is_refused(database_url, postgres_url, url, cause):
    with closing(Database(database_url)) as old, closing(Database(postgres_url)) as new:
        old.migrate()
        new.write(lambda c: c.exec_driver_sql("CREATE TABLE recipes AS SELECT 1"))
    target = {None: postgres_url, "missing": f"{postgres_url}_typo"}.get(url, url)
    result = atiende("move", target, database=database_url)
    assert result.exit_code == 2
    assert cause in result.output
    assert atiende("backup", database=database_url).exit_code == 0
