"""CPU per turn and reply time, for a real `atiende serve` over signed Meta webhooks.

Run it with `python -m bench.webhook`. It reads the server's CPU time through psutil.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from zoneinfo import ZoneInfo

import psutil

from tests.fakes import FakeMeta
from tests.support.process import Served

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


def phone_of(number):
    return f"+57300{number:07}"


def converse(fake, number):
    phone, waits, reply = phone_of(number), [], None
    for count, text in enumerate(script(number), 1):
        request = fake.text(phone, text) if text else fake.tap(phone, *reply.options[0])
        start = perf_counter()
        assert fake.post(request) == 200
        reply = fake.wait_for(phone, count, timeout=30)[-1]
        waits.append(reply.at - start)
    assert "cancelé" in reply.text, reply.text
    return waits


def measure(label, customers, at_once, burst, receipts=()):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        (folder / "business.yaml").write_text(BUSINESS, "utf-8")
        fake = stack.enter_context(FakeMeta())
        env = fake.env | {"BURST_SECONDS": str(burst), "SEND_PER_SECOND": "1000"}
        served = stack.enter_context(Served(folder, ".", env))
        fake.webhook_url, fake.receipts = served.url, receipts
        pool = stack.enter_context(ThreadPoolExecutor(at_once))

        def run(numbers):
            return [
                wait for waits in pool.map(lambda n: converse(fake, n), numbers) for wait in waits
            ]

        run(range(customers, customers + at_once))  # warm up
        server = psutil.Process(served.process.pid)
        before = sum(server.cpu_times()[:2])
        waits = [wait * 1000 for wait in run(range(customers))]
        sleep(0.2)  # the last receipts
        cpu = (sum(server.cpu_times()[:2]) - before) * 1000 / len(waits)
    figures = (cpu, median(waits), mean(waits), quantiles(waits, n=20)[-1])
    print(f"{label:40}{len(waits):6}", *(f"{figure:9.1f}" for figure in figures), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--customers", type=int, default=100)
    customers = parser.parse_args().customers
    print(
        f"{'Milliseconds':40}{'turns':>6}",
        *(f"{h:>9}" for h in ("CPU/turn", "median", "mean", "p95")),
    )
    measure("one at a time, no burst wait", customers, 1, 0)
    measure("10 at once, no burst wait", customers, 10, 0)
    measure(
        "10 at once, with three receipts a reply", customers, 10, 0, ("sent", "delivered", "read")
    )
    measure("25 at once, default burst wait", customers // 2, 25, 4)
