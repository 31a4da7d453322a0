"""From a file to a table: find the header, then read the rows and gather every mistake."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from atiende.business.mistakes import BadValue, BusinessError, Mistake
from atiende.business.tables import delimited
from atiende.business.tables.layouts import Layout, heading
from atiende.business.tables.sheets import MAX_BYTES, Broken, Sheet, bounded, too_large

T = TypeVar("T")

MAX_MISTAKES = 50
_TOTAL = re.compile(r"(sub|grand? )?tota(l|les|ls|is)( general| geral)?:?", re.IGNORECASE)


@dataclass(slots=True)
class Table:
    path: Path
    layout: Layout
    sheet: Sheet
    cells: list[list[str]]  # the whole sheet, as it was saved
    top: int  # the header's place in `cells`
    columns: dict[str, int]
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def header(self) -> list[str]:
        return self.cells[self.top]

    @property
    def unread(self) -> list[str]:
        """The headings that mean nothing to the desk."""
        used = self.columns.values()
        return [text.strip() for at, text in enumerate(self.header) if at not in used and text]

    def rows(self) -> Iterator["Row"]:
        """The rows with data. Once they run out, raises if any had a mistake."""
        header = self.header
        for number, cells in enumerate(self.cells[self.top + 1 :], self.top + 2):
            first = next(filter(None, map(str.strip, cells)), None)
            if first is None or cells == header[: len(cells)] or _TOTAL.fullmatch(first):
                continue
            if self.sheet.separator and "".join(cells[len(header) :]).strip():
                mend = f'Put quotes around any value that holds "{self.sheet.separator}".'
                self.note(number, "", f"This row has more cells than the header. {mend}")
            else:
                yield Row(self, number, cells)
        self.check()

    def note(self, number: int, name: str, message: str) -> None:
        if len(self.mistakes) == MAX_MISTAKES:
            raise BusinessError(*self.mistakes, f"There are more mistakes, from row {number} on.")
        column = self.header[self.columns[name]].strip() if name in self.columns else name
        self.mistakes.append(Mistake(self.path, number, column, message))

    def check(self) -> None:
        if self.mistakes:
            raise BusinessError(*self.mistakes)


@dataclass(slots=True)
class Row:
    table: Table
    number: int  # as a spreadsheet shows it
    cells: list[str]
    sound: bool = True

    def text(self, name: str, *, required: bool = False) -> str:
        return self.get(name, str, required=required) or ""

    def get(self, name: str, parse: Callable[[str], T], *, required: bool = False) -> T | None:
        """None for a cell that is empty or wrong. A wrong one is noted."""
        column = self.table.columns.get(name, len(self.cells))
        cell = self.cells[column] if column < len(self.cells) else ""
        if type(cell) is str:
            cell = cell.replace("\0", "").strip()  # PostgreSQL cannot store a NUL
            if self.table.sheet.separator:
                cell = delimited.unprotect(cell)
        try:
            if isinstance(cell, Broken):
                raise BadValue(cell)
            if required and not cell:
                raise BadValue("This is empty. Fill it in, or delete the row.")
            return parse(cell) if cell else None
        except BadValue as bad:
            self.reject(name, str(bad))
            return None

    def reject(self, name: str, message: str) -> None:
        self.sound = False
        self.table.note(self.number, name, message)


class _Header(NamedTuple):
    layout: Layout
    sheet: Sheet
    top: int
    columns: dict[str, int]

    @property
    def fit(self) -> tuple[bool, int]:
        return not self.layout.missing(self.columns), len(self.columns)


def read_table(path: Path, *layouts: Layout) -> Table:
    """The file's table, as whichever of the layouts it has. Raises `BusinessError`."""
    try:
        with _sheets(path) as sheets:
            layout, sheet, top, columns = _choose(path, layouts, sheets)
            table = Table(path, layout, sheet, bounded(path, sheet.rows), top, columns)
    except OSError as error:
        raise BusinessError(f"{path} cannot be read: {error.strerror}.") from None
    headings = [text.strip().casefold() for text in table.header]
    for name, column in columns.items():
        if headings.count(headings[column]) > 1:
            table.note(top + 1, name, "Two columns have this heading. Rename one.")
    table.check()
    return table


def _sheets(path: Path) -> AbstractContextManager[list[Sheet]]:
    if path.stat().st_size > MAX_BYTES:
        raise too_large(path, MAX_BYTES, "bytes")
    if path.suffix.lower() in (".csv", ".tsv", ".txt"):
        return nullcontext(list(delimited.sheets(path)))
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        from atiende.business.tables import workbook  # openpyxl is slow to import

        return workbook.sheets(path)
    raise unreadable(path)


def unreadable(path: Path) -> BusinessError:
    return BusinessError(
        f"{path}: Only .csv and .xlsx files can be read. Open it and save it as one of those."
    )


def _choose(path: Path, layouts: Sequence[Layout], sheets: Sequence[Sheet]) -> _Header:
    headers = [_best_row(layout, sheet) for layout in layouts for sheet in sheets if sheet.top]
    best = max(headers, key=lambda header: header.fit, default=None)
    if best is None or not best.fit[0]:
        raise _no_header(path, layouts, best)
    whole = [header for header in headers if header.fit[0]]
    named = [header for header in whole if header.layout.is_named(path.stem)] or whole
    best = max(named, key=lambda header: header.fit)
    if kinds := {h.layout.kind for h in named if h.fit == best.fit} - {best.layout.kind}:
        raise BusinessError(
            f"{path}: This could be {best.layout.kind} or {min(kinds)}. "
            f'Say which, as in "atiende import {best.layout.kind} {path.name}".'
        )
    rivals = [h for h in whole if h.layout is best.layout and h.sheet.title]
    rivals = [h for h in rivals if h.layout.is_named(h.sheet.title)] or rivals
    if len(rivals) > 1:
        titles = " and ".join(f'"{rival.sheet.title}"' for rival in rivals)
        raise BusinessError(
            f"{path}: The sheets {titles} could each be the {best.layout.kind}. "
            "Put all rows in one sheet, or hide the others."
        )
    return rivals[0] if rivals else best


def _best_row(layout: Layout, sheet: Sheet) -> _Header:
    rows = (_Header(layout, sheet, top, layout.columns(row)) for top, row in enumerate(sheet.top))
    return max(rows, key=lambda header: header.fit)


def _no_header(path: Path, layouts: Sequence[Layout], best: _Header | None) -> BusinessError:
    if best and best.columns:
        found = ", ".join(text.strip() for text in best.sheet.top[best.top] if heading(text))
        wanted = " or ".join(f'"{name}"' for name in best.layout.missing(best.columns))
        mend = f"There is no {wanted} column among: {found[:200]}. Add it, or rename one."
        return BusinessError(Mistake(path, best.top + 1, "", mend))
    examples = "; ".join(f"{layout.kind}: {', '.join(layout.fields)}" for layout in layouts)
    return BusinessError(f"{path}: No row names the columns. Add a first row such as {examples}.")
