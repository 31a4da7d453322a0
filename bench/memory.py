"""Whether a real `atiende serve` grows, as ever new customers book, move, cancel and ask."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from statistics import linear_regression
from tempfile import TemporaryDirectory
from time import perf_counter
from zoneinfo import ZoneInfo

import psutil

from tests.fakes import FakeMeta, FakeModel
from tests.support.process import Served

AT_ONCE = 10
READINGS = 20
FACT = "El parqueadero es gratuito."
STAFF = 40
BUSINESS = f"""
name: Salón Alba
timezone: America/Bogota
hours: {{mon-sun: ["08:00-20:00"]}}
resources: {{{", ".join(f"chair{n}: {{name: Silla {n}}}" for n in range(STAFF))}}}
services:
  cut: {{name: Corte, minutes: 30, price: 30000}}
  colour: {{name: Tinte, minutes: 90, price: 120000}}
"""


def script(number):
    """One customer books, looks up, moves and cancels. None is a tap on the first option."""
    day = datetime.now(ZoneInfo("America/Bogota")) + timedelta(days=2 + number % 50)
    return [
        "hola",
        f"quiero un corte el {day.day}/{day.month}",
        None,
        "¿cuándo es mi cita?",
        "mejor cámbiala a las 3 pm",
        "sí",
        "cancela mi cita",
        None,
    ]


TURNS_EACH = len(script(0)) + 1  # and a question for the model


def phone_of(number):
    return f"+57300{number:07}"


def converse(fake, number):
    """Plays the script, and returns the seconds that each reply took."""
    phone, waits, reply = phone_of(number), [], None
    for count, text in enumerate(script(number), 1):
        request = fake.text(phone, text) if text else fake.tap(phone, *reply.options[0])
        started = perf_counter()
        assert fake.post(request) == 200
        reply = fake.wait_for(phone, count, timeout=30)[-1]
        waits.append(reply.at - started)
    assert "cancelé" in reply.text, reply.text
    return waits


def visit(fake, number):
    converse(fake, number)
    phone = phone_of(number)
    assert fake.post(fake.text(phone, "¿tienen parqueadero?")) == 200
    assert fake.wait_for(phone, TURNS_EACH, timeout=30)[-1].text == FACT


def readings(turns):
    """The turns so far, and the server's resident megabytes."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        (folder / "business.yaml").write_text(BUSINESS, "utf-8")
        (folder / "docs").mkdir()
        (folder / "docs/facts.md").write_text(f"# Parqueadero\n\n{FACT}\n", "utf-8")
        fake, model = stack.enter_context(FakeMeta()), stack.enter_context(FakeModel())
        model.answer = lambda body: {"requests": [{"intent": "question", "answer": FACT}]}
        pace = {"BURST_SECONDS": "0", "SEND_PER_SECOND": "1000", "MODEL_DAILY_USD": "1000"}
        served = stack.enter_context(Served(folder, ".", fake.env | model.env | pace))
        fake.webhook_url = served.url
        pool = stack.enter_context(ThreadPoolExecutor(AT_ONCE))
        server = psutil.Process(served.process.pid)
        step = -(-turns // (READINGS * TURNS_EACH))
        for first in range(0, READINGS * step, step):
            list(pool.map(lambda number: visit(fake, number), range(first, first + step)))
            assert len(model.requests) == step
            model.requests.clear()
            yield (first + step) * TURNS_EACH, server.memory_info().rss / 2**20


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=100_000)
    print(f"{'Turns':>8}{'RSS, MB':>10}")
    taken = []
    for turns, megabytes in readings(parser.parse_args().turns):
        print(f"{turns:8,}{megabytes:10.1f}", flush=True)
        taken.append((turns, megabytes))
    slope = linear_regression(*zip(*taken[READINGS // 2 :], strict=True)).slope
    print(f"Over the second half it grew by {slope * 2**20:.0f} bytes a turn.")
