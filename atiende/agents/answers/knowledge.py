"""What a business knows, as sources for a model or as a ready answer."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import TypeVar

import structlog

from atiende.agents.answers import wording
from atiende.agents.answers.orders import MOST_ORDERS, own_orders
from atiende.agents.answers.question import Question
from atiende.agents.answers.quoting import Quote, Quoter
from atiende.agents.answers.relevance import Item, best_items
from atiende.business.model import Business, Service
from atiende.domain.knowledge import Catalog, Documents, Orders, Passage, Source
from atiende.language.reader import Reader
from atiende.language.speaker import Speaker

__all__ = ["Knowledge", "Quote", "item_source", "passage_source"]

log = structlog.get_logger()
T = TypeVar("T")

# Characters of the prompt for each kind of source.
_SERVICES, _PRODUCTS, _PASSAGES = 1400, 1500, 2400
_SMALL = 30  # entries
_BEST = 12


@dataclass(frozen=True)
class Knowledge:
    business: Business
    catalog: Catalog
    documents: Documents
    orders: Orders

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.business)

    async def quote(
        self,
        question: str,
        *,
        speaker: Speaker,
        now: datetime,
        phone: str | None,
        service: str | None = None,
    ) -> Quote | None:
        """The answer with no model; None when nothing really answers."""
        topic = self.business.services.get(service or "")
        quoter = Quoter(
            self.catalog, self.documents, self.orders, self._reader, speaker, now, phone, topic
        )
        return await quoter.quote(question)

    async def sources(
        self,
        text: str,
        *,
        speaker: Speaker,
        now: datetime,
        phone: str | None,
        service: str | None = None,
    ) -> list[Source]:
        """What a model should see. What every message shares comes first, so that it caches."""
        topic = self.business.services.get(service or "")
        query = f"{text[:1000]} {topic.name}" if topic else text[:1000]
        shelves = [
            await _shelf(self._services, query, lambda one: item_source(speaker, one), _SERVICES),
            await _or(
                _shelf(
                    self.catalog.search, query, lambda one: item_source(speaker, one), _PRODUCTS
                ),
                (False, []),
            ),
            await _or(_shelf(self.documents.search, query, passage_source, _PASSAGES), (False, [])),
        ]
        own = await _or(own_orders(self.orders, phone, text), [])
        return [
            *self._lasting_facts(speaker),
            *(source for is_whole, shelf in shelves if is_whole for source in shelf),
            *self._passing_facts(speaker, now),
            *(source for is_whole, shelf in shelves if not is_whole for source in shelf),
            *(
                Source("order", one.number, wording.order(speaker, one))
                for one in own[:MOST_ORDERS]
            ),
        ]

    async def _services(self, query: str, limit: int) -> list[Item]:
        services = [*self.business.services.values()]
        best = [fit.entry for fit in best_items(Question(query), services)]
        return list(dict.fromkeys([*best, *services]))[:limit]

    def _lasting_facts(self, speaker: Speaker) -> Iterator[Source]:
        return _facts(
            hours=wording.week(speaker) if any(self.business.hours) else "",
            **{kind: wording.contact(speaker, kind) for kind in ("address", "phone", "website")},
            staff=wording.staff(speaker),
        )

    def _passing_facts(self, speaker: Speaker, now: datetime) -> Iterator[Source]:
        return _facts(
            closed=wording.closed_days(speaker, now),
            now=wording.open_now(speaker, now) if any(self.business.hours) else "",
        )


def item_source(speaker: Speaker, one: Item) -> Source:
    text = wording.item(speaker, one)
    if isinstance(one, Service):
        return Source("service", one.name, text, (one.name, *one.aliases), one.price)
    return Source("product", one.name, text, (one.name,), one.price, one.stock)


def passage_source(one: Passage) -> Source:
    return Source("passage", one.title, one.text)


def _facts(**texts: str) -> Iterator[Source]:
    return (Source("fact", title, text) for title, text in texts.items() if text)


async def _or(looking: Awaitable[T], nothing: T) -> T:
    """A source that is down is left out, since most messages do not need it."""
    try:
        return await looking
    except Exception:
        log.exception("source_failed")
        return nothing


async def _shelf(
    search: Callable[[str, int], Awaitable[list[T]]],
    query: str,
    as_source: Callable[[T], Source],
    room: int,
) -> tuple[bool, list[Source]]:
    """All that there is, if it fits, so that the model can cross languages; else the best."""
    everything = [as_source(one) for one in await search("", _SMALL + 1)]
    if 0 < len(everything) <= _SMALL and _within(room, everything) == everything:
        return True, everything
    best = [as_source(one) for one in await search(query, _BEST)]
    return False, _within(room, best or everything[:_BEST])


def _within(room: int, sources: Iterable[Source]) -> list[Source]:
    kept = []
    for source in sources:
        if (size := len(source.title) + len(source.text)) <= room:
            kept.append(source)
            room -= size
    return kept
