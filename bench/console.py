"""Times every GET of the console and the API, over 100,000 conversations and a million messages.

Run it with `python -m bench.console`. It exits with 1 if one takes 200 ms or more.
"""

import argparse
import asyncio
import logging
import random
import re
from collections import deque
from contextlib import closing
from datetime import UTC, timedelta
from html import unescape
from itertools import accumulate, islice, product
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlsplit

from fastapi.routing import APIRoute
from starlette.routing import compile_path

from atiende.domain.dialogue import Dialogue
from atiende.runtime.logs import configure_logs
from atiende.store import absences, tables
from atiende.store.database import Database
from atiende.store.usage import WHOLE_BUSINESS
from atiende.web.console.site import PAGES
from tests.console.support import log_in
from tests.fakes import FakeMeta
from tests.support.front import MONDAY, TOKEN, Front
from tests.support.talk import team_named

BUDGET_MS = 200
NOW = MONDAY.astimezone(UTC)
DAY, SPAN = timedelta(days=1), timedelta(days=730)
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
COUNTERS = [
    *("conversations", "inquiries", "converted", "needed_staff", "bookings", "billed"),
    *("handoff:human", "bot_wait:0", "bot_wait:1", "bot_ms", "staff_wait:0", "staff_ms"),
]
# What no link leads to. The filters that match nothing have the most rows to look through.
QUERIES = [
    *("/inbox/1", "/inbox/1?until=501", "/contacts/1", "/agenda/absences/1"),
    *(f"/inbox?q={query.replace('+', '%2B')}" for query in SEARCHES),
    *(f"/contacts?{query}" for query in ("q=lucia", "q=0054321", "stage=won", "stage=lost")),
    *("/results?month=2027-01", "/results/workbook?month=2027-01", "/api/results?month=2027-01"),
    *("/api/agenda?day=2027-03-02", "/api/agenda/free?service=private&day=2027-03-03"),
    *("/api/search?q=clase", "/api/search?q=lucia", "/api/conversations/1/messages?limit=1000"),
    *(f"/api/bookings?{query}" for query in ("limit=1000", "status=cancelled", "contact_id=9")),
    *(f"/api/contacts?{query}" for query in ("limit=1000", "lead=false", "stage=lost")),
    *(f"/api/conversations?{query}" for query in ("limit=1000", "handler=staff", "flagged=true")),
]
NOT_PAGES = ("/events", "/inbox/files/", "/api/messages/", "/api/businesses/")
DOWNLOADS = ("/export", "/workbook", "/download", ".ics")  # timed, but not held to the budget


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


def counters(count, business):
    """Every counter in each open hour, on two shards, and the model's cost of each day."""
    for days in range(SPAN.days):
        opening = NOW - timedelta(days=days)
        spent = {"calls": 90, "usd": 0.02, "minute": opening, "minute_calls": 1}
        yield "usage", dict(spent, day=opening.date(), contact_id=WHOLE_BUSINESS)
        for hour, name, shard in product(range(10), COUNTERS, range(2)):
            key = {"hour": opening - timedelta(hours=hour), "name": name, "shard": shard}
            yield "tallies", dict(key, total=random.randint(1, 9))


def fill(connection, count, business=None):
    business = business or team_named("studio").business
    random.seed(1)
    for source in (people, messages, bookings, counters):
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


async def measure(url, count, listed):
    with FakeMeta() as fake:
        front = Front("studio", fake, {"DATABASE_URL": url, "ADMIN_TOKEN": TOKEN})
        await front.start()
        try:
            away = absences.Absence(list(front.business.resources), NOW + DAY, NOW + 2 * DAY)
            await front.desk.store.write(absences.add, front.business, away)
            await front.desk.drain()  # or telling its customers would slow the first pages
            async with await log_in(front) as client:
                client.headers["Authorization"] = f"Bearer {TOKEN}"
                return report([one async for one in walk(client, count)], listed)
        finally:
            await front.stop()


async def walk(client, count):
    """Every route that answers, and then one link of each shape that their pages hold."""
    pages = [r for router in PAGES for r in router.routes if isinstance(r, APIRoute)]
    api = (await client.get("/api/openapi.json")).json()["paths"]
    routes = [r.path for r in pages if "GET" in r.methods] + [p for p in api if "get" in api[p]]
    routes = [route for route in routes if not route.startswith(NOT_PAGES)]
    feed = (await client.get("/api/feeds")).json()["items"][0]["url"]
    paths = deque(re.sub(r"{\w+}", "1", r) for r in routes if r in api or "{" not in r)
    paths += [*QUERIES, f"/inbox/{count}", urlsplit(feed).path]
    shapes = set(map(shape, paths))
    while paths:
        path, times = paths.popleft(), []
        for _ in range(4):
            started = perf_counter()
            response = await client.get(path, timeout=60)
            times.append((perf_counter() - started) * 1000)
        if response.is_client_error:  # it needs parameters, which a link or a query will give
            continue
        routes = [r for r in routes if not compile_path(r)[0].match(urlsplit(path).path)]
        yield Timing(median(times[1:]), times[0], path, response.is_server_error)
        for link in map(unescape, re.findall(r'<a [^>]*href="(/[^"#]*)', response.text)):
            if shape(link) not in shapes and not link.startswith(NOT_PAGES):
                shapes.add(shape(link))
                paths.append(link)
    for route in routes:
        print(f"Nothing reached {route}")


class Timing(NamedTuple):
    usual: float
    first: float
    path: str
    failed: bool

    @property
    def kind(self):
        if urlsplit(self.path).path.endswith(DOWNLOADS):
            return "downloads"
        return "API" if self.path.startswith("/api/") else "console"

    @property
    def verdict(self):
        late = self.usual >= BUDGET_MS and self.kind != "downloads"
        return "FAILED" if self.failed else "SLOW" if late else ""


def report(timings, listed):
    """Returns whether any was slow, or failed."""
    print(f"{'first':>7} {'median':>7}  ms")
    for place, one in enumerate(sorted(timings, reverse=True)):
        if place < listed or one.verdict:
            print(f"{one.first:7.0f} {one.usual:7.0f}  {one.path} {one.verdict}")
    for kind in ("console", "API"):
        usual = [one.usual for one in timings if one.kind == kind]
        print(f"{kind}: {len(usual)} paths, median {median(usual):.0f} ms, worst {max(usual):.0f}")
    return any(one.verdict for one in timings)


def shape(link):
    path, _, query = link.partition("?")
    named = {pair if pair.startswith("view=") else pair.split("=")[0] for pair in query.split("&")}
    return re.sub(r"\d+", "1", path), frozenset(named)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--conversations", type=int, default=100_000)
    parser.add_argument("--database-url", help="filled if it is empty; by default, a temporary one")
    parser.add_argument("--slowest", type=int, default=12, help="how many to list")
    options = parser.parse_args()
    configure_logs(logging.ERROR)
    with TemporaryDirectory() as folder:
        url, started = options.database_url or f"sqlite:///{folder}/desk.db", perf_counter()
        with closing(Database(url)) as database:
            database.migrate()
            if not database.read(lambda c: c.execute(tables.contacts.select().limit(1)).first()):
                database.write(lambda connection: fill(connection, options.conversations))
                print(f"Filled in {perf_counter() - started:.0f} s")
        raise SystemExit(asyncio.run(measure(url, options.conversations, options.slowest)))


if __name__ == "__main__":
    main()
