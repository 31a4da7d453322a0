"""Turns a second and reply time on PostgreSQL and Redis, with one worker and with two.

Run it with `python -m bench.workers`. Customers book, look up, move and cancel, with no model.
"""

import argparse
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import chain, count, islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
import psycopg

from bench.compare.processes import CLEAN
from bench.hosting import cpu_seconds
from bench.memory import BUSINESS, converse
from tests.fakes import FakeMeta
from tests.support import postgres, redis
from tests.support.process import Served

PARTS = ("web", "workers", "Postgres", "players")


def play(fake, numbers, at_once):
    with ThreadPoolExecutor(at_once) as pool:
        return [wait * 1000 for wait in chain(*pool.map(partial(converse, fake), numbers))]


def measure(workers, customers, database_url, broker):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        (folder / "business.yaml").write_text(BUSINESS, "utf-8")
        fake, numbers = stack.enter_context(FakeMeta()), count()
        env = fake.env | {"DATABASE_URL": database_url, "REDIS_URL": broker.url}
        env |= {"BURST_SECONDS": "0", "SEND_PER_SECOND": "1000"}
        commands = ["serve --no-workers", *["worker"] * workers]
        served = [stack.enter_context(Served(folder, ".", env, one)) for one in commands]
        fake.webhook_url = served[0].url
        web, *working = (psutil.Process(one.process.pid) for one in served)
        with psycopg.connect(database_url) as link:
            postmaster = psutil.Process(link.info.backend_pid).parent()

        def used():
            parts = [web], working, [postmaster, *postmaster.children()]
            return [*(cpu_seconds(*part) for part in parts), sum(os.times()[:2])]

        play(fake, islice(numbers, 10), 10)  # warm up
        for at_once, many in ((1, customers // 5), (25, customers)):
            before, started = used(), perf_counter()
            waits = play(fake, islice(numbers, many), at_once)
            rate = len(waits) / (perf_counter() - started)
            cpu = [(b - a) * 1000 / len(waits) for a, b in zip(before, used(), strict=True)]
            figures = (rate, median(waits), quantiles(waits, n=20)[-1], *cpu)
            print(f"{workers:8}{at_once:9}", *(f"{one:8.1f}" for one in figures), flush=True)


def main(customers):
    os.environ.update(CLEAN)
    print(f"{'':27}{'reply, ms':>17}{'CPU a turn, ms':>36}")
    print(*(f"{h:>8}" for h in ("workers", "at once", "turns/s", "median", "p95", *PARTS)))
    with postgres.running() as database, redis.running() as broker:
        for workers in (1, 2):
            broker.empty()
            measure(workers, customers, database.new_database(), broker)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--customers", type=int, default=50)
    main(parser.parse_args().customers)
