import asyncio
from dataclasses import replace
from datetime import datetime
from functools import partial

import pytest

from tests.fakes import FakeMeta, FakeTwilio
from tests.support.talk import BRUNO, LUCIA

every_provider = pytest.mark.parametrize(
    "provider",
    [FakeMeta, partial(FakeMeta, relay=True), FakeTwilio],
    ids=["meta", "relay", "twilio"],
)


async def written(front):
    return [row.text for row in await front.rows("messages") if row.author == "customer"]


@every_provider
async def test_a_message_delivered_four_times_gets_one_reply(open_front, provider):
    front = await open_front(provider=provider)
    request = front.fake.text(LUCIA, "quiero una privada el jueves a las 5")
    assert await asyncio.gather(*(front.post(request) for _ in range(3))) == [200] * 3
    await front.settle()
    assert await front.post(request) == 200
    await front.settle()
    assert len(front.fake.sent) == len(await written(front)) == 1


@every_provider
async def test_a_forged_signature_stores_nothing(open_front, provider):
    front = await open_front(provider=provider)
    request = front.fake.text(LUCIA, "hola")
    assert await front.post(replace(request, body=request.body.replace(b"hola", b"hole"))) == 403
    assert await front.post(replace(request, headers={})) == 403
    assert await front.rows("messages") == await front.rows("contacts") == []


async def test_a_channel_without_its_secret_is_off(open_front):
    front = await open_front(META_APP_SECRET=None)
    assert await front.post(front.fake.text(LUCIA, "hola")) == 404
    assert (await front.http.post("/twilio/whatsapp")).status_code == 404
    assert (await front.http.post("/relay/whatsapp")).status_code == 404


async def test_the_handshake_echoes_the_challenge_only_for_our_token(front):
    query = {"hub.mode": "subscribe", "hub.challenge": "1158201444"}
    ours = query | {"hub.verify_token": front.fake.verify_token}
    assert (await front.http.get("/meta/whatsapp", params=ours)).text == "1158201444"
    assert (await front.http.get("/meta/whatsapp", params=query)).status_code == 403


async def test_a_body_past_the_limit_is_refused_before_it_is_sent(front):
    reader, writer = await asyncio.open_connection("127.0.0.1", front.http.base_url.port)
    writer.write(b"POST /meta/whatsapp HTTP/1.1\r\nHost: x\r\nContent-Length: 4194305\r\n\r\n")
    assert b" 413 " in await reader.readline()
    writer.close()


async def test_several_updates_in_one_delivery(front):
    fake = front.fake
    fake.receipts = ()
    first, second = [await front.say("hola", who) for who in ("+573005550103", "+573005550104")]
    batch = fake.batch(
        [fake.text(LUCIA, "quiero salsa"), fake.text(LUCIA, "el jueves")],
        [fake.text(BRUNO, "hola"), fake.status(first, "delivered"), fake.status(second, "read")],
    )
    for _ in range(2):
        assert await front.post(batch) == 200
        await front.settle()
    threads = [await front.thread(number) for number in (3, 4)]
    said = [[m["text"] for m in thread if m["author"] == "customer"] for thread in threads]
    assert said == [["quiero salsa", "el jueves"], ["hola"]]
    assert [row.state for row in await front.rows("outbox")] == [
        "delivered",
        "read",
        "sent",
        "sent",
    ]


async def test_one_person_two_spellings_of_the_number(front):
    people = {
        "+52 55 5550 0142": ("+5215555500142", "2027-03-02T09:00", "2 de marzo"),
        "+54 11 5550 0143": ("+5491155500143", "2027-03-03T09:00", "3 de marzo"),
        "+55 31 98550 0144": ("+553185500144", "2027-03-04T09:00", "4 de marzo"),
    }
    for saved, (arrives_as, start, day) in people.items():
        await front.book("private", start, saved)
        reply = await front.say("¿cuándo es mi clase?", arrives_as)
        assert day in reply.text
        assert reply.to == arrives_as
    assert len(await front.items("contacts")) == 3
    assert "marzo" not in (await front.say("¿cuándo es mi clase?", "+553135500144")).text
    assert len(await front.items("contacts")) == 4


async def test_a_sender_with_no_phone_number(front):
    for user in ("CO.7001", "CO.7002"):
        reply = await front.say("hola", user)
        assert reply.raw["recipient"] == user
        assert "to" not in reply.raw
    await front.say("hola", LUCIA, user_id="CO.7001")
    assert [contact["phone"] for contact in await front.items("contacts")] == [LUCIA, None]


async def test_two_contacts_that_turn_out_to_be_one_person_are_merged(front):
    await front.book("salsa", "2027-03-02T19:00")
    await front.say("privada el jueves a las 5", "CO.7001")
    await front.say("sí", "CO.7001")
    reply = await front.say("¿cuándo es mi clase?", LUCIA, user_id="CO.7001")
    assert "2 de marzo" in reply.text
    assert "4 de marzo" in reply.text
    assert len(await front.items("contacts")) == 1
    assert len(await front.thread()) == 6


