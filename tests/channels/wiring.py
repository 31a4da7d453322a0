"""Adapters pointed at fakes, and the values that most tests share."""

import pytest

from atiende.channels.meta import MetaChannel, MetaWebhook, RelayWebhook
from atiende.channels.twilio import TwilioChannel, TwilioWebhook
from atiende.domain.channel import Delivery, SendFailed
from atiende.domain.messages import Address, Option, Reply
from tests.fakes import FakeTwilio

PUBLIC_URL = "https://desk.example"
LUCIA_PHONE = "+573005550142"
LUCIA = Address(LUCIA_PHONE)
HELLO = Reply("Hola")
YES_NO = (Option("ok:91", "Confirmar"), Option("move:91", "Cambiar"))
QUESTION = Reply("¿Confirmas?", YES_NO, language="es")


def on(*providers):
    return pytest.mark.parametrize("fake", providers, indirect=True)


def slots(count):
    return tuple(Option(f"slot:{n}", f"Mar {8 + n}:00") for n in range(count))


def channel_for(fake, http, **changes):
    if isinstance(fake, FakeTwilio):
        return TwilioChannel(http, **_twilio_settings(fake) | {"api_base": fake.url} | changes)
    settings = {
        "access_token": fake.access_token,
        "phone_number_id": fake.phone_number_id,
        "business_account_id": fake.account_id,
        "api_base": fake.url,
        "api_version": "v26.0",
    }
    return MetaChannel(http, **settings | changes)


def webhook_for(fake, **changes):
    if isinstance(fake, FakeTwilio):
        webhook = TwilioWebhook(**_twilio_settings(fake) | changes)
    elif fake.relay:
        settings = {"signing_key": fake.signing_key, "clock": fake.clock}
        webhook = RelayWebhook(phone_number_id=fake.phone_number_id, **settings | changes)
    else:
        settings = {"app_secret": fake.app_secret, "verify_token": fake.verify_token}
        webhook = MetaWebhook(phone_number_id=fake.phone_number_id, **settings | changes)
    return lambda request: webhook.open(Delivery(request.body, request.headers, request.path))


async def failure_of(channel, reply=HELLO, to=LUCIA):
    with pytest.raises(SendFailed) as raised:
        await channel.send(to, reply, "out:1")
    return raised.value.failure


def _twilio_settings(fake):
    return {
        "account_sid": fake.account_sid,
        "auth_token": fake.auth_token,
        "sender": fake.number,
        "public_url": PUBLIC_URL,
    }
