"""A large business: 50 resources, 50,000 products and 200 documents."""

import random

from bench.search import KINDS, SYLLABLES, write_catalog

RESOURCES, PRODUCTS, DOCUMENTS = 50, 50_000, 200
BUSINESS = f"""
name: Almacén Alba
timezone: America/Bogota
hours: {{mon-sun: ["08:00-20:00"]}}
resources: {{{", ".join(f"chair{n}: {{name: Silla {n}}}" for n in range(RESOURCES))}}}
services:
  salsa: {{name: Salsa, minutes: 60, price: 30000}}
  colour: {{name: Tinte, minutes: 90, price: 120000}}
"""
_COMMON = "el la de que para con envío garantía días pedido cambio política tienda después"


def write_business(folder):
    rng = random.Random(0)
    (folder / "docs").mkdir(parents=True)
    (folder / "business.yaml").write_text(BUSINESS, "utf-8")
    write_catalog(folder / "catalog.csv", PRODUCTS, rng)
    rare = ["".join(rng.choices(SYLLABLES, k=3)) for _ in range(5000)]
    words = rare + (_COMMON.split() + KINDS) * 300

    def sentence(length):
        return " ".join(rng.choices(words, k=length)).capitalize()

    for number in range(DOCUMENTS):  # of about three pages
        sections = (
            f"## {sentence(3)}\n\n{'. '.join(sentence(14) for _ in range(5))}." for _ in range(15)
        )
        (folder / "docs" / f"{number}.md").write_text("\n\n".join(sections), "utf-8")
    return folder
