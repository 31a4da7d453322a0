"""Loads the code that a business file names: `file.py`, `module`, or either with `:name`."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from hashlib import sha256
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from inspect import iscoroutinefunction
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from atiende.agents.added.agent import Agent, call
from atiende.business.phones import BadPhone, parse_phone
from atiende.domain.errors import AtiendeError
from atiende.domain.knowledge import Order, Product

ENTRY_POINTS = "atiende.agents"
LOOK_UP_SECONDS = 4.0
_MUST_BE_ASYNC = {"save_lead", "add_note", "send", "show_typing", "missed", "download"}


class BadPlugin(AtiendeError):
    pass


def load_agents(references: tuple[str, ...], folder: Path) -> list[Agent]:
    """Those that the business file names, and those of installed packages."""
    installed = (point.value for point in entry_points(group=ENTRY_POINTS))
    agents: list[Agent] = []
    for reference in (*references, *installed):
        found = _load(reference, folder)
        among = vars(found).values() if isinstance(found, ModuleType) else [found]
        if not (declared := [value for value in among if isinstance(value, Agent)]):
            raise BadPlugin(f'"{reference}" holds no agent. Add one: agent = Agent(…).')
        agents += [agent for agent in declared if agent not in agents]
    return agents


def load_adapter(reference: str, folder: Path, methods: tuple[str, ...]) -> Any:
    """An object, or a class that takes no arguments."""
    found = _load(reference, folder)
    if isinstance(found, ModuleType):
        raise BadPlugin(f'"{reference}" must name an object in it, as in "{reference}:Adapter".')
    return as_adapter(reference, found, methods)


def as_adapter(reference: str, found: object, methods: tuple[str, ...]) -> Any:
    try:
        adapter = found() if isinstance(found, type) else found
    except Exception as error:
        raise BadPlugin(_describe(reference, error)) from None
    if missing := [name for name in methods if not hasattr(adapter, name)]:
        raise BadPlugin(f'"{reference}" lacks {", ".join(missing)}.')
    for name in _MUST_BE_ASYNC.intersection(methods):
        if not iscoroutinefunction(getattr(adapter, name)):
            raise BadPlugin(f'In "{reference}", {name} must be an "async def".')
    return adapter


def _load(reference: str, folder: Path) -> object:
    place, _, name = reference.partition(":")
    try:
        module = _from_file(folder / place) if place.endswith(".py") else import_module(place)
        return getattr(module, name) if name else module
    except Exception as error:
        raise BadPlugin(_describe(reference, error)) from None


def _from_file(file: Path) -> ModuleType:
    # Named by its place and its text: two businesses may each have a returns.py.
    digest = sha256(bytes(file.resolve()) + file.read_bytes()).hexdigest()[:12]
    name = f"{file.stem}_{digest}"
    if name not in sys.modules:
        spec = spec_from_file_location(name, file)
        assert spec and spec.loader
        module = sys.modules[name] = module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _describe(reference: str, error: Exception) -> str:
    theirs = [f for f in extract_tb(error.__traceback__) if f.name in ("<module>", "__init__")]
    where = f" at {theirs[0].filename}:{theirs[0].lineno}" if theirs else ""
    return f'"{reference}" cannot be loaded{where}. {type(error).__name__}: {error}'


class Hurried:
    """A user's source, whose look-ups cannot hold a customer for long."""

    def __init__(self, source: Any, country: str | None = None) -> None:
        self._source, self._country = source, country

    async def search(self, query: str, limit: int) -> list[Any]:
        return await self._look_up(self._source.search, query, limit)

    async def of(self, phone: str) -> list[Any]:
        return await self._look_up(self._source.of, phone)

    async def _look_up(self, method: Any, *arguments: object) -> list[Any]:
        found = await asyncio.wait_for(call(method, *arguments), LOOK_UP_SECONDS)
        return [self._tidied(one) for one in found]

    def _tidied(self, one: object) -> object:
        """Other systems keep prices as floats, codes as numbers and phones in local form."""
        if isinstance(one, Product):
            price = None if one.price is None else Decimal(str(one.price))
            return replace(one, price=price, sku=str(one.sku or ""))
        if isinstance(one, Order):
            phone = str(one.phone or "")
            with suppress(BadPhone):
                phone = parse_phone(phone, self._country)
            return replace(one, number=str(one.number), phone=phone)
        return one
