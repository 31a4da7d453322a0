import asyncio
import math
from itertools import pairwise

import pytest

from tests.fakes import FakeMeta, FakeTwilio
from tests.support.front import eventually
from tests.support.talk import BRUNO, LUCIA

both_providers = pytest.mark.parametrize("provider", [FakeMeta, FakeTwilio])


def price_list(length):
    line = "💃 Clase de iniciación: $ 45.000 https://compas.example/clases"
    return "\n".join(f"{n} {line}" for n in range(length // len(line) + 1))


async def test_free_text_outside_the_window_is_refused_with_the_reason(front):
    await front.say("hola")
    front.clock.skip(hours=25)
    refused = await front.staff("reply", text="¿Sigues ahí?")
    assert refused.status_code == 409
    assert "24-hour window" in refused.json()["detail"]
    assert len(front.fake.attempts) == 1
    await front.say("hola")
    assert (await front.staff("reply", text="¿Sigues ahí?")).status_code == 200


async def test_a_reply_still_unsent_when_the_window_closes_is_flagged(front):
    front.fake.refuse(190, times=math.inf)
    await front.write("hola")
    await front.settle()
    assert (await front.conversation())["reason"] == "delayed"
    front.fake.clear_faults()
    front.clock.skip(hours=25)
    await front.delivery_becomes("failed")
    assert (await front.conversation())["reason"] == "window_closed"
    assert front.fake.sent == []


@pytest.mark.parametrize(
    ("provider", "length", "limit"), [(FakeTwilio, 1900, 1600), (FakeMeta, 4500, 4096)]
)
async def test_a_reply_longer_than_the_channel_allows(open_front, provider, length, limit):
    front = await open_front(provider=provider)
    await front.say("hola")
    await front.staff("reply", text=price_list(length))
    _, *parts = await front.replies(3)
    assert all(len(part.text) <= limit for part in parts)
    assert "\n".join(part.text for part in parts) == price_list(length)


@both_providers
async def test_a_send_of_unknown_outcome_waits_for_its_receipt(open_front, provider):
    front = await open_front(provider=provider)
    front.fake.receipts = ()
    front.fake.drop()
    reply = await front.say("hola")
    await front.delivery_becomes("unknown")
    assert (await front.thread())[-1]["delivery"] == "unknown"
    front.clock.skip(seconds=100)
    await front.settle()
    await front.post(front.fake.status(reply, "delivered"))
    front.clock.skip(seconds=100)
    await front.settle()
    await front.delivery_becomes("delivered")
    assert len(front.fake.sent) == 1


async def test_with_no_receipt_it_is_resent_once_and_then_shown_to_staff(front):
    front.fake.receipts = ()
    front.fake.drop(times=math.inf)
    await front.say("hola")
    for _ in range(3):
        await front.settle()
        front.clock.skip(seconds=121)
    assert len(front.fake.sent) == 2
    assert (await front.conversation())["reason"] == "unconfirmed"


@both_providers
async def test_a_refused_connection_is_retried_and_one_copy_arrives(open_front, provider):
    front = await open_front(provider=provider)
    await asyncio.to_thread(front.fake.stop)
    await front.write("hola")
    await front.settle()
    assert [(row.state, row.attempts) for row in await front.rows("outbox")] == [("pending", 1)]
    await asyncio.to_thread(front.fake.resume)
    await front.delivery_becomes("delivered")
    assert len(front.fake.sent) == 1


async def test_parts_of_one_reply_never_overtake_each_other(front):
    await front.say("hola")
    parts = [f"parte{n} " + "palabra " * 480 + "fin." for n in (1, 2, 3)]
    front.fake.delay(0.7, text="parte1")
    front.fake.throttle(text="parte2")
    await front.staff("reply", text="\n\n".join(parts))
    await front.say("hola", BRUNO)
    assert len(front.fake.sent_to(LUCIA)) == 1
    assert [message.text for message in (await front.replies(4))[1:]] == parts


@pytest.mark.parametrize(
    ("code", "state", "reason"),
    [
        (131026, "failed", "undelivered"),
        (131047, "failed", "window_closed"),
        (131016, "delivered", None),
    ],
)
@pytest.mark.parametrize("told", ["refuse", "fail_later"])
async def test_an_error_has_the_same_result_in_a_response_or_a_receipt(
    front, told, code, state, reason
):
    getattr(front.fake, told)(code)
    await front.write("hola")
    await front.delivery_becomes(state)
    assert (await front.conversation())["reason"] == reason


async def test_buttons_that_fail_in_a_receipt_go_again_as_numbered_text(open_front):
    front = await open_front(provider=FakeTwilio)
    front.fake.multiline_variables = False
    await front.write("salsa el martes")
    await front.delivery_becomes("delivered")
    failed, numbered = front.fake.sent
    assert (failed.kind, failed.error, numbered.kind) == ("buttons", 63013, "text")
    assert numbered.text.startswith(f"{failed.text}\n\n1. {failed.options[0][1]}")
    assert (await front.conversation())["reason"] is None
    await front.say("1")
    assert await front.bookings() == [("salsa", "2027-03-02T19:00")]


async def test_numbered_text_that_fails_too_goes_to_staff(open_front):
    front = await open_front(provider=FakeTwilio)
    front.fake.fail_later(63013, times=math.inf)
    await front.write("salsa el martes")
    await front.delivery_becomes("failed")
    assert [message.kind for message in front.fake.sent] == ["buttons", "text"]
    assert (await front.conversation())["reason"] == "undelivered"


@pytest.mark.parametrize(
    ("provider", "code", "opted_out"),
    [(FakeMeta, 131050, False), (FakeTwilio, 63050, False), (FakeTwilio, 21610, True)],
)
async def test_stopping_marketing_is_not_stopping_everything(open_front, provider, code, opted_out):
    front = await open_front(provider=provider)
    front.fake.fail_later(code)
    await front.write("hola")
    await front.delivery_becomes("failed")
    assert [contact["opted_out"] for contact in await front.items("contacts")] == [opted_out]


async def test_receipts_only_move_forward(front):
    front.fake.receipts = ()
    reply = await front.say("hola")
    for status, code in (("read", None), ("delivered", None), ("failed", 131016), ("sent", None)):
        await front.post(front.fake.status(reply, status, code))
    await front.settle()
    await front.delivery_becomes("read")


@both_providers
async def test_a_receipt_may_beat_the_response(open_front, provider):
    front = await open_front(provider=provider)
    front.fake.receipts_first()
    await front.say("hola")
    await front.settle()
    await front.delivery_becomes("delivered")


async def test_sends_keep_to_the_rate(open_front):
    front = await open_front(SEND_PER_SECOND=10)
    await asyncio.gather(*(front.write("hola", f"+5730055502{n:02}") for n in range(8)))
    await eventually(lambda: len(front.fake.sent) == 8)
    assert sum(b.at - a.at for a, b in pairwise(front.fake.sent)) > 0.5


async def test_a_staff_reply_repeated_with_its_key_is_sent_once(front):
    await front.say("hola")
    for _ in range(2):
        await front.http.post(
            "/api/conversations/1/reply", json={"text": "Voy"}, headers={"Idempotency-Key": "a1"}
        )
    await front.settle()
    assert [message.text for message in front.fake.sent[1:]] == ["Voy"]
