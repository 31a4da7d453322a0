"""What can be wrong with a business's files, in words that its owner can act on."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from atiende.domain.errors import AtiendeError


class BadValue(AtiendeError):
    """One value cannot be read. The message gives the mend; the caller adds the place."""


class Mistake(NamedTuple):
    file: Path
    line: int
    key: str
    message: str

    def __str__(self) -> str:
        return ": ".join(filter(None, [f"{self.file}:{self.line}", self.key, self.message]))


class BusinessError(AtiendeError):
    """The business cannot be used. Each line of the message is one mistake."""

    def __init__(self, *mistakes: Mistake | str) -> None:
        super().__init__("\n".join(map(str, mistakes)))
        self.mistakes = mistakes


def suggest(word: str, known: Iterable[str], otherwise: str) -> str:
    by_lower = {name.lower(): name for name in known}
    close = get_close_matches(word.lower(), by_lower, n=1, cutoff=0.7)
    return f'Did you mean "{by_lower[close[0]]}"?' if close else otherwise
