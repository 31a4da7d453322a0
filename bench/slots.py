"""How long finding the next three slots takes, for 50 resources and a growing ledger."""

import asyncio
import random
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from atiende.agents.scheduling.offers import search_for
from atiende.agents.turn import Draft, Turn
from atiende.domain.dialogue import Dialogue, Task
from atiende.domain.messages import Address
from atiende.domain.turn import Situation
from atiende.graph.team import Team
from atiende.runtime.rehearsal import rehearse
from atiende.runtime.turns import StoredRecords
from atiende.settings import Settings
from atiende.store import contacts, tables

RESOURCES, DAYS = 50, 180  # half of the days are past; 100,000 bookings fill 46% of the grid
NOW = datetime.fromisoformat("2027-03-01T08:00-05:00")
BUSINESS = f"""
name: Salón Alba
timezone: America/Bogota
hours: {{mon-sun: ["08:00-20:00"]}}
booking: {{horizon_days: 90}}
resources: {{{", ".join(f"chair{n}: Silla {n}" for n in range(RESOURCES))}}}
services: {{cut: {{minutes: 30}}, colour: {{minutes: 90}}}}
"""


def fill(tx, count):
    contact = contacts.conversation_of(tx, Address("+573005550101")).contact_id
    rows = []
    for cell in random.Random(1).sample(range(RESOURCES * DAYS * 24), count):
        resource, (day, half_hour) = cell % RESOURCES, divmod(cell // RESOURCES, 24)
        start = NOW + timedelta(days=day - DAYS // 2, minutes=30 * half_hour)
        end = start + timedelta(minutes=30)
        rows.append(
            {"business_id": tx.business, "contact_id": contact, "resource": f"chair{resource}"}
            | {"service": "cut", "seats": 1, "status": "confirmed", "source": "staff"}
            | {"starts_at": start, "ends_at": end, "held_until": end}
            | {"created_at": NOW, "updated_at": NOW}
        )
    tx.connection.execute(tables.bookings.insert(), rows)


async def measure(team, count):
    async with rehearse(team, Settings()) as rehearsal:
        store = rehearsal.desk.store
        await store.write(fill, count)
        context = replace(team.context, records=StoredRecords(store, 0, 0))
        times, rng = [], random.Random(2)
        for _ in range(300):
            now = NOW + timedelta(minutes=rng.randrange(30 * 24 * 60))
            service = rng.choice(list(team.business.services.values()))
            turn = Turn(context, Situation(now, ()), Draft(Dialogue()))
            started = perf_counter()
            slots = await search_for(
                turn, Task(intent="book", service=service.id), service, 1
            ).matching([])
            times.append((perf_counter() - started) * 1000)
            assert len(slots) == 3
    print(f"{count:>7} bookings: median {median(times):.2f} ms, p95 {sorted(times)[285]:.2f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        (Path(folder) / "business.yaml").write_text(BUSINESS, "utf-8")
        for bookings in (10_000, 100_000):
            asyncio.run(measure(Team(Path(folder)), bookings))
