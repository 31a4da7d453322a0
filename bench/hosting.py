"""What a hosted business costs a process, and the database, on PostgreSQL and Redis.

python -m bench.hosting [--businesses N]
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil
import psycopg

from atiende.business.folder import EXAMPLES
from atiende.runtime.setup.folder import paths_in
from tests.fakes import FakeMeta, FakeModel
from tests.hosting.support import ADMIN, AGENCY
from tests.support import postgres, redis
from tests.support.process import Served

STUDIO = EXAMPLES["studio"]
FILES = {path: (STUDIO / path).read_text("utf-8") for path in paths_in(STUDIO)}
SCRIPT = ["hola", "¿cuánto vale la privada?", "quiero una privada", "¿dónde quedan?", "gracias"]


def cpu_seconds(*processes):
    return sum(sum(process.cpu_times()[:4]) for process in processes)


def idle_share(process):
    before = cpu_seconds(process)
    sleep(20)
    return (cpu_seconds(process) - before) / 20


def add(served, number, settings):
    started = perf_counter()
    body = {"id": f"b{number}", "files": FILES, "settings": settings}
    served.http.post("/api/businesses", json=body, headers=ADMIN, timeout=60).raise_for_status()
    return perf_counter() - started


def wait_until_open(served, count):
    while f'businesses{{state="open"}} {count}.0' not in served.http.get("/metrics").text:
        sleep(0.25)


def converse(fake, phone):
    for count, text in enumerate(SCRIPT, 1):
        assert fake.post(fake.text(phone, text)) == 200
        fake.wait_for(phone, count, timeout=60)


def turns(fake, served, url):
    """Milliseconds of the server's CPU and of PostgreSQL's, and bytes stored, for each turn."""
    phones = [f"+57300{number:07}" for number in range(310)]
    with psycopg.connect(url, autocommit=True) as link, ThreadPoolExecutor(10) as pool:
        server = psutil.Process(served.process.pid)
        postmaster = psutil.Process(link.info.backend_pid).parent()

        def totals():
            [size] = link.execute("SELECT pg_database_size(current_database())").fetchone()
            database = cpu_seconds(postmaster, *postmaster.children())
            return cpu_seconds(server) * 1000, database * 1000, size

        list(pool.map(lambda phone: converse(fake, phone), phones[:10]))
        before = totals()
        list(pool.map(lambda phone: converse(fake, phone), phones[10:]))
        return [(b - a) / (300 * len(SCRIPT)) for a, b in zip(before, totals(), strict=True)]


def main(count):
    with ExitStack() as stack:
        url = stack.enter_context(postgres.running()).new_database()
        fake, model = stack.enter_context(FakeMeta()), stack.enter_context(FakeModel())
        env = AGENCY | model.env | {"BURST_SECONDS": "0", "SEND_PER_SECOND": "1000"}
        env |= {"DATABASE_URL": url, "REDIS_URL": stack.enter_context(redis.running()).url}
        served = stack.enter_context(
            Served(Path(stack.enter_context(TemporaryDirectory())), ".", env)
        )
        fake.webhook_url, fake.receipts = served.url, ("sent", "delivered", "read")
        add(served, 0, fake.env)
        process = psutil.Process(served.process.pid)
        alone = process.memory_info().rss, idle_share(process)
        adding = [
            add(served, number, fake.env | {"META_PHONE_NUMBER_ID": str(number)})
            for number in range(1, count)
        ]
        served.stop()
        started = perf_counter()
        served.start()
        ready = perf_counter() - started
        wait_until_open(served, count)
        opened = perf_counter() - started
        process = psutil.Process(served.process.pid)
        many = process.memory_info().rss, idle_share(process)
        server, database, size = turns(fake, served, url)
    figures = {
        "MB with one business": alone[0] / 1e6,
        "MB for each further business": (many[0] - alone[0]) / 1e6 / (count - 1),
        "% of a core when idle, with one": alone[1] * 100,
        f"% of a core when idle, with {count}": many[1] * 100,
        "ms to add one through the API": median(adding) * 1000,
        "s until the server answers": ready,
        f"s until all {count} are open": opened,
        "ms of the server's CPU a turn, with three receipts": server,
        "ms of PostgreSQL's CPU a turn": database,
        "bytes stored a turn": size,
    }
    for name, figure in figures.items():
        print(f"{figure:9.1f}  {name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--businesses", type=int, default=300)
    main(parser.parse_args().businesses)
