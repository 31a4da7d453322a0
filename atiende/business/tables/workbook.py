"""Excel workbooks, in and out."""

import re
import warnings
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell import Cell, WriteOnlyCell

from atiende.business.mistakes import BusinessError
from atiende.business.tables.sheets import (
    HEADER_ROWS,
    MAX_ROWS,
    MAX_UNZIPPED_BYTES,
    Broken,
    Number,
    Sheet,
    too_large,
)

_EXCEL_ROWS = 1_048_576
# XML cannot hold control characters, so the format spells them _x001B_.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")
_SPELLED = re.compile(r"_x(00[0-9A-Fa-f]{2}|FFF[EF])_")
_NOT_CALCULATED = Broken("This formula has no result yet. Open the file in Excel and save it.")


@contextmanager
def _opened(path: Path, **options: bool) -> Iterator[Any]:
    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            _check_size(path, ZipFile(file))
            with closing(load_workbook(file, **options)) as book:
                yield book
    except (BusinessError, PermissionError):
        raise
    except Exception as error:  # a damaged file fails anywhere in the zip and XML libraries
        raise BusinessError(
            f"{path}: This is not an Excel workbook, or it is damaged or has a password. "
            "Open it and save it again as .xlsx or CSV."
        ) from error


def _check_size(path: Path, archive: ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_BYTES:
        raise too_large(path, MAX_UNZIPPED_BYTES, "bytes once unzipped")
    # Counting rows that end in a value takes a moment, where parsing them takes many seconds.
    for xml in map(archive.read, archive.infolist()):
        if xml.count(b"</v></c></row>") + xml.count(b"</is></c></row>") > MAX_ROWS:
            raise too_large(path, MAX_ROWS, "rows")


@contextmanager
def sheets(path: Path) -> Iterator[list[Sheet]]:
    with _opened(path, read_only=True) as book:
        yield [
            Sheet(
                [list(map(_text, row)) for row in islice(_cells(sheet), HEADER_ROWS)],
                _rows(path, sheet),
                sheet.title,
            )
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        ]


def _cells(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut the table short
    yield from sheet.iter_rows()


def _rows(path: Path, sheet: Any) -> Iterator[list[str]]:
    # Among results alone, a formula that was never calculated looks like an empty cell. So
    # formulas are read first, and a sheet that has none is read only once.
    with closing(_results(path, sheet.title)) as results:
        for number, row in enumerate(_cells(sheet)):
            if "f" in [cell.data_type for cell in row]:
                calculated = next(cells for at, cells in results if at == number)
                yield list(map(_result, row, calculated))
            else:
                yield list(map(_text, row))


def _results(path: Path, title: str) -> Generator[tuple[int, Sequence[Any]], None, None]:
    with path.open("rb") as file:
        yield from enumerate(_cells(load_workbook(file, read_only=True, data_only=True)[title]))


def _result(written: Any, calculated: Any) -> str:
    missing = written.data_type == "f" and calculated.value is None and calculated.data_type == "n"
    return _NOT_CALCULATED if missing else _text(calculated)


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        return Broken(f"This cell shows the error {value}. Mend its formula, or type the value.")
    if isinstance(value, str):
        return _SPELLED.sub(lambda code: chr(int(code[1], 16)), value) if "_x" in value else value
    if cell.data_type != "n":
        return str(value)  # dates and times come out in ISO form
    shown = cell.number_format
    return Number(f"{value:.15g}".zfill(0 if shown.strip("0") else len(shown)))


def write(path: Path, sheets: Mapping[str, Iterable[Sequence[object]]], width: int = 0) -> None:
    book = Workbook(write_only=True)
    try:
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            if width:
                sheet.sheet_format.defaultColWidth = width
            for number, row in enumerate(rows, 1):
                if number > _EXCEL_ROWS:
                    raise BusinessError(
                        f"Excel holds {_EXCEL_ROWS:,} rows. Export to .csv instead."
                    )
                sheet.append([_written(sheet, value) for value in row])
    finally:
        book.save(path)  # also removes the library's own temporary file


def _written(sheet: Any, value: object) -> object:
    plain = not isinstance(value, str) or not (value[:1] in "=#" or _UNWRITABLE.search(value))
    return value if plain else _put(WriteOnlyCell(sheet), value)


def _put(cell: Cell, value: Any) -> Cell:
    if value and isinstance(value, str):
        cell.value = _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
        cell.data_type = "s"  # or "=1+1" would be a formula, and "#N/A" an error
    else:
        cell.value = None if value == "" else value
    return cell


def amend(
    path: Path,
    target: Path,
    title: str,
    changes: Mapping[tuple[int, int], object],
    read: Iterable[int],
) -> None:
    """Copy a workbook with some cells changed. Rows and columns count from 0."""
    with _opened(path) as book:
        sheet = book[title]
    # Saving drops the results of formulas, and only Excel can work them out again.
    for column in read:
        for (cell,) in sheet.iter_rows(min_col=column + 1, max_col=column + 1):
            if cell.data_type == "f":
                raise BusinessError(
                    f"{path}: {cell.coordinate} is a formula, whose result an import would lose. "
                    "Edit this file in Excel, or replace its formulas with their values."
                )
    for (row, column), value in changes.items():
        cell = sheet.cell(row + 1, column + 1)
        if not isinstance(cell, Cell):
            raise BusinessError(f"{path}: {cell.coordinate} is in a merged cell. Unmerge it.")
        _put(cell, value)
    book.save(target)
