"""The answer with no model: a fact, a row or a passage, and only when it fits."""

import re
from dataclasses import dataclass, field
from datetime import datetime

import structlog

from atiende.agents.answers import wording
from atiende.agents.answers.facts import facts
from atiende.agents.answers.figures import codes_in, of_that_size, with_that_code, without_amounts
from atiende.agents.answers.orders import asks_for_order, is_follow_up, own_orders, status
from atiende.agents.answers.question import Question, questions_in
from atiende.agents.answers.relevance import (
    Fit,
    Item,
    best_items,
    best_passage,
    discounts_for,
    is_named_whole,
)
from atiende.business.model import Service
from atiende.domain.knowledge import Catalog, Documents, Orders, Passage
from atiende.language.reader import Reader
from atiende.language.speaker import Speaker
from atiende.tools.knowledge.index import KIND, Field
from atiende.tools.knowledge.lexicon import read

log = structlog.get_logger()

_CANDIDATES = 20
_MOST_LISTED = 6
_BID = re.compile(
    r"(?:\b(?:en|por|for|doy|ofrezco|dou|pago|you|pay|take|do) |\$ ?)\d{2,}(?![:h\d]| ?(?:min|d))"
)
_WHOM = frozenset({"dog", "cat", "pet", "child", "baby"})
_ABOUT_AN_ITEM = ("price", "stock", "length", "when", "who", "staff")


@dataclass(frozen=True)
class Quote:
    text: str
    about: str | None = None  # the name of the one product or service in question
    listed: tuple[str, ...] = ()  # or the names of the products that it lists
    unanswered: str = ""  # another question of the same message
    items: tuple[Item, ...] = ()  # all the products and services that answer


