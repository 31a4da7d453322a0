"""What a reply may rest on, read once for all the rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache

from atiende.agents.guard.figures import Figure
from atiende.agents.guard.sentences import Sentence, read, read_source
from atiende.business.model import Business
from atiende.domain.knowledge import Source
from atiende.domain.messages import Language

_QUESTION_CHARACTERS = 1000


@dataclass(frozen=True)
class Grounds:
    business: Business
    sources: Sequence[Source]  # all that the model was shown
    question: str  # the customer's words: context, never evidence
    instructions: str = ""  # the system prompt's rules, which must not leak
    customer: Sequence[str] = ()  # the asker's own name and phone, which may be repeated


@dataclass(frozen=True)
class Violation:
    rule: str
    detail: str  # in English, for the model's repair; it may quote the reply, so never log it


@dataclass(frozen=True, eq=False)
class Statement:
    """A sentence of a source."""

    source: Source
    sentence: Sentence
    keys: frozenset[str]  # what it is about, its source's title included


@dataclass(frozen=True, eq=False)
class Item:
    """Something that can have a price: a service, a product, or a fee that a document gives."""

    source: Source
    keys: frozenset[str]  # the words that name it
    prices: frozenset[Decimal]
    thresholds: frozenset[Decimal] = frozenset()  # "free from $800" is not what it costs


class Evidence:
    def __init__(self, grounds: Grounds) -> None:
        self.grounds, self.business = grounds, grounds.business
        language = self.business.language
        self.question = read(grounds.question[-_QUESTION_CHARACTERS:], language)
        self.asked = {key for sentence in self.question for key in sentence.about()}
        self.statements = [one for s in grounds.sources for one in _statements(s, language)]
        self.goods = [_good(s, language) for s in grounds.sources if s.kind in _GOODS or s.names]
        self.names = {key for item in self.goods for key in item.keys}
        self.keys = self.names.union(*(statement.keys for statement in self.statements))

    @cached_property
    def items(self) -> list[Item]:
        fees = [
            _item(one.source, one.keys - self.names or one.keys, [one.sentence])
            for one in self.statements
            if one.source.kind not in _GOODS and not one.source.names
            if any(figure.kind == "money" for figure in one.sentence.figures)
        ]
        return [*self.goods, *fees]

    @cached_property
    def figures(self) -> set[tuple[str, Decimal]]:
        # Code words the facts, so their "8:00" is never 20:00.
        exact = {(f.kind, f.value) for one in self.of("fact") for f in one.sentence.figures}
        classes = self.business.services.values()
        exact |= {("clock", Decimal(s.minute + c.minutes)) for c in classes for s in c.sessions}
        return exact | readings(s.sentence for s in self.statements if s.source.kind != "fact")

    @cached_property
    def text(self) -> str:
        """Every word that a reply may repeat."""
        business = self.business
        own = (business.name, business.address, business.phone, business.website)
        shown = (f"{source.title}\n{source.text}" for source in self.grounds.sources)
        return "\n|".join([*filter(None, own), *shown, *self.grounds.customer])

    def of(self, *kinds: str) -> list[Statement]:
        return [statement for statement in self.statements if statement.source.kind in kinds]


_GOODS = ("service", "product")


def best_named(keys: set[str], items: Iterable[Item]) -> list[Item]:
    """The items that the words name, less those that others fit better.

    "Café de Oaxaca" has a word of "Café de Chiapas" too, but does not name it.
    """
    shared = {item: common for item in items if (common := item.keys & keys)}
    distinct = set(shared.values())
    return [item for item, own in shared.items() if not any(own < other for other in distinct)]


def named(scopes: Iterable[set[str]], items: Sequence[Item]) -> list[Item]:
    """The first scope that names anything decides; later ones only choose among look-alikes."""
    found: list[Item] = []
    said: set[str] = set()
    for keys in scopes:
        if not found:
            found, said = best_named(keys, items), keys
        elif len({item.keys & said for item in found}) == 1:
            found = best_named(keys, found) or found
    return found


def readings(sentences: Iterable[Sentence]) -> set[tuple[str, Decimal]]:
    return {one for sentence in sentences for figure in sentence.figures for one in figure.readings}


def is_threshold(sentence: Sentence, figure: Figure) -> bool:
    return bool(sentence.find("threshold", within=range(figure.start - 2, figure.end + 1)))


@lru_cache(maxsize=1024)
def _statements(source: Source, language: Language) -> tuple[Statement, ...]:
    title = read_source(source.title, language)
    heading = frozenset(key for sentence in title for key in sentence.about())
    sentences = read_source(source.text, language)
    if source.title not in source.text and any(sentence.figures for sentence in title):
        sentences += title
    return tuple(Statement(source, one, heading | one.about()) for one in sentences)


@lru_cache(maxsize=1024)
def _good(source: Source, language: Language) -> Item:
    names = (one for name in (source.title, *source.names) for one in read_source(name, language))
    keys = frozenset(key for name in names for key in name.about())
    return _item(source, keys, read_source(source.text, language))


def _item(source: Source, keys: frozenset[str], sentences: Iterable[Sentence]) -> Item:
    amounts = {
        (figure.value, is_threshold(sentence, figure))
        for sentence in sentences
        for figure in sentence.figures
        if figure.kind == "money"
    }
    prices = {value for value, threshold in amounts if not threshold}
    prices |= set() if source.price is None else {source.price}
    return Item(source, keys, frozenset(prices), frozenset(value for value, _ in amounts) - prices)
