"""Times backup, restore, move and retention over the database that `bench.console` fills.

Run it with `python -m bench.backups`. It needs Linux, and starts a throw-away PostgreSQL.
"""

import argparse
import asyncio
import os
import subprocess
from contextlib import closing
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from atiende.runtime.retention import apply_retention
from atiende.store import tallies
from atiende.store.database import Database, Store
from bench.console import NOW, fill
from tests.support import postgres
from tests.support.process import ATIENDE
from tests.support.talk import settings_from


def command(label, url, *arguments):
    started = perf_counter()
    process = subprocess.Popen([*ATIENDE, *arguments], env=os.environ | {"DATABASE_URL": url})
    peak = 0
    while process.poll() is None:
        status = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2]
        peak = int(status.split()[0]) if status else peak
        sleep(0.05)
    assert process.returncode == 0
    print(f"== {label}: {perf_counter() - started:.1f} s, {peak / 1024:.0f} MB", flush=True)


async def retain(label, url, days):
    """Meanwhile a small write every 10 ms shows how long the desk's own would wait."""
    with closing(Database(url)) as database:
        store, waits, started = Store(database, "main", lambda: NOW), [], perf_counter()
        settings = settings_from({"MESSAGE_RETENTION_DAYS": days})
        running = asyncio.create_task(apply_retention(store, settings))
        while len(waits) < 2 or not running.done():
            asked = perf_counter()
            await store.write(tallies.add, {"billed": 1})
            waits.append((perf_counter() - asked) * 1000)
            await asyncio.sleep(0.01)
        await running
    cuts = quantiles(waits, n=100, method="inclusive")
    print(
        f"== {label}: {perf_counter() - started:.1f} s; a write took {cuts[49]:.0f} ms, "
        f"{cuts[98]:.0f} at p99 and {max(waits):.0f} at worst",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=100_000)
    options = parser.parse_args()
    with TemporaryDirectory() as folder, postgres.running() as server:
        first, second = (f"sqlite:///{folder}/{name}.db" for name in ("first", "second"))
        moved, restored = server.new_database(), server.new_database()
        with closing(Database(first)) as database:
            database.migrate()
            database.write(lambda connection: fill(connection, options.conversations))
        command("backup of SQLite", first, "backup", f"{folder}/a.db")
        command("restore to SQLite", second, "restore", f"{folder}/a.db")
        command("move", first, "move", moved)
        command("backup of PostgreSQL", moved, "backup", f"{folder}/b.db")
        command("restore to PostgreSQL", restored, "restore", f"{folder}/b.db")
        for name, url in (("SQLite", second), ("PostgreSQL", moved)):
            asyncio.run(retain(f"retention on {name}, the oldest tenth", url, 657))
            asyncio.run(retain(f"retention on {name}, one more day", url, 656))
            asyncio.run(retain(f"retention on {name}, nothing to do", url, 656))


if __name__ == "__main__":
    main()
