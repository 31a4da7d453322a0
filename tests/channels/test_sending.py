import asyncio

import pytest

from atiende.channels.text import width
from atiende.domain.channel import Receipt
from atiende.domain.messages import Address, Option, Reply
from tests.channels.wiring import (
    HELLO,
    LUCIA,
    LUCIA_PHONE,
    QUESTION,
    YES_NO,
    channel_for,
    failure_of,
    on,
    slots,
)


async def test_text_arrives_intact_with_its_tag(fake, channel):
    sent = await channel.send(LUCIA, Reply("¿Mañana? 💃 a+b & c=d\n{{1}}"), "out:42:1")

    [message] = fake.sent
    assert (message.id, message.to, message.tag) == (sent.provider_id, LUCIA_PHONE, "out:42:1")
    assert message.text == "¿Mañana? 💃 a+b & c=d\n{{1}}"


@pytest.mark.parametrize(
    ("address", "to"),
    [
        (Address(user_id="CO.7001"), "CO.7001"),
        (Address("+5215555500142", "MX.7001"), "+5215555500142"),
    ],
)
async def test_a_customer_is_addressed_by_phone_as_given_or_else_by_user_id(
    fake, channel, address, to
):
    await channel.send(address, HELLO, "out:1")
    assert fake.sent[0].to == to


@pytest.mark.parametrize(
    ("options", "kind"),
    [
        (slots(1), "buttons"),
        (slots(3), "buttons"),
        ((Option("a", "x" * 20),), "buttons"),
        (slots(4), "list"),
        (slots(10), "list"),
        ((Option("a", "x" * 21),), "list"),
        ((Option("a", "💃" * 11),), "list"),
        ((Option("a", "Salsa", "Con Laura"), Option("b", "Tango")), "list"),
    ],
)
async def test_few_short_options_are_buttons_and_the_rest_a_list(fake, channel, options, kind):
    await channel.send(LUCIA, Reply("Elige", options), "out:1")

    [message] = fake.sent
    assert (message.kind, message.text) == (kind, "Elige")
    assert message.options == [(option.id, option.title) for option in options]


@pytest.mark.parametrize(
    "title", ["Salsa", "x" * 20, "Clase privada de salsa caleña", "💃" * 30, ""]
)
@pytest.mark.parametrize("count", [3, 10])
async def test_titles_are_clipped_and_kept_distinct(fake, channel, title, count):
    options = tuple(Option(f"o{n}", title) for n in range(count))
    await channel.send(LUCIA, Reply("Elige", options, menu="Ver todos los horarios libres"), "t")

    ids, titles = zip(*fake.sent[0].options, strict=True)
    assert ids == tuple(option.id for option in options)
    assert len(set(titles)) == count


