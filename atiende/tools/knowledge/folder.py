"""The catalog, the documents and the orders in a business's folder."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from hashlib import file_digest
from pathlib import Path
from typing import Any, Generic, Self, TypeVar
from weakref import WeakValueDictionary

from atiende.business.model import Business
from atiende.business.tables.shelf import find_table, read_catalog, read_orders
from atiende.domain.knowledge import Order, Passage, Product
from atiende.domain.phones import phone_key
from atiende.tools.knowledge.documents import find_documents, read_documents
from atiende.tools.knowledge.index import Index
from atiende.tools.knowledge.watched import Watched

T = TypeVar("T")

# A server reads its folder, and then the same files out of its database.
_in_use: WeakValueDictionary[Hashable, Index[Any]] = WeakValueDictionary()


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

        def files() -> list[Path]:
            return [path] if (path := find_table(folder, "catalog")) else []

        self._watched = _shared(folder, files, load, "catalog", business.country, business.currency)

    async def search(self, query: str, limit: int) -> list[Product]:
        return (await self._watched.get()).search(query, limit)


class FolderDocuments(FolderSource[Index[Passage]]):
    def __init__(self, folder: Path) -> None:
        def load() -> Index[Passage]:
            return Index(read_documents(folder), lambda one: one.title, lambda one: one.text)

        self._watched = _shared(folder, lambda: find_documents(folder), load, "documents")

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


def _shared(
    folder: Path, files: Callable[[], list[Path]], load: Callable[[], Index[T]], *how: Hashable
) -> Watched[Index[T]]:
    """Files with the same names and bytes, read in the same way, are indexed once."""

    def key() -> Hashable:
        return how, tuple((path.relative_to(folder), _digest(path)) for path in files())

    def find_or_load() -> Index[T]:
        before = key()
        index = _in_use.get(before) or load()
        if key() == before:  # or they were saved meanwhile
            _in_use[before] = index
        return index

    return Watched(files, find_or_load)


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return file_digest(file, "sha256").digest()
