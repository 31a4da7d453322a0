"""Times the console's pages over 100,000 conversations, a million messages and 100,000 bookings.

Run it with `python -m bench.console`. It exits with 1 if a page takes 200 ms or more.
"""

import argparse
import asyncio
import random
import re
from collections import deque
from contextlib import closing
from datetime import UTC, timedelta
from html import unescape
from itertools import accumulate, islice
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from fastapi.routing import APIRoute

from atiende.domain.dialogue import Dialogue
from atiende.store import tables
from atiende.store.database import Database
from atiende.web.console.site import PAGES
from tests.console.support import log_in
from tests.fakes import FakeMeta
from tests.support.front import MONDAY, Front
from tests.support.talk import team_named

BUDGET_MS = 200
NOW = MONDAY.astimezone(UTC)
SPAN = timedelta(days=730)
FIRST = ["Lucía", "Bruno", "María", "João", "Camila", "Andrés", "Sofía", "Mateo", "Inês", "Diego"]
LAST = ["García", "Peña", "Souza", "Rodríguez", "Gonçalves", "López", "Díaz", "Araújo", "Muñoz"]
COMMON = "de la clase hola quiero para mañana gracias reserva salsa precio cuánto niños sábado"
SEARCHES = [
    *(
        "clase",
        "de",
        "gracias",
        "manana sabado",
        "de la clase para",
        "tema4999",
        "tema",
        "zarzamora",
    ),
    *("clase zarzamora", "ninguna", "lucia", "lucia pena", "0054321", "+57 300 005 4321", "300"),
]
NOT_PAGES = ("/events", "/inbox/files/")
DOWNLOADS = ("/export", "/workbook", "/download")  # timed, but not held to the budget


def people(count, business):
    dialogue = Dialogue().model_dump_json()
    for n in range(1, count + 1):
        at, phone = NOW - SPAN * (1 - n / count), f"+57300{n:07}"
        name = f"{random.choice(FIRST)} {random.choice(LAST)}"
        stage = random.choice([None, "new", "interested", "booked", "booked", "won"])
        flagged = n % 100 == 0
        yield (
            "contacts",
            {"name": name, "phone": phone, "stage": stage, "key": str(n), "created_at": at},
        )
        yield "aliases", {"alias": phone, "contact_id": n}
        conversation = {"contact_id": n, "channel": "meta", "to_phone": phone, "dialogue": dialogue}
        conversation |= dict.fromkeys(("active_at", "last_message_at", "customer_wrote_at"), at)
        conversation |= {"version": 0, "handler": "waiting" if n % 200 == 0 else "bot"}
        conversation |= {
            "reason": "human" if flagged else None,
            "flagged_at": at if flagged else None,
        }
        yield "conversations", conversation


def messages(count, business):
    """Ten for each person, in words of Zipf's law. The first person is a regular, with 2,000."""
    words = COMMON.split() + [f"tema{n}" for n in range(5000)]
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    for n in range(count * 10):
        at, conversation = NOW - SPAN * (1 - n / count / 10), n // 10 + 1 if n % 500 else 1
        author = "bot" if n % 2 else "customer"
        text = " ".join(random.choices(words, cum_weights=weights, k=9)) if n else "zarzamora"
        ours = {"conversation_id": conversation, "author": author}
        times = {"written_at": at, "received_at": at}
        yield "messages", dict(ours, kind="text", text=text, unanswered=False, **times)
        if author == "bot":
            part = {"message_id": n + 1, "dedupe_key": str(n), "payload": "{}", "state": "read"}
            yield "outbox", dict(ours, handed_at=at, **part)


def bookings(count, business):
    """About 130 a day, for two years past and a month ahead."""
    services = list(business.services.values())
    for n in range(count):
        service, days = random.choice(services), 30 - 760 * n // count
        start = NOW + timedelta(days=days, hours=random.randrange(10))
        end, made = start + timedelta(minutes=service.minutes), min(start - timedelta(days=3), NOW)
        booking = {"contact_id": n + 1 if n % 500 else 1, "service": service.id, "seats": 1}
        booking |= {"resource": random.choice(service.resources), "source": "customer"}
        booking |= {"starts_at": start, "ends_at": end, "held_until": end, "created_at": made}
        booking |= {"updated_at": made, "status": "confirmed" if n % 10 else "cancelled"}
        yield "bookings", dict(booking, attendance="attended" if days < 0 else None)