@pytest.mark.parametrize(
    ("fake", "length", "limit"), [("twilio", 1900, 1600), ("meta", 4500, 4096)], indirect=["fake"]
)
async def test_a_reply_longer_than_the_channel_allows(fake, channel, length, limit):
    line = "💃 Bachata intermedia, sábados: $ 45.000 o R$ 1.250,50 https://desk.example/p?a=1"
    lines = [line] * (length // len(line) + 1)

    for part in channel.split(Reply("\n".join(lines))):
        await channel.send(LUCIA, part, "out:1")

    assert len(fake.sent) == 2
    assert all(width(message.text) <= limit for message in fake.sent)
    assert "\n".join(message.text for message in fake.sent).splitlines() == lines


@pytest.mark.parametrize("options", [YES_NO, slots(10)], ids=["buttons", "list"])
@pytest.mark.parametrize("words", [0, 150, 300, 700, 1500])
async def test_every_part_is_accepted_and_the_last_holds_the_options(fake, channel, options, words):
    for part in channel.split(Reply("mañana " * words, options)):
        await channel.send(LUCIA, part, "out:1")

    *earlier, last = fake.sent
    assert not any(message.options for message in earlier)
    assert len(last.options) == len(options)
    assert sum(message.text.count("mañana") for message in fake.sent) == words


async def test_a_typical_reply_with_options_is_one_message(channel):
    options = tuple(Option(f"o{n}", f"{n}" * 24, "d" * 72) for n in range(10))
    reply = Reply("\n".join(["Salsa el martes a las 19:00 con Laura, $ 45.000"] * 8), options)
    assert channel.split(reply) == [reply]


async def test_a_refused_connection_is_safe_to_retry(fake, channel):
    await channel.send(LUCIA, HELLO, "out:1")  # leaves a kept-alive connection to go stale
    await asyncio.to_thread(fake.stop)

    assert (await failure_of(channel)).trouble == "retry"

    fake.resume()
    await channel.send(LUCIA, HELLO, "out:2")
    assert [message.tag for message in fake.sent] == ["out:1", "out:2"]


async def test_a_connection_closed_while_idle_costs_no_failure(fake, channel):
    await channel.send(LUCIA, HELLO, "out:1")
    await asyncio.to_thread(fake.stop)
    fake.resume()

    await channel.send(LUCIA, HELLO, "out:2")

    assert len(fake.sent) == 2


@pytest.mark.parametrize("reply", [HELLO, QUESTION], ids=["text", "buttons"])
@pytest.mark.parametrize("fault", ["hang", "drop"])
async def test_an_unanswered_send_is_unknown_and_not_repeated(fake, http, receive, fault, reply):
    channel = channel_for(fake, http, timeout=0.5 if fault == "hang" else 10)
    getattr(fake, fault)()

    assert (await failure_of(channel, reply)).trouble == "unknown"

    [message] = fake.attempts
    receipt = Receipt(message.id, "sent", "out:1", billed=channel.name == "twilio")
    assert receive(fake.status(message, "sent")) == [receipt]


@pytest.mark.parametrize(
    ("status", "trouble"),
    [
        (200, "unknown"),
        (500, "unknown"),
        (504, "unknown"),
        (429, "throttled"),
        (401, "connection"),
        (400, "rejected"),
    ],
)
async def test_an_answer_without_a_code_is_judged_by_its_status(fake, channel, status, trouble):
    fake.bad_gateway(status)
    assert (await failure_of(channel)).trouble == trouble


CODES = [
    ("meta", 130429, "throttled"),
    ("meta", 131056, "retry"),
    ("meta", 131000, "retry"),
    ("meta", 131047, "window"),
    ("meta", 131050, "rejected"),
    ("meta", 131026, "rejected"),
    ("meta", 999999, "rejected"),
    ("meta", 0, "connection"),
    ("meta", 230, "connection"),
    ("meta", 131042, "connection"),
    ("twilio", 20429, "throttled"),
    ("twilio", 20503, "retry"),
    ("twilio", 63016, "window"),
    ("twilio", 21610, "opted_out"),
    ("twilio", 63050, "rejected"),
    ("twilio", 63015, "rejected"),
    ("twilio", 30008, "rejected"),
    ("twilio", 63007, "connection"),
]


@pytest.mark.parametrize(("fake", "code", "trouble"), CODES, indirect=["fake"])
async def test_a_code_means_the_same_in_a_response_and_a_receipt(
    fake, channel, receive, code, trouble
):
    await channel.send(LUCIA, HELLO, "out:1")
    [receipt] = receive(fake.status(fake.sent[0], "failed", code))
    fake.refuse(code)

    for failure in (receipt.failure, await failure_of(channel)):
        assert failure.trouble == trouble
        assert str(code) in failure.detail
        assert LUCIA_PHONE[1:] not in failure.detail


@on("twilio")
async def test_twilios_internal_error_may_hide_an_accepted_message(fake, channel):
    fake.refuse(20500)
    assert (await failure_of(channel)).trouble == "unknown"


async def test_the_providers_pause_is_passed_on(fake, channel):
    fake.throttle(retry_after=7)
    assert (await failure_of(channel)).retry_after == 7


@pytest.mark.parametrize(
    ("fake", "change"),
    [
        ("meta", {"access_token": "wrong"}),
        ("meta", {"access_token": "two\nlines"}),
        ("meta", {"api_base": "no-scheme"}),
        ("meta", {"phone_number_id": "800000000000009"}),
        ("twilio", {"auth_token": "wrong"}),
        ("twilio", {"sender": "+576015550199"}),
    ],
    indirect=["fake"],
)
async def test_wrong_settings_are_the_connections_trouble(fake, http, change):
    assert (await failure_of(channel_for(fake, http, **change))).trouble == "connection"


async def test_typing_is_shown(fake, channel):
    request = fake.text(LUCIA_PHONE, "hola")
    await channel.show_typing(request.id)
    assert fake.typing == [request.id]


async def test_typing_never_raises(fake, channel):
    await channel.show_typing("no such message")
    fake.stop()
    await channel.show_typing("no such message")


@on("meta")
@pytest.mark.parametrize(
    ("phone", "listed"), [("+5491155500143", "+541155500143"), ("+5215555500142", "+525555500142")]
)
async def test_a_test_number_is_tried_again_with_the_short_form(fake, channel, phone, listed):
    fake.test_list = [listed]
    await channel.send(Address(phone), HELLO, "out:1")
    assert [message.to for message in fake.sent] == [listed]


@on("meta")
@pytest.mark.parametrize(("phone", "tries"), [("+5491155500143", 2), (LUCIA_PHONE, 1)])
async def test_a_customer_off_the_test_list_is_rejected(fake, channel, phone, tries):
    fake.test_list = []
    assert (await failure_of(channel, to=Address(phone))).trouble == "rejected"
    assert len(fake.rejected) == tries


@on("meta")
async def test_the_messaging_account_is_named_when_set(fake, http):
    await channel_for(fake, http, messaging_account_id="77").send(LUCIA, HELLO, "out:1")
    assert fake.sent[0].raw["messaging_account_id"] == "77"


@on("twilio")
@pytest.mark.parametrize("sender", ["whatsapp:+576015550100", "WhatsApp: +57 601 555-0100 "])
async def test_our_number_may_be_typed_loosely(fake, http, sender):
    await channel_for(fake, http, sender=sender).send(LUCIA, HELLO, "out:1")
    assert fake.sent[0].raw["From"] == "whatsapp:+576015550100"
