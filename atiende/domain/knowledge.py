"""What a business knows, and the protocols through which the desk looks it up."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, Protocol


@dataclass(frozen=True, slots=True)
class Product:
    name: str
    sku: str = ""
    description: str = ""
    price: Decimal | None = None  # None is "ask us", never zero
    stock: int | None = None  # None is not counted


@dataclass(frozen=True, slots=True)
class Passage:
    document: str
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class Order:
    number: str
    phone: str  # in international form
    status: str
    detail: str = ""


class Catalog(Protocol):
    async def search(self, query: str, limit: int) -> list[Product]:
        """The products that a customer's words may be about, best first; for "", any."""


class Documents(Protocol):
    async def search(self, query: str, limit: int) -> list[Passage]:
        """The passages that may answer a customer's words, best first; for "", any."""


class Orders(Protocol):
    async def of(self, phone: str) -> list[Order]:
        """The orders of one phone number, newest first."""


@dataclass(frozen=True, slots=True)
class Source:
    """Something that a reply may state. The model reads these; the guard checks against them."""

    kind: Literal["fact", "service", "product", "passage", "order", "tool"]
    title: str
    text: str  # complete in itself, with any price and stock in words
    names: tuple[str, ...] = ()  # a service's or a product's name and aliases
    price: Decimal | None = None
    stock: int | None = None
