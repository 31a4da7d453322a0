"""The catalog, the documents and the orders in a business's folder."""

from collections import defaultdict
from pathlib import Path
from typing import Generic, Self, TypeVar

from atiende.business.model import Business
from atiende.business.tables.shelf import find_table, read_catalog, read_orders
from atiende.domain.knowledge import Order, Passage, Product
from atiende.domain.phones import phone_key
from atiende.tools.knowledge.documents import find_documents, read_documents
from atiende.tools.knowledge.index import Index
from atiende.tools.knowledge.watched import Watched

T = TypeVar("T")


class FolderSource(Generic[T]):
    _watched: Watched[T]

    def fixed(self) -> Self:
        """It no longer follows its files."""
        self._watched.stop()
        return self

    async def problem(self) -> str | None:
        """What is wrong with the files, while their last good version stands in for them."""
        await self._watched.get()
        return self._watched.problem


class FolderCatalog(FolderSource[Index[Product]]):
    def __init__(self, folder: Path, business: Business) -> None:
        def load() -> Index[Product]:
            path = find_table(folder, "catalog")
            products = read_catalog(path, business) if path else []
            return Index(products, lambda one: one.name, lambda one: f"{one.sku} {one.description}")

        self._watched = Watched(lambda: [find_table(folder, "catalog")], load)

    async def search(self, query: str, limit: int) -> list[Product]:
        return (await self._watched.get()).search(query, limit)


class FolderDocuments(FolderSource[Index[Passage]]):
    def __init__(self, folder: Path) -> None:
        def load() -> Index[Passage]:
            return Index(read_documents(folder), lambda one: one.title, lambda one: one.text)

        self._watched = Watched(lambda: find_documents(folder), load)

    async def search(self, query: str, limit: int) -> list[Passage]:
        return (await self._watched.get()).search(query, limit)


class FolderOrders(FolderSource[dict[str, list[Order]]]):
    def __init__(self, folder: Path, business: Business) -> None:
        def load() -> dict[str, list[Order]]:
            path = find_table(folder, "orders")
            by_phone = defaultdict(list)
            for order in reversed(read_orders(path, business) if path else []):  # newest last
                by_phone[phone_key(order.phone)].append(order)
            return by_phone

        self._watched = Watched(lambda: [find_table(folder, "orders")], load)

    async def of(self, phone: str) -> list[Order]:
        return list((await self._watched.get()).get(phone_key(phone), [])) if phone else []
