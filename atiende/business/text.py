"""From an owner's file to text that can be compared."""

import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_path

from atiende.business.mistakes import BusinessError

_NOT_ASCII = re.compile(r"[^\x00-\x7f]")


def read_text(path: Path) -> str:
    match = from_path(path, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise BusinessError(f"{path}: This is not plain text. Save it again as UTF-8.")
    return str(match)


def fold(text: str) -> str:
    """Lower case, without accents, with plain hyphens and single spaces."""
    bare = without_marks(unicodedata.normalize("NFKD", text.casefold()))
    return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", bare).split())


def without_marks(decomposed: str) -> str:
    for sign in set(_NOT_ASCII.findall(decomposed)):
        if unicodedata.combining(sign):
            decomposed = decomposed.replace(sign, "")
    return decomposed
