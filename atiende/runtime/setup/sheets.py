"""Spreadsheets brought in while the desk runs, and edits to one product."""

import asyncio
import csv
import io
from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import Literal

from atiende.business.mistakes import BadValue
from atiende.business.model import Business
from atiende.business.prices import parse_price
from atiende.business.tables.layouts import LAYOUTS
from atiende.business.tables.merge import lines, merge, remove_product
from atiende.business.tables.reader import Table, read_table
from atiende.business.tables.shelf import find_table
from atiende.business.text import fold
from atiende.runtime import transfer
from atiende.runtime.desk import Desk
from atiende.runtime.setup import folder
from atiende.runtime.setup.edits import BadEdit
from atiende.store.database import NotFound
from atiende.store.revisions import Changes

Kind = Literal["catalog", "orders", "contacts", "bookings"]

_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
_SHOWN_ROWS = 5


@dataclass(frozen=True, slots=True)
class Imported:
    counts: dict[str, int]  # of rows: new, changed, unchanged
    columns: list[str]  # the headings that were read
    rows: list[list[str]]  # the first few
    unread: list[str]  # headings that mean nothing to the desk


def table_version(desk: Desk, kind: str) -> int:
    return max(map(desk.files.version, desk.files.paths(kind)), default=0)


async def import_sheet(
    desk: Desk,
    kind: Kind,
    name: str,
    content: bytes,
    author: str,
    *,
    dry_run: bool,
    version: int | None = None,
    note: str = "",
) -> Imported:
    """Every row or none, as `atiende import` does it."""
    ending = PurePosixPath(name).suffix.lower()
    if ending not in _ENDINGS:
        raise BadEdit("Only .csv and .xlsx files can be read.")
    if kind in folder.TABLES and kind in desk.team.adapters:
        raise BadEdit(f"The {kind} comes from another system. Change it there.")
    await desk.files.refresh()
    business, paths = desk.business, desk.files.paths(kind)
    with folder.scratch({f"upload{ending}": content}) as scratch:
        table = await asyncio.to_thread(read_table, scratch / f"upload{ending}", LAYOUTS[kind])
        if kind in folder.TABLES:
            seen = table_version(desk, kind) if version is None else version
            based_on = dict.fromkeys(paths, seen)
            own = {path: await desk.files.content(path) for path in paths}
            tally, merged = await asyncio.to_thread(_merge, table, own, scratch, business, dry_run)
            if not dry_run:
                based_on = based_on or {path: desk.files.version(path) for path in merged}
                await desk.files.save(merged, author, note, based_on)
        else:
            work = await asyncio.to_thread(transfer.prepare, table, business)
            database = desk.store.database
            apply = partial(transfer.apply, database, business, work, dry_run=dry_run)
            tally = await asyncio.get_running_loop().run_in_executor(database.writers, apply)
    return _summary(table, tally)


async def save_product(
    desk: Desk, sku: str, name: str, price: str, stock: str, version: int | None, author: str
) -> None:
    """Found by its sku, or else by its name; added if there is none. Empty values are cleared."""
    business = desk.business
    check_price(price, business)
    sheet = io.StringIO()
    # A name alone in its row would be read as a category.
    rows = [("sku", "name", "price", "stock"), (sku, name, price or "consultar", stock)]
    csv.writer(sheet, quoting=csv.QUOTE_ALL).writerows(rows)
    content = sheet.getvalue().encode("utf-8-sig")
    await import_sheet(
        desk, "catalog", "one.csv", content, author, dry_run=False, version=version, note=f":{name}"
    )


async def drop_product(desk: Desk, sku: str, name: str, version: int | None, author: str) -> None:
    """Found by its sku, or else by its name."""

    def without(own: Changes) -> Changes:
        with folder.scratch(own) as scratch:
            for path in own:
                table = read_table(scratch / path, LAYOUTS["catalog"])
                if remove_product(table, desk.business, sku, name):
                    return {path: table.path.read_bytes()}
        raise NotFound("There is no such product.")

    if "catalog" in desk.team.adapters:
        raise BadEdit("The catalog comes from another system. Change it there.")
    await desk.files.refresh()
    paths = desk.files.paths("catalog")
    based_on = dict.fromkeys(paths, table_version(desk, "catalog") if version is None else version)
    own = {path: await desk.files.content(path) for path in paths}
    changes = await asyncio.to_thread(without, own)
    await desk.files.save(changes, author, f":{name or sku}", based_on)


async def has_product(desk: Desk, name: str) -> bool:
    def look(own: Changes) -> bool:
        with folder.scratch(own) as scratch:
            tables = (read_table(scratch / path, LAYOUTS["catalog"]) for path in own)
            names = (line.name for table in tables for line in lines(table, desk.business))
            return fold(name) in map(fold, names)

    own = {path: await desk.files.content(path) for path in desk.files.paths("catalog")}
    return await asyncio.to_thread(look, own)


def check_price(price: str, business: Business) -> None:
    """A file may say "ask us" for no price. In a form, words are more likely a slip."""
    if price and parse_price(price, business.country, business.currency) is None:
        raise BadValue(f'"{price}" is not a price. Write one amount, or leave it empty.')


def _merge(
    table: Table, own: Changes, scratch: Path, business: Business, dry_run: bool
) -> tuple[Counter[str], Changes]:
    folder.write_files(scratch, own)
    tally = merge(table, scratch, business, dry_run=dry_run)
    file = find_table(scratch, table.layout.kind)
    return tally, {file.name: file.read_bytes()} if file else {}


def _summary(table: Table, tally: Counter[str]) -> Imported:
    places = sorted(table.columns.values())
    first = islice(filter(any, table.cells[table.top + 1 :]), _SHOWN_ROWS)
    rows = [[str(cells[at]) if at < len(cells) else "" for at in places] for cells in first]
    counts = {outcome: tally[outcome] for outcome in ("new", "changed", "unchanged", *+tally)}
    return Imported(counts, [table.header[at] for at in places], rows, table.unread)