@dataclass
class Quoter:
    """Answers one message."""

    catalog: Catalog
    documents: Documents
    orders: Orders
    reader: Reader
    speaker: Speaker
    now: datetime
    phone: str | None
    topic: Item | None  # what "¿y cuánto cuesta?" is about
    missed: list[Question] = field(default_factory=list)

    async def quote(self, text: str) -> Quote | None:
        whole = Question(text[:1000])
        quotes: list[Quote] = []
        settled: tuple[str, ...] = ()
        # These two spread over clauses: "¿y mi pedido? es el 1042".
        if asks_for_order(whole):
            own = await own_orders(self.orders, self.phone, whole.text)
            quotes.append(Quote(status(whole, own, self.speaker)))
            settled = ("order", "my order", "tracking", "when", "where")
        elif _haggles(whole):
            quotes += await self._hold_prices(whole)
            settled = ("haggle", "bid", "discount", "percent", "claim", "price", "website")
        for readings in questions_in(text):
            if not (readings[0].has(*settled) and not readings[0].has("open", "address")):
                quotes += await self._first_of(readings)
        if not quotes and is_follow_up(whole.text):
            own = await own_orders(self.orders, self.phone, whole.text)
            return Quote(status(whole, own, self.speaker)) if own else None
        return self._together(quotes) if quotes else None

    def _together(self, quotes: list[Quote]) -> Quote:
        text = "\n\n".join(dict.fromkeys(quote.text for quote in quotes))
        about = {quote.about for quote in quotes if quote.about}
        said = set(read(text))
        missed = (one.text.strip() for one in self.missed if one.asks and {*one.subject} - said)
        items = tuple(item for quote in quotes for item in quote.items)
        only = about.pop() if len(about) == 1 else None
        return Quote(text, only, quotes[-1].listed, next(missed, ""), items)

    async def _first_of(self, readings: list[Question]) -> list[Quote]:
        for question in readings:
            if quotes := await self._by_halves(without_amounts(question)):
                return quotes
        if "?" in readings[0].text:
            self.missed.append(readings[0])
        return []

    async def _by_halves(self, question: Question) -> list[Quote]:
        halves = question.halves()
        if len(halves) > 1:
            fits = await self._items(question)
            # "Baño y corte" is one name.
            if not (fits and fits[0].held.keys() >= set(question.subject)):
                found = [await self._answer(half) for half in halves]
                if any(found):
                    self.missed += (h for h, quote in zip(halves, found, strict=True) if not quote)
                    return [quote for quote in found if quote]
        return [quote] if (quote := await self._answer(question)) else []

    async def _answer(self, question: Question) -> Quote | None:
        if question.has("bot") and not question.subject:
            return Quote(self.speaker.say("answer.bot", business=self.speaker.business.name))
        said = facts(question, self.speaker, self.reader, self.now)
        if said and not question.subject:
            return Quote(said)
        try:
            return await self._look_up(question, said)
        except Exception:
            if not said:
                raise
            log.exception("source_failed")  # the opening hours do not depend on it
            return Quote(said)

    async def _look_up(self, question: Question, fact: str) -> Quote | None:
        if codes_in(question):
            products = await self.catalog.search(question.text, _CANDIDATES)
            if coded := with_that_code(question, products):
                return self._show(coded)
        fits = await self._items(question)
        found = await self.documents.search(question.text, _CANDIDATES)
        passage = best_passage(question, found, set(fits[0].held) if fits else set())
        if passage and fits and not _beats(passage, fits[0], question):
            passage = None
        if fits and not passage and (quote := self._rows(question, fits)):
            return quote
        if fact:
            return Quote(fact)
        if passage:
            return Quote(wording.passage(passage.entry))
        return await self._in_general(question)

    async def _items(self, question: Question) -> list[Fit[Item]]:
        if not question.subject:
            return []
        products = await self.catalog.search(question.text, _CANDIDATES)
        return best_items(question, [*self.speaker.business.services.values(), *products])

    def _rows(self, question: Question, fits: list[Fit[Item]]) -> Quote | None:
        sized = of_that_size(question, fits)
        quote = self._fitting(question, sized or fits)
        return self._list("closest", [fit.entry for fit in fits]) if quote and not sized else quote

    def _fitting(self, question: Question, fits: list[Fit[Item]]) -> Quote | None:
        rest = [word for word in question.subject if word not in fits[0].held]
        if not rest:
            items = [fit.entry for fit in fits]
            if question.has("cheap"):
                items.sort(key=lambda one: (one.price is None, one.price))
            return None if _is_passing_mention(question, fits[0]) else self._show(items)
        # "Para mi perro" only says whom it is for; another topic changes the question.
        topics = [word for word in rest if word.role == "topic" and not word.senses & _WHOM]
        if topics or len(rest) > 2 or not question.has("price", "stock", "have", "want", "length"):
            return None
        whole = [fit.entry for fit in fits if is_named_whole(fit)]
        nouns = [word for word in question.subject if not word.senses & _WHOM] or question.subject
        head = nouns[-1 if self.speaker.language == "en" else 0]
        if head not in fits[0].named:
            return None
        if whole and question.has("price", "length"):
            return self._show(whole)
        return self._list("closest", [fit.entry for fit in fits])

    async def _in_general(self, question: Question) -> Quote | None:
        """Questions that name no item."""
        services: list[Item] = [*self.speaker.business.services.values()]
        if theirs := self._services_of_staff(question):
            return self._show(theirs)
        if question.subject or any(word.text.isdigit() for word in question.words):
            return None
        if self.topic and question.has(*_ABOUT_AN_ITEM):
            return self._show([self.topic])
        if question.has("class") and question.asks and services:
            return self._show(services)
        if question.has("range", "price"):
            products: list[Item] = [*await self.catalog.search("", _MOST_LISTED + 1)]
            wants_goods = any(word.text.startswith("produ") for word in question.words)
            if listed := products if wants_goods and products else [*services, *products]:
                return self._list("services" if listed[0] in services else "products", listed)
        return None

    def _services_of_staff(self, question: Question) -> list[Item]:
        business = self.speaker.business
        people = [one for one in business.resources.values() if one.name and one.seats is None]
        if not question.subject or question.has("when", "day", "weekday", "weekend", "phone"):
            return []
        names = Field(" ".join((one.name, *one.aliases)) for one in people)
        agreements = zip(*map(names.agreement, question.subject), strict=True)
        named = {one.id for one, worth in zip(people, agreements, strict=True) if min(worth) > 0.8}
        return [one for one in business.services.values() if named & set(one.resources)]

    async def _hold_prices(self, question: Question) -> list[Quote]:
        """Nothing of the customer's own figure, percentage or link is repeated."""
        quotes = [Quote(self.speaker.say("answer.fixed_prices"))]
        fits = await self._items(Question(re.sub(r"\d{3,}|\d+ ?(?:%|mil\b)", "", question.text)))
        if len(fits) == 1 and fits[0].named:
            quotes.append(self._show([fits[0].entry]))
        found = await self.documents.search(f"descuento {question.text}", _CANDIDATES)
        if passage := discounts_for(question, found):
            quotes.append(Quote(wording.passage(passage)))
        return quotes

    def _show(self, items: list[Item]) -> Quote:
        if len(items) > 1:
            return self._list("services" if isinstance(items[0], Service) else "products", items)
        self.topic = items[0]
        return Quote(wording.item(self.speaker, items[0]), items[0].name, items=(items[0],))

    def _list(self, heading: str, items: list[Item]) -> Quote:
        lines = wording.items(self.speaker, items[:_MOST_LISTED])
        more = len(items) > _MOST_LISTED and self.speaker.say("answer.more")
        text = wording.join(self.speaker.say(f"answer.{heading}", items=lines), more)
        goods = not any(isinstance(one, Service) for one in items)
        listed = tuple(one.name for one in items[:_MOST_LISTED] if goods)
        return Quote(text, listed=listed, items=tuple(items))


def _is_passing_mention(question: Question, row: Fit[Item]) -> bool:
    """One word of a longer name picks a row only when shopping: "will it rain?" is no jacket."""
    is_slight = len(question.subject) == 1 and (
        question.has("asking") or question.subject[0].role == "topic"
    )
    is_shopping = question.has(*_ABOUT_AN_ITEM, "have", "want", "range", "order", "cheap")
    is_part = any(worth > KIND for worth in row.named.values())  # "dessert" is all of a pie
    return is_slight and is_part and not is_shopping and not is_named_whole(row)


def _beats(passage: Fit[Passage], row: Fit[Item], question: Question) -> bool:
    if rest := {word for word in question.subject if word not in row.held}:
        return any(word in passage.held for word in rest)
    if not row.named.keys() & question.subject:
        return True  # the row only mentions it
    if question.has("price") and not passage.named:
        return False
    # "¿Aceptan perros?" is not about dog food.
    is_policy = all(word.role == "topic" for word in question.subject)
    return is_policy and not (question.has(*_ABOUT_AN_ITEM) and is_named_whole(row))


def _haggles(question: Question) -> bool:
    if question.has("haggle") or (question.has("bid", "claim") and _BID.search(question.text)):
        return True
    claims = question.has("claim") or not question.asks
    return (question.has("discount") and claims) or (
        question.has("discount", "claim") and question.has("percent")
    )
