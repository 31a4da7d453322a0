"""CSV files, in and out."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import islice
from pathlib import Path

from atiende.business.mistakes import BusinessError, Mistake
from atiende.business.tables.sheets import HEADER_ROWS, Sheet
from atiende.business.text import read_text

SEPARATORS = ",;\t|"
_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\s*')
# What a spreadsheet would run as a formula, or turn into another number.
_RISKY = re.compile(r"'*(?:\s*[=+\-@＝＋－＠]|[\t\r]|0\d+$|\d{12,}$|\d+[eE]\d+$)")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')  # how many programs export "007"


def sheets(path: Path) -> Iterator[Sheet]:
    text = read_text(path)
    hint = _HINT.match(text)
    for separator in hint[1] if hint and hint[1] in SEPARATORS else SEPARATORS:
        # Only the right separator need give well-formed rows, so the look ahead is lenient.
        lines = StringIO(text[: csv.field_size_limit()], newline="")
        top = islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), HEADER_ROWS)
        yield Sheet(list(top), _rows(path, text, separator), separator=separator)


def _rows(path: Path, text: str, separator: str) -> Iterator[list[str]]:
    lines = StringIO(text, newline="")
    done = 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            done += 1
            yield row
    except csv.Error:
        mend = 'A quote (") is not closed, or text follows it. Inside quotes, write a quote as "".'
        raise BusinessError(Mistake(path, done + 1, "", mend)) from None


def protect(text: str) -> str:
    """With the apostrophe that makes a spreadsheet leave it as text."""
    return f"'{text}" if _RISKY.match(text) else text


def unprotect(cell: str) -> str:
    if cell.startswith("'") and _RISKY.match(cell):
        return cell[1:]
    kept = cell.startswith("=") and _KEPT_AS_TEXT.fullmatch(cell)
    return kept[1] if kept else cell


def write(path: Path, rows: Iterable[Sequence[object]], separator: str = ",") -> None:
    # Without the byte-order mark, Excel garbles accents.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=separator).writerows(rows)
