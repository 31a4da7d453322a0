"""The main job, through a real `atiende serve`."""

import json
from contextlib import ExitStack
from datetime import datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from tests.fakes import FakeMeta, FakeModel, FakeTwilio
from tests.support.process import Served
from tests.support.talk import BRUNO, LUCIA, reading

PROVIDERS = {"meta": FakeMeta, "relay": partial(FakeMeta, relay=True), "twilio": FakeTwilio}
# Open every day, so that the test passes whenever it runs.
SALON = """
name: Salón Alba
timezone: America/Bogota
hours: {mon-sun: ["09:00-18:00"]}
services:
  cut: {name: Corte, minutes: 30, price: 30000}
"""
DAY = datetime.now(ZoneInfo("America/Bogota")).date() + timedelta(days=5)
ON_THE_DAY = f"el {DAY.day}/{DAY.month}"
# Words that the local reader cannot account for, and what a model makes of them.
ROUNDABOUT = {
    f"parezco un espantapájaros, {ON_THE_DAY} a las 10 am me cuadraría": {
        "intent": "book",
        "when": [f"{ON_THE_DAY} a las 10 am"],
    },
    "se me atravesó un chicharrón, rodémoslo a las 3 pm": {
        "intent": "reschedule",
        "when": ["a las 3 pm"],
    },
    "mi suegra me trasquiló, bórrame del cuaderno": {"intent": "cancel"},
}
PLAIN = [
    f"quiero un corte {ON_THE_DAY} a las 10 am",
    "cambia mi cita a las 3 pm",
    "cancela mi cita",
]


class Customer:
    def __init__(self, fake, phone):
        self.fake, self.phone, self.count = fake, phone, 0

    def send(self, request):
        assert self.fake.post(request) == 200
        self.count += 1
        self.reply = self.fake.wait_for(self.phone, self.count, timeout=20)[-1]

    def say(self, text):
        self.send(self.fake.text(self.phone, text, name="Lucía"))

    def tap(self, position):
        style = "list" if self.reply.kind == "list" else "button"
        self.send(self.fake.tap(self.phone, *self.reply.options[position], style=style))


def serve(stack, tmp_path, fake, **env):
    (tmp_path / "business.yaml").write_text(SALON, "utf-8")
    served = stack.enter_context(Served(tmp_path, ".", fake.env | {"BURST_SECONDS": "0"} | env))
    fake.webhook_url = served.url
    return served


@pytest.mark.parametrize("with_model", [False, True], ids=["no model", "model"])
@pytest.mark.parametrize("provider", PROVIDERS)
def test_books_moves_and_cancels_by_text_and_by_button(tmp_path, provider, with_model):
    with ExitStack() as stack:
        fake, model = stack.enter_context(PROVIDERS[provider]()), stack.enter_context(FakeModel())
        model.answer = lambda body: reading(
            ROUNDABOUT[json.loads(body["messages"][-1]["content"])["new_messages"]]
        )
        served = serve(stack, tmp_path, fake, **(model.env if with_model else {}))
        book, move, cancel = ROUNDABOUT if with_model else PLAIN

        def booked(customer):
            found = served.items("bookings", status="confirmed")
            return [
                booking["start"][:16] for booking in found if booking["phone"] == customer.phone
            ]

        typist = Customer(fake, LUCIA)
        for request, result in ((book, [f"{DAY}T10:00"]), (move, [f"{DAY}T15:00"]), (cancel, [])):
            before = booked(typist)
            typist.say(request)
            assert booked(typist) == before
            typist.say("sí")
            assert booked(typist) == result

        tapper = Customer(fake, BRUNO)
        tapper.say("hola")
        tapper.tap(0)  # book
        assert len(tapper.reply.options) == 3
        tapper.say(ON_THE_DAY)
        assert tapper.reply.kind == "list"
        tapper.tap(0)
        assert booked(tapper) == [f"{DAY}T09:00"]
        for request, result in ((move, [f"{DAY}T15:00"]), (cancel, [])):
            tapper.say(request)
            tapper.tap(0)
            assert booked(tapper) == result

        assert served.stop() == 0
        assert len(fake.sent) == typist.count + tapper.count
        assert len(model.requests) == (5 if with_model else 0)
        assert fake.rejected == model.rejected == []
        log = served.log.read_text()
        secrets = [value for name, value in fake.env.items() if "TOKEN" in name or "SECRET" in name]
        for private in (
            LUCIA[3:],
            "Lucía",
            "Luc\\u00eda",
            "corte",
            "suegra",
            model.api_key,
            *secrets,
        ):
            assert private not in log


def test_a_message_acknowledged_just_before_a_kill_is_answered_once(tmp_path):
    with ExitStack() as stack:
        fake = stack.enter_context(FakeMeta())
        served = serve(stack, tmp_path, fake, BURST_SECONDS="2")
        assert fake.post(fake.text(LUCIA, "hola")) == 200
        served.kill()
        assert fake.sent == []
        served.start()
        fake.wait_for(LUCIA, timeout=15)
        served.stop()
        assert len(fake.sent) == 1


def test_twilio_messages_missed_while_down_are_fetched(tmp_path):
    with ExitStack() as stack:
        fake = stack.enter_context(FakeTwilio())
        served = serve(stack, tmp_path, fake)
        Customer(fake, BRUNO).say("hola")
        served.stop()
        fake.lose(fake.text(LUCIA, PLAIN[0]))
        served.start()
        assert "10:00" in fake.wait_for(LUCIA, timeout=15)[0].text
        served.stop()
        assert len(fake.sent) == 2
        assert f"{served.url}/twilio/whatsapp#rc=" in served.log.read_text()
