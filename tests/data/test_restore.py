"""In each test the desk goes on working after the backup, and is then lost."""

import math
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from atiende.domain.messages import Address, Incoming
from atiende.store import errands, inbox, tables
from atiende.store.copies.backup import back_up
from atiende.store.copies.restore import restore
from atiende.store.database import Database
from tests.console.support import log_in
from tests.fakes import FakeHubSpot, FakeTelegram, FakeTwilio
from tests.support.front import eventually
from tests.support.talk import BRUNO, LUCIA

BACKUP = Path("backup.db")
CARLA, DIEGO = "+573005550103", "+573005550104"


def take_backup(front):
    back_up(front.desk.store.database, BACKUP, front.clock())


@pytest.fixture
def restored(open_front, empty_url):
    async def lose_and_restore(front, **env):
        await front.desk.drain()
        await front.stop()
        front.clock.skip(seconds=5)
        with closing(Database(empty_url)) as database:
            restore(BACKUP, database, front.clock())
        front.clock.skip(seconds=5)
        front = await open_front(DATABASE_URL=empty_url, **env)
        await front.desk.drain()
        return front

    return lose_and_restore


async def sends_within_an_hour(front):
    before = len(front.fake.attempts)
    for _ in range(3):
        await front.desk.drain()
        front.clock.skip(minutes=20)
    return front.fake.attempts[before:]


async def flags(front):
    return {row["phone"]: row["reason"] for row in await front.items("conversations", flagged=True)}


@pytest.mark.parametrize("state", ["pending", "sending", "unknown"])
async def test_an_unsettled_send_is_held_and_staff_may_retry_it(front, restored, state):
    front.fake.receipts = ()
    match state:
        case "pending":
            front.fake.throttle(times=math.inf)
        case "sending":
            front.fake.delay(1)
        case "unknown":
            front.fake.drop()
    await front.write("dónde quedan?")
    await front.delivery_becomes(state)
    take_backup(front)
    front.fake.clear_faults()
    front = await restored(front)
    assert await sends_within_an_hour(front) == []
    assert await flags(front) == {LUCIA: "restored"}
    [held] = await front.items("deliveries")
    assert (held["state"], held["error"]) == ("unknown", "restored")
    await front.http.post(f"/api/deliveries/{held['id']}/retry")
    await front.delivery_becomes("sent")


async def test_a_message_unanswered_in_the_backup_goes_to_staff(front, restored):
    def arrive_and_be_claimed(tx):
        inbox.accept(tx, "meta", Incoming("wamid.1", Address(LUCIA), text="hola"))
        tx.update(tables.conversations, 1, lease="a worker", lease_until=tx.now.replace(year=2099))

    await front.desk.store.write(arrive_and_be_claimed)
    take_backup(front)
    front = await restored(front)
    assert await sends_within_an_hour(front) == []
    async with await log_in(front) as console:
        page = (await console.get("/inbox/1")).text
    assert "Check after a restore" in page
    assert "A backup was restored" in page
    assert "Compás" in (await front.say("hola")).text


async def test_a_reminder_that_fell_due_is_not_repeated_and_a_later_one_goes(front, restored):
    front.fake.approve_templates()
    await front.book("private", "2027-03-03T11:00")
    await front.book("private", "2027-03-04T11:00", BRUNO)
    take_backup(front)
    front.clock.skip(hours=26)
    await front.replies(1)
    front = await restored(front)
    assert await flags(front) == {LUCIA: "restored"}
    async with await log_in(front) as console:
        assert "Check after a restore" in (await console.get("/inbox")).text
    front.clock.skip(hours=24)
    await front.desk.drain()
    assert [message.to for message in front.fake.sent] == [LUCIA, BRUNO]


async def test_a_late_failure_revives_nothing(front, restored):
    front.fake.receipts = ()
    reply = await front.say("hola")
    await front.delivery_becomes("sent")
    take_backup(front)
    failure = front.fake.status(reply, "failed", front.fake.THROTTLED)
    await front.post(failure)
    await front.replies(2)
    front = await restored(front)
    await front.post(failure)
    assert await sends_within_an_hour(front) == []
    assert await flags(front) == {LUCIA: "restored"}


