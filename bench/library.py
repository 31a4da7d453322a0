"""Opening the library, and its turns, with a small business and a large one.

Run it with `python -m bench.library`. Figures are CPU time, with the imports already done.
"""

import asyncio
import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import psutil

from atiende import build_graph, open_desk
from bench.compare.processes import CLEAN
from bench.large import write_business

CUSTOMERS = 30
MONDAY = datetime.fromisoformat("2027-03-01T10:00-05:00")
SCRIPT = {
    "product": "¿cuánto vale el collar rojo para perro?",
    "document": "¿cuál es la política de garantía?",
    "offer": "quiero salsa",
    "booking": "la primera",
}


@asynccontextmanager
async def through_desk(business):
    async with open_desk(business) as desk:

        async def say(text, phone, now):
            await desk.set_clock(now)
            started = process_time()
            result = await desk.say(text, sender=phone)
            return process_time() - started, [type(one).__name__ for one in result.effects]

        yield say


@asynccontextmanager
async def through_graph(business):
    graph, dialogues = build_graph(business), {}

    async def say(text, phone, now):
        state = {"messages": [("user", text)], "dialogue": dialogues.get(phone), "now": str(now)}
        started = process_time()
        state = await graph.ainvoke(state)
        dialogues[phone] = state["dialogue"]
        return process_time() - started, [one["type"] for one in state["effects"]]

    yield say


async def figures(way, business):
    started, taken = process_time(), defaultdict(list)
    async with way(business) as say:
        opening = process_time() - started
        for number in range(CUSTOMERS):
            now = MONDAY + timedelta(weeks=number)  # so that no class fills up
            for kind, text in SCRIPT.items():
                # Questions come from others, since one with no answer changes the next turn.
                phone = f"+5730{int('?' in text)}{5_000_000 + number}"
                seconds, effects = await say(text, phone, now)
                taken[kind].append(seconds)
            assert "Book" in effects, effects
        megabytes = psutil.Process().memory_info().rss / 1e6
    seconds = [opening, taken["product"][0], *map(median, taken.values())]
    return [*(one * 1000 for one in seconds), megabytes]


def measure(way, business):
    return asyncio.run(figures(way, business))


def main():
    os.environ.update(CLEAN)
    print(f"{'CPU milliseconds':20}", *(f"{h:>8}" for h in ("opening", "first", *SCRIPT, "MB")))
    # A process for each, so that none finds the caches of the one before.
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for size, business in {"small": "studio", "large": write_business(Path(scratch))}.items():
            for name, way in {"open_desk": through_desk, "build_graph": through_graph}.items():
                found = pool.submit(measure, way, business).result()
                print(f"{f'{name}, {size}':20}", *(f"{one:8.1f}" for one in found), flush=True)


if __name__ == "__main__":
    main()
