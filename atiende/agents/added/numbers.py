"""The numbers in a customer's words: "50.000", "50 mil", "1.250,50", "treinta y cinco"."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from atiende.business.countries import decimal_mark
from atiende.business.mistakes import BadValue
from atiende.business.prices import parse_price
from atiende.domain.messages import Language
from atiende.language.tokens import fold
from atiende.language.vocabulary import vocabulary

_TOKEN = re.compile(r"(?<![\w$])-?\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*|[^\W\d_]+|[%/:,-]")
_TENS = (
    "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
    "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa",
    "twenty thirty forty fifty sixty seventy eighty ninety",
)
_HUNDREDS = (
    "ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos "
    "novecientos",
    "cento duzentos trezentos quatrocentos quinhentos seiscentos setecentos oitocentos novecentos",
    "cien",
    "cem",
)
_ROUND = {word: 10 * n for row in _TENS for n, word in enumerate(row.split(), 2)}
_ROUND |= {word: 100 * n for row in _HUNDREDS for n, word in enumerate(row.split(), 1)}
_SCALES = {"hundred": 100} | dict.fromkeys(("mil", "k", "lucas", "thousand"), 1000)
_SCALES |= dict.fromkeys(("millon", "millones", "milhao", "milhoes", "million"), 10**6)
_JOINERS = {"y", "e", "and", "-"}
_ARTICLES = {"un", "una", "um", "uma", "a", "an"}


class Number(NamedTuple):
    value: Decimal | None  # None when it could be read in two ways
    before: str  # the word on each side
    after: str
    is_article: bool  # the "un" of "un día", but also of "un momento"


def words_of(text: str) -> list[str]:
    return _TOKEN.findall(fold(text))


def numbers_in(text: str, language: Language, country: str | None) -> Iterator[Number]:
    words = ["", *words_of(text[:1000]), "", ""]

    def counts(word: str) -> bool:
        return word[-1:].isdigit() or word in _SCALES or _spelled(word, language) is not None

    end = 0
    for start, word in enumerate(words):
        if start < end or not counts(word):
            continue
        end = start + 1
        while counts(words[end]) or (words[end] in _JOINERS and counts(words[end + 1])):
            if words[end] in ("a", "an"):  # "30 a month"
                break
            end += 1
        run = [one for one in words[start:end] if one not in _JOINERS]
        is_article = len(run) == 1 and word in _ARTICLES
        yield Number(_add_up(run, language, country), words[start - 1], words[end], is_article)


def _spelled(word: str, language: Language) -> int | None:
    value: int | None = _ROUND.get(word) or vocabulary(language).tags.get(word, {}).get("number")
    return value


def _add_up(run: list[str], language: Language, country: str | None) -> Decimal | None:
    """Each part must fit in the zeros of the one before, so "dos y tres" is no five."""
    total = group = Decimal(0)
    room: int | None = None
    for word in run:
        if scale := _SCALES.get(word):
            if total and not group:
                return None
            group, room = (group or Decimal(1)) * scale, scale
            if scale > 100:
                total, group = total + group, Decimal(0)
            continue
        spelled = _spelled(word, language)
        part = _figure(word, country) if spelled is None else Decimal(spelled)
        if part is None or (room is not None and not 0 < part < room):
            return None
        group += part
        room = 0 if not spelled or spelled % 10 or spelled < 20 else 10 if spelled < 100 else 100
    # "Un millón doscientos" leaves out its "mil".
    return None if total >= 10**6 and group and not total % 10**6 else total + group


def _figure(word: str, country: str | None) -> Decimal | None:
    mark = decimal_mark(country)
    if re.fullmatch(r"-?0[.,]\d+|-?\d+[.,]\d{4,}", word) or (
        mark and re.fullmatch(rf"-?\d{{4,}}{re.escape(mark)}\d+", word)
    ):
        return Decimal(word.replace(",", "."))
    try:
        value = parse_price(word.removeprefix("-"), country)
    except BadValue:
        return None
    return -value if value and word.startswith("-") else value
