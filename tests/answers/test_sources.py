from dataclasses import replace

from atiende.domain.knowledge import Order, Passage
from tests.answers.desk import PHONE, knowledge_of, scene


class Careless:
    """An adapter that returns the same whatever it is asked."""

    def __init__(self, *entries):
        self.entries = list(entries)

    async def search(self, query, limit):
        return self.entries

    async def of(self, phone):
        return self.entries


async def sources(knowledge, text):
    return await knowledge.sources(text, **scene(knowledge))


async def test_a_small_business_shows_the_same_sources_for_every_message():
    studio = knowledge_of("studio")
    shown = await sources(studio, "wo kann ich parken?")
    assert shown == await sources(studio, "precio de los zapatos")
    assert {"Parqueadero", "Zapatos de baile", "Salsa", "hours"} <= {one.title for one in shown}


async def test_a_large_catalog_shows_its_best_rows_within_the_budget():
    shown = await sources(knowledge_of("vet"), "arnés azul talla M")
    best = next(one for one in shown if one.kind == "product")
    assert (best.title, best.price, best.stock) == ("Arnés azul talla M", 6430, 4)
    assert sum(len(one.title) + len(one.text) for one in shown) < 6000


async def test_an_adapters_orders_are_filtered_again():
    orders = Careless(Order("1", "+56955550199", "Ajeno"), Order("2", PHONE, "Listo"))
    knowledge = replace(knowledge_of("vet"), orders=orders)
    assert [one.title for one in await sources(knowledge, "hola") if one.kind == "order"] == ["2"]
    assert "Ajeno" not in (await knowledge.quote("mi pedido", **scene(knowledge))).text


async def test_an_adapters_passage_is_quoted_only_when_it_fits():
    documents = Careless(Passage("faq", "Wifi", "La clave está en recepción."))
    knowledge = replace(knowledge_of("vet"), documents=documents)
    assert await knowledge.quote("¿hay estacionamiento?", **scene(knowledge)) is None
    assert "clave" in (await knowledge.quote("¿hay internet?", **scene(knowledge))).text
