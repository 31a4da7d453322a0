import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from atiende.domain.messages import Address, Incoming
from atiende.language.reader import Reader
from atiende.runtime.burst import quiet_at
from tests.support.talk import LUCIA, business_named

START = datetime(2027, 3, 1, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("messages", "longest", "quiet"),
    [
        ([(0, "tap", "Sí")], 4, 0),
        ([(0, "text", "quiero una privada el jueves")], 4, 0.6),
        ([(0, "text", "hola")], 4, 4),
        ([(0, "text", "quiero una")], 4, 4),
        ([(0, "text", "salsa"), (0.5, "text", "el jueves")], 4, 4.5),
        ([(0, "text", "hola"), (1, "tap", "Reservar")], 4, 1),
        ([(second, "text", "y") for second in range(0, 12, 3)], 4, 12),
        ([(0, "text", "hola")], 0, 0),
    ],
)
def test_the_wait_adapts(messages, longest, quiet):
    burst = [Incoming("id", Address(LUCIA), None, kind, text) for _, kind, text in messages]
    arrivals = [START + timedelta(seconds=second) for second, _, _ in messages]
    reader = Reader(business_named("studio"))
    assert quiet_at(burst, arrivals, reader, longest) == START + timedelta(seconds=quiet)


@pytest.mark.parametrize(
    "fragments",
    [["hola", "una privada", "el jueves a las 5"], ["quiero una privada", "el jueves", "a las 5"]],
)
async def test_three_quick_fragments_get_one_reply(open_front, fragments):
    front = await open_front(BURST_SECONDS=1)
    for fragment in fragments:
        await front.write(fragment)
        await asyncio.sleep(0.1)
    await front.settle()
    [reply] = front.fake.sent
    assert "jueves 4 de marzo, 5:00 pm" in reply.text
    assert front.fake.typing


async def test_a_tap_ends_the_wait(open_front):
    front = await open_front(BURST_SECONDS=60)
    await front.write("hola")
    await asyncio.sleep(0.2)
    assert "Salsa" in str((await front.tap(("menu:book", "Reservar"))).options)
