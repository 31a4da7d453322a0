"""Other tests are worth only as much as the fakes' strictness and scripts."""

import asyncio
from datetime import UTC, datetime, timedelta
from queue import Queue

import aiohttp
import pytest
from aiohttp import web

from atiende.domain.messages import Address, Reply
from tests.channels.wiring import (
    HELLO,
    LUCIA,
    LUCIA_PHONE,
    PUBLIC_URL,
    channel_for,
    failure_of,
    webhook_for,
)
from tests.fakes import FakeMeta, FakeTwilio, Request
from tests.fakes.server import Server


class Desk(Server):
    """The least of a product: it opens webhooks and queues their events."""

    def __init__(self, receive):
        super().__init__()
        self.receive, self.events, self.failures = receive, Queue(), 0

    def routes(self):
        return [web.post("/{provider}/whatsapp", self._webhook)]

    async def _webhook(self, request):
        if self.failures:
            self.failures -= 1
            return web.Response(status=503)
        headers = {name.lower(): value for name, value in request.headers.items()}
        for event in self.receive(Request(request.raw_path, headers, await request.read())):
            self.events.put(event)
        return web.Response()

    def next(self):
        return self.events.get(timeout=5)


@pytest.fixture(params=["meta", "relay", "twilio"])
def fake(request):
    with (
        FakeTwilio() if request.param == "twilio" else FakeMeta(relay=request.param == "relay") as f
    ):
        f.public_url = PUBLIC_URL
        f.open_window(LUCIA_PHONE)
        yield f


@pytest.fixture
def desk(fake):
    with Desk(webhook_for(fake)) as desk:
        fake.webhook_url = desk.url
        yield desk


@pytest.fixture
async def channel(fake):
    async with aiohttp.ClientSession() as http:
        yield channel_for(fake, http)


async def test_a_webhook_is_posted_from_sync_or_async_code(fake, desk):
    request = fake.tap(LUCIA_PHONE, "ok:91", "Confirmar")
    assert (fake.post(request), await fake.async_post(request)) == (200, 200)
    assert [desk.next().tap, desk.next().tap] == ["ok:91"] * 2


async def test_receipts_follow_a_dropped_send_and_outlast_a_failure(fake, desk, channel):
    fake.drop()
    desk.failures = 1
    await failure_of(channel)

    receipts = [desk.next(), desk.next()]
    assert [(r.status, r.tag) for r in receipts] == [("sent", "out:1"), ("delivered", "out:1")]


async def test_receipts_can_beat_the_response(fake, desk, channel):
    fake.receipts_first()
    await channel.send(LUCIA, HELLO, "out:1")
    assert desk.events.qsize() == 2


async def test_receipts_can_wait_to_be_asked_for(fake, desk, channel):
    fake.receipts = ()
    await channel.send(LUCIA, HELLO, "out:1")
    fake.receipt(fake.wait_for(LUCIA_PHONE)[0], "read")
    assert desk.next().status == "read"


async def test_a_send_outside_the_window_is_accepted_and_then_fails(fake, desk, channel):
    fake.open_window("+573005550199", datetime.now(UTC) - timedelta(hours=25))
    await channel.send(Address("+573005550199"), HELLO, "out:1")
    assert desk.next().failure.trouble == "window"


async def test_a_fault_meets_only_the_sends_that_it_matches(fake, channel):
    fake.throttle(to="+573005550199")
    fake.throttle(text="Adiós")
    fake.delay(0.2, to=LUCIA_PHONE, text="Hola")

    await asyncio.gather(*(channel.send(LUCIA, HELLO, tag) for tag in ("a", "b")))

    assert [message.tag for message in fake.sent] == [m.tag for m in reversed(fake.attempts)]


@pytest.mark.parametrize("text", ["", "💃" * 2049], ids=["empty", "too long"])
async def test_a_body_outside_the_limits_is_refused(fake, channel, text):
    assert (await failure_of(channel, Reply(text))).trouble == "rejected"
    assert fake.rejected
