import asyncio
from dataclasses import replace

import pytest

from atiende.channels.templates import drafts
from atiende.domain.messages import Address, Option, Reply, Template
from atiende.language.templates import BUTTONS, button_titles, filled
from tests.channels.wiring import HELLO, LUCIA, LUCIA_PHONE, channel_for, failure_of, on

STRANGER = Address("+573005550199")  # has never written, so the window is closed
VALUES = {"business": "Ritmo", "service": "Salsa\n1", "when": "martes, 18:00", "until": "15:30"}


def notice(kind="reminder", language="es"):
    text, template = filled(kind, language, **VALUES)
    titles = zip(BUTTONS[kind], button_titles(kind, language), strict=True)
    options = tuple(Option(f"{button}:91", title) for button, title in titles)
    return Reply(text, options, language=language, template=template)


@pytest.mark.parametrize("language", ["es", "pt", "en"])
async def test_each_template_says_what_its_reply_says_through_a_closed_window(
    fake, channel, language
):
    fake.approve_templates()
    replies = [notice(kind, language) for kind in BUTTONS]
    for reply in replies:
        await channel.send(STRANGER, reply, "out:1")
    assert [(m.template, m.text, m.options, m.error) for m in fake.sent] == [
        (r.template.name, r.text, [(o.id, o.title) for o in r.options], None) for r in replies
    ]


async def test_a_template_does_not_open_the_window(fake, channel):
    fake.approve_templates()
    await channel.send(STRANGER, notice(), "out:1")
    await channel.send(STRANGER, HELLO, "out:2")
    assert fake.sent[1].error == fake.WINDOW_CLOSED


async def test_a_tap_on_a_template_brings_the_option_back(fake, channel, receive):
    fake.approve_templates()
    await channel.send(LUCIA, notice(), "out:1")
    [tap] = receive(fake.tap(LUCIA_PHONE, *fake.sent[0].options[2], style="template"))
    assert (tap.kind, tap.tap, tap.text) == ("tap", "cancel:91", "Cancelar")


@pytest.mark.parametrize("status", [None, "pending", "rejected", "paused"])
async def test_a_template_that_is_not_approved_says_what_to_run(fake, channel, status):
    if status:
        fake.approve_templates()
        fake.review_template(notice().template.name, "es", status)
    failure = await failure_of(channel, notice())
    assert (failure.trouble, "atiende templates" in failure.detail) == ("rejected", True)
    assert not fake.sent


async def test_an_approval_takes_effect_without_a_restart(fake, channel):
    await failure_of(channel, notice())
    fake.approve_templates()
    await asyncio.gather(*(channel.send(LUCIA, notice(), f"out:{n}") for n in range(20)))
    assert len(fake.sent) == 20


@pytest.mark.parametrize("values", [("a", "b"), ("a", "b", "c", "d"), ("a", "b\nc", "d")])
async def test_values_that_do_not_fit_are_never_sent(fake, channel, values):
    fake.approve_templates()
    reply = replace(notice(), template=Template(notice().template.name, values))
    assert (await failure_of(channel, reply)).trouble == "rejected"
    assert not fake.sent


@pytest.mark.parametrize("options", [notice().options, ()])
async def test_only_the_last_part_keeps_the_template(channel, options):
    parts = channel.split(replace(notice(), text="Hola. " * 1500, options=options))
    assert [part.template for part in parts] == [None] * (len(parts) - 1) + [notice().template]


async def test_what_is_submitted_can_be_sent_once_approved(fake, channel):
    fake.page_size = 4
    for draft in drafts():
        assert (await channel.templates.submit(draft)).status == "pending"
    fake.review_template(notice().template.name, "pt_BR", "approved")
    await channel.send(STRANGER, notice(language="pt"), "out:1")
    assert fake.sent[0].text == notice(language="pt").text
    assert len(await channel.templates.reviews()) == len(drafts())


@on("twilio")
async def test_a_deleted_resource_is_looked_up_again(fake, channel):
    fake.approve_templates()
    await channel.send(LUCIA, notice(), "out:1")
    fake.contents.clear()
    assert "atiende templates" in (await failure_of(channel, notice())).detail
    fake.approve_templates()
    await channel.send(LUCIA, notice(), "out:2")


@on("twilio")
async def test_a_listing_that_fails_is_not_taken_for_a_missing_template(fake, channel, http):
    locked_out = channel_for(fake, http, auth_token="stale")
    assert (await failure_of(locked_out, notice())).trouble == "connection"
    fake.stop()
    assert (await failure_of(channel, notice())).trouble == "retry"
