"""Cut a message into words, figures and signs, remembering where each one was."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from atiende.business.text import without_marks

_TOKEN = re.compile(
    r"""
      (?P<link>     (?:https?://|www\.)\S+ )
    | (?P<email>    (?<![\w.+-])\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63})*\.[a-z]{2,24}\b )
    | (?P<date>     \d{1,4}(?P<by>[/.-])\d\d?(?P=by)\d{1,4}(?!\d) | \d\d?(?:/\d\d?|-0\d)(?![\d:]) )
    | (?P<clock>    \d\d?[:.h]\d\d(?!\d)(?::00)? )
    | (?P<ordinal>  \d\d?(?:\.?[ºª°]|(?:st|nd|rd|th|e?r[oa]|er|d[oa])\b) )
    | (?P<number>   \d+(?:[.,]\d{3})* )
    | (?P<meridiem> [ap]\ ?\.\ ?m\b\.? )
    | (?P<word>     [^\W\d_]+(?:['’´`"][^\W\d_]+)* )
    | (?P<sign>     (?<=\d)\ ?[-–] | [^\w\s\-–/'’"“”*()] | \n )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_INSIDE_A_WORD = str.maketrans("", "", "'’´`\". ")


class Token(NamedTuple):
    kind: str  # the name of a group in _TOKEN
    text: str  # folded
    start: int
    end: int


def fold(text: str) -> str:
    """Lower case, without accents. Unlike `business.text.fold`, it keeps spacing and signs."""
    if text.isascii():
        return text.lower()
    return without_marks(unicodedata.normalize("NFD", text.lower()))


def tokenize(text: str) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(text):
        kind, typed = found.lastgroup or "sign", found.group()
        if kind in ("word", "meridiem"):
            tokens.append(Token("word", _plain(typed), *found.span()))
        else:
            tokens.append(Token(kind, typed.strip(" ").lower(), *found.span()))
    return tokens


@lru_cache(maxsize=4096)
def _plain(word: str) -> str:
    """People drop apostrophes and dots, so "can't" is "cant" and "p.m." is "pm"."""
    return fold(word.translate(_INSIDE_A_WORD))
