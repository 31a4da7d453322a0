"""Writing a table so that a reader finds the old file or the new one, never half of one."""

import os
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from uuid import uuid4

from atiende.business.mistakes import BusinessError
from atiende.business.tables import delimited
from atiende.business.tables.reader import Table
from atiende.business.tables.sheets import MAX_BYTES, too_large


def write_table(path: Path, title: str, rows: Iterable[Sequence[object]]) -> None:
    """CSV or xlsx, by the file's ending. The rows are not held in memory."""
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise BusinessError(f"{path}: The file's name must end in .csv or .xlsx.")
    with _replacing(path) as draft:
        if path.suffix.lower() == ".csv":
            delimited.write(draft, ([_cell(value, ",") for value in row] for row in rows))
        else:
            from atiende.business.tables import workbook

            workbook.write(draft, {title: rows})


def write_workbook(path: Path, sheets: Mapping[str, Iterable[Sequence[object]]]) -> None:
    """Several sheets, with columns wide enough for people to read."""
    from atiende.business.tables import workbook

    with _replacing(path) as draft:
        workbook.write(draft, sheets, width=26)


def amend_table(table: Table, changes: Mapping[tuple[int, int], object]) -> None:
    """Change some cells, given by row and column from 0, and leave the rest as it is."""
    with _replacing(table.path) as draft:
        if separator := table.sheet.separator:
            delimited.write(draft, _amended(table, changes), separator)
        else:
            from atiende.business.tables import workbook

            workbook.amend(table.path, draft, table.sheet.title, changes, table.columns.values())
        if draft.stat().st_size > MAX_BYTES:
            raise too_large(table.path, MAX_BYTES, "bytes")


def _amended(table: Table, changes: Mapping[tuple[int, int], object]) -> list[list[str]]:
    rows = [list(row) for row in table.cells]
    for (row, column), value in changes.items():
        rows += ([] for _ in range(row + 1 - len(rows)))
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = _cell(value, table.sheet.separator)
    # Given a "sep=" line, Excel ignores the byte-order mark and garbles the accents.
    return rows[1:] if "".join(rows[0]).startswith("sep=") else rows


def _cell(value: object, separator: str) -> str:
    if isinstance(value, str):
        return delimited.protect(value)
    if isinstance(value, Decimal) and separator == ";":  # an Excel with decimal commas saved it
        return str(value).replace(".", ",")
    return "" if value is None else str(value)


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    target = path.resolve()
    draft = target.with_name(f".{uuid4().hex}.tmp")
    try:
        draft.touch()
        try:
            if target.is_file():
                shutil.copymode(target, draft)
            yield draft
            with draft.open("ab") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BusinessError(f"{path} cannot be written: {error.strerror}.") from None