def fill(connection, count, business=None):
    business = business or team_named("studio").business
    random.seed(1)
    for source in (people, messages, bookings):
        rows = source(count, business)
        while batch := list(islice(rows, 30_000)):
            for table in tables.metadata.sorted_tables:
                ours = [dict(r, business_id=business.id) for name, r in batch if name == table.name]
                if ours:
                    insert(connection, table, ours)
    if connection.dialect.name == "postgresql":  # as autovacuum would have by now
        connection.exec_driver_sql("ANALYZE")


def insert(connection, table, rows):
    if connection.dialect.name == "postgresql":
        usual = {c.name: c.default.arg for c in table.c if c.default and c.name not in rows[0]}
        statement = f"COPY {table.name} ({', '.join([*rows[0], *usual])}) FROM STDIN"
        with connection.connection.cursor().copy(statement) as copy:
            for row in rows:
                copy.write_row([*row.values(), *usual.values()])
        return
    # Asking for the keys makes SQLAlchemy send many rows a statement, and FTS5 flushes after each.
    connection.execute(table.insert().returning(*table.primary_key), rows).all()


async def measure(url, count):
    with FakeMeta() as fake:
        front = Front("studio", fake, {"DATABASE_URL": url})
        await front.start()
        try:
            async with await log_in(front) as client:
                return await walk(client, count)
        finally:
            await front.stop()


async def walk(client, count):
    """Every route with no parameter, and then one link of each shape that their pages hold."""
    routes = [r for router in PAGES for r in router.routes if isinstance(r, APIRoute)]
    routes = [r for r in routes if "GET" in r.methods and not r.path.startswith(NOT_PAGES)]
    paths = deque(route.path for route in routes if "{" not in route.path)
    paths += ["/inbox/1", "/inbox/1?until=501", f"/inbox/{count}", "/contacts/1"]
    paths += [f"/inbox?q={query.replace('+', '%2B')}" for query in SEARCHES]
    paths += [f"/contacts?{query}" for query in ("q=lucia", "q=0054321", "stage=won", "stage=lost")]
    shapes, reached, slow = set(map(shape, paths)), set(), []
    print(f"{'first':>7} {'median':>7}  ms")
    while paths:
        path, times = paths.popleft(), []
        for _ in range(6):
            started = perf_counter()
            response = await client.get(path, timeout=60)
            times.append((perf_counter() - started) * 1000)
        usual = median(times[1:])
        if response.is_client_error:  # it needs parameters, which a link will give
            continue
        reached |= {r.path for r in routes if r.path_regex.match(path.partition("?")[0])}
        late = usual >= BUDGET_MS and not response.url.path.endswith(DOWNLOADS)
        verdict = "FAILED" if response.is_server_error else "SLOW" if late else ""
        slow += [path] if verdict else []
        print(f"{times[0]:7.0f} {usual:7.0f}  {path} {verdict}", flush=True)
        for link in map(unescape, re.findall(r'<a [^>]*href="(/[^"#]*)', response.text)):
            if shape(link) not in shapes and not link.startswith(NOT_PAGES):
                shapes.add(shape(link))
                paths.append(link)
    for route in routes:
        if route.path not in reached:
            print(f"No link led to {route.path}")
    return slow


def shape(link):
    path, _, query = link.partition("?")
    named = {pair if pair.startswith("view=") else pair.split("=")[0] for pair in query.split("&")}
    return re.sub(r"\d+", "1", path), frozenset(named)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=100_000)
    parser.add_argument("--database-url", help="filled if it is empty; by default, a temporary one")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        url, started = options.database_url or f"sqlite:///{folder}/desk.db", perf_counter()
        with closing(Database(url)) as database:
            database.migrate()
            if not database.read(lambda c: c.execute(tables.contacts.select().limit(1)).first()):
                database.write(lambda connection: fill(connection, options.conversations))
                print(f"Filled in {perf_counter() - started:.0f} s")
        raise SystemExit(bool(asyncio.run(measure(url, options.conversations))))


if __name__ == "__main__":
    main()
