"""An outage of our database is waited out. Any other error calls a person."""

import asyncio

import pytest
from sqlalchemy import create_engine, text

from atiende.store import turns
from atiende.store.engines import Outage
from tests.support.front import eventually
from tests.support.talk import BRUNO, LUCIA


def another_database_is_down(*_):
    create_engine("sqlite:////no/such/folder/own.db").connect()


def our_query_is_wrong(tx, *_):
    tx.query(text("SELECT * FROM nowhere"))


@pytest.mark.parametrize("error", [another_database_is_down, our_query_is_wrong])
async def test_a_database_error_that_would_repeat_calls_a_person(front, monkeypatch, error):
    monkeypatch.setattr(turns, "_apply", error)
    await front.write("quiero una privada")

    async def handed_off():
        return (await front.conversation())["handler"] == "waiting"

    await eventually(handed_off)
    monkeypatch.undo()
    assert front.business.name in (await front.say("hola", BRUNO)).text
    assert await front.desk.store.read(turns.due) == []


async def test_a_turn_keeps_its_lease_through_a_short_outage(front, monkeypatch):
    commit, jobs = turns.commit, []

    def down_once(tx, business, claim, *arguments, **options):
        jobs.append(front.desk.turns.running[claim.conversation])
        if len(jobs) == 1:
            raise Outage(None, None, OSError())
        return commit(tx, business, claim, *arguments, **options)

    monkeypatch.setattr(turns, "commit", down_once)
    assert front.business.name in (await front.say("hola")).text
    assert jobs[0] is jobs[1]  # the same job, and not a later sweep's


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_the_wait_for_a_receipt_starts_again_once_writes_work(open_front):
    front = await open_front(RECONCILE_SECONDS=60)
    front.fake.receipts = ()
    front.fake.drop()
    reply = await front.say("hola")
    await front.delivery_becomes("unknown")
    database, writable = front.desk.store.database, [False]
    real = database.write

    def write(work, *rest):
        def refusing(connection):
            connection.exec_driver_sql(f"PRAGMA query_only={not writable[0]}")
            try:
                return work(connection)
            finally:
                connection.exec_driver_sql("PRAGMA query_only=False")

        return real(refusing, *rest)

    database.write = write
    assert await front.post(front.fake.status(reply, "delivered")) == 503
    front.clock.skip(seconds=61)
    await asyncio.sleep(0.6)
    writable[0] = True
    await asyncio.sleep(1)
    assert await front.post(front.fake.status(reply, "delivered")) == 200
    assert len(front.fake.sent_to(LUCIA)) == 1
