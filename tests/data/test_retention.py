import asyncio
import math
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from atiende.runtime.retention import apply_retention
from atiende.store import inbox, questions, retention, usage
from tests.console.support import log_in, on_sqlite
from tests.data.support import JPEG, contents, found
from tests.fakes import FakeHubSpot
from tests.support.talk import BRUNO, LUCIA, settings_from


async def after(front, days, *, messages=None, media=None):
    await front.desk.drain()
    front.clock.skip(days=days)
    kept = {"MESSAGE_RETENTION_DAYS": messages, "MEDIA_RETENTION_DAYS": media}
    await apply_retention(front.desk.store, settings_from(kept))


async def kinds(front, conversation=1):
    return [message["kind"] for message in await front.thread(conversation)]


async def tell_a_secret(front):
    await front.say("tengo zarzamoritis, quiero hablar con una persona")
    assert "zarzamoritis" in (await front.conversation())["summary"]
    await front.desk.store.write(questions.record, 1, "¿curan la zarzamoritis?")
    await front.staff("reply", text="Sentimos lo de la zarzamoritis")
    await front.delivery_becomes("delivered", "delivered")


async def test_by_default_every_message_is_kept(front):
    await front.say("hola")
    await after(front, 1000)
    assert await kinds(front) == ["text", "text"]


async def test_old_text_goes_with_every_copy_and_the_rest_stays(front, database_url):
    await tell_a_secret(front)
    await front.book("private", "2027-04-20T11:00")
    await after(front, 10, messages=10)
    assert len(await found(front, "zarzamoritis")) == 2
    await front.say("hola", BRUNO)
    await after(front, 1, messages=10)
    assert "zarzamoritis" not in repr(contents(database_url))
    assert await found(front, "zarzamoritis") == []
    assert (await kinds(front, 1), await kinds(front, 2)) == (["expired"], ["text", "text"])
    assert len(await front.bookings()) == 1
    async with await log_in(front) as console:
        assert "Old messages deleted" in (await console.get("/inbox")).text


@on_sqlite
async def test_no_word_is_left_in_the_file(front):
    await tell_a_secret(front)
    await after(front, 2, messages=1)
    await front.stop()
    assert b"zarzamor" not in Path("desk.db").read_bytes()  # noqa: ASYNC240


async def test_a_conversation_goes_on_and_keeps_one_placeholder_at_most(front, monkeypatch):
    monkeypatch.setattr(retention, "_MESSAGES", 3)
    for _ in range(2):
        await front.say("salsa el sábado")
        await front.say("dónde quedan?")
        await after(front, 2, messages=1)
        assert await kinds(front) == ["expired"]


async def test_a_deleted_message_is_not_answered_when_it_is_redelivered(front):
    webhook = front.fake.text(LUCIA, "hola")
    await front.post(webhook)
    await front.replies(1)
    for _ in range(3):
        await after(front, 3, messages=1)
        await front.post(webhook)
    await front.desk.drain()
    assert (len(front.fake.sent), await kinds(front)) == (1, ["expired"])
    await after(front, 31)
    assert await front.rows("tombstones") == []


async def test_a_dedupe_key_stays_while_twilios_list_has_not_been_read_past_it(front):
    await front.say("hola")
    await front.desk.store.write(inbox.mark_read_until, "twilio", front.clock())
    await after(front, 100, messages=1)
    await after(front, 100, messages=1)
    assert len(await front.rows("tombstones")) == 1


async def test_someone_who_waits_for_a_person_keeps_their_messages(front):
    await front.say("quiero hablar con una persona")
    await after(front, 5, messages=1)
    assert await kinds(front) == ["text", "text"]
    await front.staff("hand-back")
    await after(front, 0, messages=1)
    assert await kinds(front) == ["expired"]


async def test_an_unanswered_message_and_an_unsettled_send_stay(front):
    front.fake.throttle(times=math.inf)
    await front.write("hola")
    await front.delivery_becomes("pending")
    await front.desk.store.write(inbox.append, 1, "customer", "sigo aquí")
    later = replace(front.desk.store, clock=lambda: front.clock() + timedelta(days=5))
    await apply_retention(later, settings_from({"MESSAGE_RETENTION_DAYS": 1}))
    assert [message["author"] for message in await front.thread()] == ["bot", "customer"]


async def test_a_file_goes_before_its_message(front):
    await front.post(front.fake.media(LUCIA, "image", JPEG, "image/jpeg", caption="mi recibo"))
    await front.replies(1)
    await front.staff("hand-back")
    await after(front, 2, messages=30, media=2)
    assert (await front.http.get("/api/messages/1/file")).content == JPEG
    await after(front, 1, messages=30, media=2)
    assert (await front.http.get("/api/messages/1/file")).status_code == 404
    async with await log_in(front) as console:
        page = (await console.get("/inbox/1")).text
    assert "mi recibo" in page
    assert "deleted because of its age" in page
    await after(front, 30, messages=30)
    assert await front.rows("attachments") == []


async def test_bookkeeping_is_pruned_whatever_the_settings(open_front):
    with FakeHubSpot() as hubspot:
        front = await open_front(**hubspot.env)
        await front.book("salsa", "2027-03-02T19:00")
        spenders = [usage.Allowance(spender, 10, 1) for spender in (usage.WHOLE_BUSINESS, 1)]
        await front.desk.store.write(usage.admit, spenders)
        await after(front, 29)
        assert await front.rows("errands")
        await after(front, 3)
    assert await front.rows("errands") == []
    assert [row.contact_id for row in await front.rows("usage")] == [usage.WHOLE_BUSINESS]


@pytest.mark.parametrize(("business", "left"), [("other", ["text"] * 2), ("main", ["expired"])])
async def test_two_runs_at_once_touch_only_their_own_business(front, business, left):
    await front.say("hola")
    await front.desk.drain()
    front.clock.skip(days=5)
    store, settings = replace(front.desk.store, business=business), {"MESSAGE_RETENTION_DAYS": 1}
    await asyncio.gather(*(apply_retention(store, settings_from(settings)) for _ in range(2)))
    assert await kinds(front) == left