async def test_a_receipt_from_the_lost_time_matches_no_new_send(front, restored):
    front.fake.receipts = ()
    take_backup(front)
    lost = await front.say("hola")
    front = await restored(front)
    await front.say("hola", BRUNO)
    await front.delivery_becomes("sent")
    await front.post(front.fake.status(lost, "failed", front.fake.THROTTLED))
    assert await sends_within_an_hour(front) == []


async def test_twilios_list_brings_lost_messages_back_for_staff_only(open_front, restored):
    front = await open_front(provider=FakeTwilio)
    await front.say("hola")
    await front.desk.catch_up()
    await front.delivery_becomes("delivered")
    take_backup(front)
    front.clock.skip(minutes=30)
    for who, text, count in ((LUCIA, "dónde quedan?", 2), (BRUNO, "STOP", 1)):
        await front.post(front.fake.lose(front.fake.text(who, text)))  # listed, and also delivered
        await front.replies(count, who)
    front = await restored(front)
    await front.desk.catch_up()
    await sends_within_an_hour(front)
    assert len(front.fake.attempts) == 3
    assert await flags(front) == {LUCIA: "restored", BRUNO: "restored"}
    assert "dónde quedan?" in [message["text"] for message in await front.thread()]
    assert [contact["opted_out"] for contact in await front.items("contacts")] == [False, True]


async def test_a_redelivered_webhook_is_not_answered_again_and_the_owner_hears(front, restored):
    take_backup(front)
    webhook = front.fake.text(LUCIA, "hola")
    await front.post(webhook)
    await front.replies(1)
    with FakeTelegram() as telegram:
        front = await restored(front, **telegram.env)
        await front.post(webhook)
        assert await sends_within_an_hour(front) == []
        assert "copia de seguridad" in str(telegram.texts)


@pytest.mark.parametrize("by_button", [False, True])
async def test_consent_to_a_lost_proposal_confirms_no_other(front, restored, by_button):
    await front.say("salsa el martes")
    await front.delivery_becomes("delivered")
    take_backup(front)
    lost = await front.say("mejor el jueves")
    front = await restored(front)
    if by_button:
        await front.say("salsa el sábado")
        await front.tap(lost.options[0])
    else:
        await front.say("sí")
    assert await front.bookings() == []


async def test_an_offered_place_is_not_offered_to_the_next_again(front, restored):
    full = await front.book("bachata", "2027-03-03T18:00", BRUNO)
    await front.book("bachata", "2027-03-03T18:00")
    for who in (CARLA, DIEGO):
        await front.say("lista de espera de bachata el 3 de marzo", who)
    front.clock.skip(minutes=15)
    await front.http.post(f"/api/bookings/{full['id']}/cancel")
    await front.replies(2, CARLA)
    await front.delivery_becomes(*["delivered"] * 3)
    take_backup(front)
    await front.say("sí", CARLA)
    front.clock.skip(hours=5)
    front = await restored(front)
    await sends_within_an_hour(front)
    assert len(front.fake.sent_to(DIEGO)) == 1
    assert await flags(front) == {CARLA: "restored"}


async def test_an_agents_effect_is_held_and_a_crm_note_is_written_once(open_front, restored):
    with FakeHubSpot() as hubspot:
        front = await open_front(**hubspot.env)
        hubspot.statuses = [503]
        await front.book("salsa", "2027-03-09T19:00")
        await front.desk.drain()

        def add_effect(tx):
            errands.enqueue(replace(tx, errand_kinds=["agent:gift"]), "agent:gift", 1, {})

        await front.desk.store.write(add_effect)
        take_backup(front)
        front.clock.skip(minutes=1)
        await eventually(lambda: hubspot.notes)
        front = await restored(front, **hubspot.env)
        await sends_within_an_hour(front)
        assert len(hubspot.notes) == 1
    states = {(row.kind, row.state) for row in await front.rows("errands")}
    assert states == {("crm", "done"), ("agent:gift", "failed")}
    assert [item["state"] for item in await front.items("deliveries")] == ["unknown"]
    assert await flags(front) == {LUCIA: "restored"}
