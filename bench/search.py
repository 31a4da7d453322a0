"""How long the catalog takes to load and to search: `python bench/search.py`."""

import asyncio
import csv
import random
import statistics
import tempfile
import time
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from atiende.agents.answers.knowledge import Knowledge
from atiende.business.model import Business
from atiende.business.tables.shelf import read_catalog
from atiende.language.speaker import Speaker
from atiende.tools.knowledge.folder import FolderCatalog, FolderDocuments, FolderOrders

BUSINESS = Business(name="Bench", timezone="America/Bogota", country="CO", currency="COP")
GOODS = ["Café", "Camiseta", "Zapatos", "Collar", "Champú", "Taladro", "Cargador", "Lámpara"]
KINDS = ["rojo", "azul", "negro", "para perro", "de cuero", "infantil", "molido", "de acero"]
SIZES = ["250 g", "1 kg", "500 ml", "talla M", "talla 38", "x 12"]
SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
QUESTIONS = [
    "¿cuánto vale el {name}?",
    "tienen {brand}?",
    "a como el kilo de cafe molido",
    "do you have black leather shoes in 38?",
    "busco un taladrro {brand}x",
    "hola, quería saber si tienen collar rojo o azul para perro, champú y camisetas infantiles",
    "cuál es la capital de Australia",
]


def write_catalog(path: Path, count: int, rng: random.Random) -> list[str]:
    words = ["".join(rng.choices(SYLLABLES, k=rng.randint(3, 4))) for _ in range(count // 3)]
    names = [
        " ".join(rng.choice(part) for part in (GOODS, words, KINDS, SIZES)) for _ in range(count)
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["sku", "name", "description", "price", "stock"])
        for number, name in enumerate(names):
            description = f"{' '.join(rng.choices(words, k=5))} {rng.choice(KINDS)}"
            rows.writerow([f"P{number}", name, description, rng.randint(1, 900) * 100, number % 9])
    return names


async def measure(folder: Path, count: int) -> None:
    rng = random.Random(0)
    names = write_catalog(folder / "catalog.csv", count, rng)
    started = time.perf_counter()
    read_catalog(folder / "catalog.csv", BUSINESS)
    read = time.perf_counter()
    catalog = FolderCatalog(folder, BUSINESS)
    loaded = time.perf_counter()
    print(f"{count:,} products: read {read - started:.2f} s, read and index {loaded - read:.2f} s")

    knowledge = Knowledge(
        BUSINESS, catalog, FolderDocuments(folder), FolderOrders(folder, BUSINESS)
    )
    scene = {"speaker": Speaker(BUSINESS, "es", BUSINESS.zone), "now": datetime.now(UTC)}
    for label, ask in {
        "search": partial(catalog.search, limit=20),
        "sources": partial(knowledge.sources, phone=None, **scene),
        "quote": partial(knowledge.quote, phone=None, **scene),
    }.items():
        took = []
        for question in QUESTIONS * 40:
            name = rng.choice(names)
            started = time.perf_counter()
            await ask(question.format(name=name, brand=name.split()[1]))
            took.append((time.perf_counter() - started) * 1000)
        cuts = statistics.quantiles(took, n=100)
        print(f"  {label}: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")


if __name__ == "__main__":
    for count in (500, 50_000):
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure(Path(folder), count))
