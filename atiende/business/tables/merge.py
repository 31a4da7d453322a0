"""Merging a file's products or orders into the business folder's own table."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from atiende.business.folder import EXAMPLES
from atiende.business.mistakes import BusinessError
from atiende.business.model import Business
from atiende.business.tables import shelf
from atiende.business.tables.layouts import CATALOG
from atiende.business.tables.reader import Row, Table, read_table
from atiende.business.tables.sheets import MAX_ROWS, too_large
from atiende.business.tables.writer import amend_table, write_table
from atiende.business.text import fold

_ASK_US = "consultar"  # no price; a name alone in its row would be read back as a category


class Line(NamedTuple):
    """A product or an order."""

    row: Row
    code: str  # the sku or the order's number
    name: str
    values: dict[str, Any]  # by the layout's fields


def lines(table: Table, business: Business, *, update: bool = False) -> Iterator[Line]:
    fields = table.layout.fields
    if table.layout is CATALOG:
        for row, item in shelf.products(table, business, update=update):
            values = {field: getattr(item, field) for field in fields}
            if not (item.sku or item.description) and item.price is None and item.stock is None:
                values["price"] = _ASK_US
            yield Line(row, item.sku.casefold(), item.name, values)
    else:
        for row, order in shelf.orders(table, business):
            cells = (order.number, order.phone, order.status, order.detail)
            yield Line(row, order.number.casefold(), "", dict(zip(fields, cells, strict=True)))


def merge(source: Table, folder: Path, business: Business, *, dry_run: bool) -> Counter[str]:
    """Counts the rows that are "new", "changed" and "unchanged"."""
    layout = source.layout
    if not dry_run and folder.resolve() in [example.resolve() for example in EXAMPLES.values()]:
        raise BusinessError(
            f'"{folder.name}" is a shipped example. Make your own copy with '
            f'"atiende init DIR --example {folder.name}", and import into that.'
        )
    incoming = _distinct(source, business)
    path = shelf.find_table(folder, layout.kind)
    is_nameless = layout is CATALOG and "name" not in source.columns
    if path is None:
        if is_nameless:
            raise shelf.no_names(source)
        if incoming and not dry_run:
            rows = [layout.fields, *([*line.values.values()] for line in incoming)]
            write_table(folder / f"{layout.kind}.csv", layout.kind, rows)
        return Counter(new=len(incoming))

    own = read_table(path, layout)
    index, draft = _Index(own, business), _Draft(own)
    tally: Counter[str] = Counter()
    for line in incoming:
        old = index.claim(line)
        # A column that the file lacks says nothing, and neither does an empty sku.
        fields = [f for f in layout.fields if f in source.columns and (f != "sku" or line.code)]
        if old is None and is_nameless:
            line.row.reject("sku", f'{path.name} has no such sku. To add it, add a "name" column.')
        elif old is None:
            draft.add(
                {f: line.values[f] for f in layout.fields if line.values[f] not in ("", None)}
            )
            tally["new"] += 1
        elif changed := {f: line.values[f] for f in fields if line.values[f] != old.values[f]}:
            draft.set(old.row.number - 1, changed)
            tally["changed"] += 1
        else:
            tally["unchanged"] += 1
    source.check()
    if draft.changes and not dry_run:
        amend_table(own, draft.changes)
    return tally


def remove_product(table: Table, business: Business, sku: str, name: str) -> bool:
    """Empties its row, so that no other cell of a workbook moves. False if there is none."""
    every = list(lines(table, business))
    if sku:
        found = [line for line in every if line.code == sku.casefold()]
    else:
        named = [line for line in every if fold(line.name) == fold(name)]
        found = [line for line in named if not line.code] or named
    if any(line.values != found[0].values for line in found):
        raise BusinessError("Several products match. Give each its own sku.")
    rows = [line.row for line in found]
    if cells := [(row.number - 1, at) for row in rows for at, c in enumerate(row.cells) if c]:
        amend_table(table, dict.fromkeys(cells))
    return bool(found)


def _distinct(source: Table, business: Business) -> list[Line]:
    first: dict[tuple[str, str], Line] = {}
    for line in lines(source, business, update=True):
        twin = first.setdefault((line.code, "" if line.code else fold(line.name)), line)
        if twin.values != line.values:
            key = source.layout.fields[0]
            line.row.reject(
                key if line.code else "name",
                f"Row {twin.row.number} has the same one, with other values. "
                f"Keep one row, or give each its own {key}.",
            )
    return list(first.values())


class _Index:
    """Finds the row of the folder's table that a line stands for."""

    def __init__(self, table: Table, business: Business) -> None:
        self._file = table.path.name
        self._by_code: defaultdict[str, list[Line]] = defaultdict(list)
        self._by_name: defaultdict[str, list[Line]] = defaultdict(list)
        self._claimed: dict[int, int] = {}
        for line in lines(table, business):
            if line.code:
                self._by_code[line.code].append(line)
            if line.name:
                self._by_name[fold(line.name)].append(line)

    def claim(self, line: Line) -> Line | None:
        found = self._by_code.get(line.code)
        if not found:
            named = self._by_name.get(fold(line.name), [])
            # Two skus with one name are two products.
            found = [old for old in named if not old.code] or ([] if line.code else named)
        found = [old for old in found if old.values == line.values][:1] or found
        if not found:
            return None
        number = found[0].row.number
        if len(found) > 1:
            both = f"rows {number} and {found[1].row.number} of {self._file}"
            line.row.reject("", f"This matches {both}. Give each its own sku or number.")
        elif (other := self._claimed.setdefault(number, line.row.number)) != line.row.number:
            both = f"This row and row {other} both match row {number} of {self._file}"
            line.row.reject("", f"{both}. Keep one, or give each its own sku in both files.")
        return found[0]


class _Draft:
    """The cells to change in the folder's table."""

    def __init__(self, table: Table) -> None:
        self.changes: dict[tuple[int, int], object] = {}
        self._table = table
        self._columns = dict(table.columns)
        self._height, self._width = len(table.cells), max(map(len, table.cells))

    def add(self, values: dict[str, Any]) -> None:
        if self._height >= MAX_ROWS:
            raise too_large(self._table.path, MAX_ROWS, "rows")
        self.set(self._height, values)
        self._height += 1

    def set(self, row: int, values: dict[str, Any]) -> None:
        for field, value in values.items():
            if field not in self._columns:
                self._add_column(field)
            self.changes[row, self._columns[field]] = value

    def _add_column(self, field: str) -> None:
        table = self._table
        for column in table.columns.values():
            if table.layout.field_of(table.header[column]) == field:
                self.changes[table.top, column] = "name"  # a "Descripción" that held the names
        self._columns[field] = self._width
        self.changes[table.top, self._width] = field
        self._width += 1
