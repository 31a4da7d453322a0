"""What a CSV file and a workbook have in common: rows of text, within limits."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from atiende.business.mistakes import BusinessError

MAX_BYTES = 50_000_000
MAX_UNZIPPED_BYTES = 200_000_000
MAX_ROWS = 250_000
MAX_COLUMNS = 256
HEADER_ROWS = 30  # how far down the header may be


class Number(str):
    """A cell stored as a number, whose point is a decimal point in any country."""


class Broken(str):
    """A cell with no value. Its text says why, and how to mend it."""


@dataclass(frozen=True, slots=True)
class Sheet:
    """One way to see a file: a sheet of a workbook, or a CSV file split on one separator."""

    top: list[list[str]]  # the rows in which to look for a header
    rows: Iterable[list[str]]  # all rows, read on demand
    title: str = ""
    separator: str = ""


def too_large(path: Path, limit: int, unit: str) -> BusinessError:
    return BusinessError(
        f"{path}: A table may have {limit:,} {unit}, and this one has more. "
        "Remove what is not needed, or split it."
    )


def bounded(path: Path, rows: Iterable[list[str]]) -> list[list[str]]:
    kept: list[list[str]] = []
    for number, row in enumerate(rows, 1):
        if number > MAX_ROWS and any(row):
            raise too_large(path, MAX_ROWS, "rows")
        if any(row[MAX_COLUMNS:]):
            raise too_large(path, MAX_COLUMNS, "columns")
        if number <= MAX_ROWS:
            kept.append(row[:MAX_COLUMNS])
    while kept and not any(kept[-1]):
        kept.pop()
    return kept
