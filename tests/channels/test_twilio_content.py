import asyncio
import json
from dataclasses import replace

import pytest

from atiende.domain.messages import Option, Reply
from tests.channels.wiring import LUCIA, QUESTION, channel_for, failure_of, on, slots

pytestmark = on("twilio")
NUMBERED = "\n\n1. Confirmar\n2. Cambiar"


async def test_a_shape_is_made_once_however_many_ask(fake, channel):
    await asyncio.gather(*(channel.send(LUCIA, QUESTION, f"out:{n}") for n in range(20)))

    assert len(fake.contents) == 1
    assert [message.kind for message in fake.sent] == ["buttons"] * 20


async def test_shapes_are_found_again_after_a_restart(fake, http):
    fake.page_size = 2
    for sizes in ([1, 2, 3, 4, 5], [5, 4, 3, 2, 1]):
        channel = channel_for(fake, http)
        for size in sizes:
            await channel.send(LUCIA, Reply("Elige", slots(size)), "out:1")

    assert len(fake.contents) == 5
    assert all(message.options for message in fake.sent)


async def test_a_resource_stores_nothing_of_the_reply(fake, channel):
    await channel.send(LUCIA, QUESTION, "out:1")
    assert "Confirm" not in json.dumps(fake.contents)


async def test_without_content_options_are_numbered_and_twilio_is_not_pestered(fake, channel):
    fake.content_enabled = False
    for _ in range(3):
        await channel.send(LUCIA, QUESTION, "out:1")

    assert [message.text for message in fake.sent] == [QUESTION.text + NUMBERED] * 3
    assert len(fake.rejected) == 1


async def test_a_refused_variable_falls_back_within_the_same_send(fake, channel):
    fake.variable_limit = 255
    reply = replace(QUESTION, text="Salsa el martes a las 19:00.\n" * 12 + "¿Confirmas?")

    await channel.send(LUCIA, reply, "out:1")
    await channel.send(LUCIA, QUESTION, "out:2")

    long, short = fake.sent
    assert (long.text, long.tag) == (reply.text + NUMBERED, "out:1")
    assert short.kind == "buttons"


async def test_a_deleted_resource_is_made_again(fake, channel):
    await channel.send(LUCIA, QUESTION, "out:1")
    fake.contents.clear()
    await channel.send(LUCIA, QUESTION, "out:2")
    await channel.send(LUCIA, QUESTION, "out:3")

    assert [message.kind for message in fake.sent] == ["buttons", "text", "buttons"]


@pytest.mark.parametrize("code", [20429, 20500, 21211, 63016, 20003, 63050])
async def test_a_failure_that_text_would_not_mend_has_no_fallback(fake, channel, code):
    fake.refuse(code)
    await failure_of(channel, QUESTION)
    assert fake.sent == []


@pytest.mark.parametrize(
    ("numbered", "code", "trouble"),
    [
        (False, 63013, "options"),
        (False, 63021, "options"),
        (False, 30008, "options"),
        (False, 63024, "rejected"),
        (False, 30036, "rejected"),
        (False, 63016, "window"),
        (True, 63013, "rejected"),
    ],
)
async def test_a_late_failure_tells_whether_text_may_mend_it(
    fake, channel, receive, numbered, code, trouble
):
    await channel.send(LUCIA, replace(QUESTION, numbered=numbered), "out:1")
    [receipt] = receive(fake.status(fake.sent[0], "failed", code))
    assert (receipt.tag, receipt.failure.trouble) == ("out:1", trouble)


async def test_a_customers_braces_stay_text(fake, channel):
    await channel.send(LUCIA, replace(QUESTION, text="Hola, {{2}}"), "out:1")
    assert fake.sent[0].text == "Hola, {{2}}" + NUMBERED


async def test_split_leaves_room_for_the_longest_numbered_options(fake, channel):
    fake.content_enabled = False
    options = tuple(Option(f"o{n}", "💃" * 40, "d" * 200) for n in range(10))

    for part in channel.split(Reply("mañana " * 140, options)):
        await channel.send(LUCIA, part, "out:1")

    assert "\n10. 💃" in fake.sent[-1].text
