"""Whether a real `atiende serve` grows, as ever new customers book, move, cancel and ask."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import linear_regression
from tempfile import TemporaryDirectory

import psutil

from bench.webhook import BUSINESS, converse, phone_of, script
from tests.fakes import FakeMeta, FakeModel
from tests.support.process import Served

AT_ONCE = 10
READINGS = 20
FACT = "El parqueadero es gratuito."
TURNS_EACH = len(script(0)) + 1


def visit(fake, number):
    converse(fake, number)
    assert fake.post(fake.text(phone_of(number), "¿tienen parqueadero?")) == 200
    assert fake.wait_for(phone_of(number), TURNS_EACH, timeout=30)[-1].text == FACT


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