async def test_bookings_follow_a_change_of_number_and_leave_the_old_one(front):
    await front.book("salsa", "2027-03-02T19:00")
    await front.say("hola", LUCIA, user_id="CO.7001")
    change = {"wa_id": BRUNO[1:], "user_id": "CO.7099", "previous_user_id": "CO.7001"}
    system = {"type": "system", "system": {"type": "user_changed_number", **change}}
    await front.post(front.fake.message(LUCIA, system))
    assert "Salsa" in (await front.say("¿cuándo es mi clase?", BRUNO)).text
    assert "Salsa" not in (await front.say("¿cuándo es mi clase?", LUCIA)).text


async def test_signature_behind_a_proxy(open_front):
    front = await open_front(provider=FakeTwilio, PUBLIC_URL="https://desk.example/front")
    front.fake.public_url = "https://desk.example/front"
    await front.say("¿Mañana? 💃")
    assert await written(front) == ["¿Mañana? 💃"]


async def test_a_message_delivered_two_days_late(front):
    front.clock.set(datetime.fromisoformat("2027-03-04T09:00-05:00"))
    tuesday = datetime.fromisoformat("2027-03-02T18:00-05:00")
    await front.write("privada mañana a las 10", at=tuesday)
    await front.settle()
    message, reply = await front.thread()
    assert message["written_at"] == tuesday.isoformat()
    assert "ya pasó" in reply["text"]
    assert (reply["delivery"], front.fake.attempts) == ("failed", [])
    assert [c["reason"] for c in await front.items("conversations", flagged=True)] == [
        "window_closed"
    ]
    await front.say("1")  # she never saw those options
    assert await front.bookings() == []


async def test_a_newcomers_first_messages_arrive_together_on_two_workers(open_front):
    workers = [await open_front(BURST_SECONDS=0.6) for _ in range(2)]
    texts = ["hola", "buenas", "buenos días", "qué tal"]
    await asyncio.gather(*(workers[n % 2].write(text) for n, text in enumerate(texts)))
    for worker in workers:
        await worker.desk.idle()
    front = workers[0]
    await front.replies(1)
    await front.settle()
    assert len(await front.rows("contacts")) == len(await front.rows("conversations")) == 1
    assert sorted(await written(front)) == sorted(texts)
    assert len(front.fake.sent) == 1


async def test_real_content_replaces_an_empty_stand_in_with_the_same_id(front):
    stand_in = {"id": "wamid.SAME", "type": "unsupported", "errors": [{"code": 131060}]}
    real = {"id": "wamid.SAME", "type": "text", "text": {"body": "salsa el jueves"}}
    for content in (stand_in, real, real, stand_in):
        await front.post(front.fake.message(LUCIA, content))
        await front.settle()
    ask, offer = front.fake.sent
    assert "escribes" in ask.text
    assert "Salsa" in offer.text


async def test_a_yes_deleted_during_the_wait_books_nothing(open_front):
    front = await open_front(BURST_SECONDS=1)
    await front.say("privada el jueves a las 5")
    yes = front.fake.text(LUCIA, "sí")
    revoke = {"type": "revoke", "revoke": {"original_message_id": yes.id}}
    await front.post(yes)
    await front.post(front.fake.message(LUCIA, revoke))
    await front.settle()
    assert await front.bookings() == []


async def test_a_recycled_number_does_not_find_its_former_owners_bookings(front):
    await front.book("salsa", "2027-03-02T19:00")
    await front.say("hola", user_id="CO.7001")
    assert "Salsa" not in (await front.say("¿cuándo es mi clase?", user_id="CO.7002")).text
    assert "Salsa" in (await front.say("¿cuándo es mi clase?", "CO.7001")).text


async def test_a_redelivered_change_of_number_merges_nobody(front):
    await front.say("hola", user_id="CO.7001")
    change = {"wa_id": BRUNO[1:], "user_id": "CO.7099", "previous_user_id": "CO.7001"}
    system = {"type": "system", "system": {"type": "user_changed_number", **change}}
    request = front.fake.message(LUCIA, system)
    await front.post(request)
    await front.say("hola", user_id="CO.7002")
    await front.post(request)
    assert [contact["phone"] for contact in await front.items("contacts")] == [BRUNO, LUCIA]


async def test_batches_in_opposite_orders_on_two_workers_are_all_stored(open_front):
    workers = [await open_front(), await open_front()]
    fake, phones = workers[0].fake, [f"+5730055502{n:02}" for n in range(12)]
    orders = [phones, phones[::-1]] * 2
    batches = [fake.batch([fake.text(phone, "hola") for phone in order]) for order in orders]
    posts = (workers[n % 2].post(batch) for n, batch in enumerate(batches))
    assert await asyncio.gather(*posts) == [200] * 4
    assert len(await written(workers[0])) == 48
