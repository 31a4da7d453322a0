"""Prices as people write them: "$ 45.000", "1.250,50 €", "consultar"."""

import re
from decimal import Decimal

from atiende.business.countries import decimal_mark, is_currency
from atiende.business.mistakes import BadValue
from atiende.business.text import fold

_FREE = {"free", "gratis", "gratuito", "gratuita", "sin costo", "sin coste", "sem custo"}
_SIGNS = {"€": "EUR", "euro": "EUR", "euros": "EUR", "£": "GBP", "r$": "BRL", "reais": "BRL"}
_SIGNS |= {"us$": "USD", "u$s": "USD", "s/": "PEN", "soles": "PEN"}
# These do not tell one currency from another, so they stand for the business's own.
_LOCAL_SIGN = re.compile(r"[a-z]{0,3}\$u?|[₡₲ql]|bs|gs|b/|pesos?|dolar(es)?|dollars?|mn")
_PRICE = re.compile(
    r"""(?P<before>[^\d.,-]*|[a-z/]+\.\ ?)
    (?P<whole>\d{1,15}|[1-9]\d{0,2}(?:[.,'’ ]\d{3}){1,4})
    (?:(?P<mark>[.,])(?P<cents>\d\d?))?
    (?P<after>[^\d.,]\D*)?""",
    re.VERBOSE,
)


def parse_price(text: str, country: str | None, currency: str | None = None) -> Decimal | None:
    """The amount, or None for words without a figure. Raises `BadValue` rather than guess."""
    folded = fold(text)
    if not re.search(r"\d", folded):
        return Decimal(0) if folded in _FREE else None
    match = _PRICE.fullmatch(folded)
    if not match or (match["mark"] and match["mark"] in match["whole"]):
        raise _not_a_price(text)
    for sign in f"{match['before']} {match['after'] or ''}".split():
        _check_sign(sign.rstrip("."), text, currency)

    whole = re.sub(r"\D", "", match["whole"])
    if match["cents"]:
        return Decimal(f"{whole}.{match['cents']:0<2}")
    # Only one mark before three digits can be either a decimal mark or a thousands mark.
    marks = re.sub(r"\d", "", match["whole"])
    if marks in (".", ",") and decimal_mark(country) in (marks, None):
        raise BadValue(
            f'"{text}" could be {whole} or about {whole[:-3]}. '
            f"Write {whole}, or use two decimals at most."
        )
    return Decimal(whole)


def _check_sign(sign: str, text: str, currency: str | None) -> None:
    code = _SIGNS.get(sign, sign.strip("$").upper())
    if is_currency(code):
        if currency and code != currency:
            raise BadValue(
                f'"{text}" is in {code}, but the business charges in {currency}. '
                f'Convert it, or set "currency: {code}".'
            )
    elif not _LOCAL_SIGN.fullmatch(sign):
        raise _not_a_price(text)


def _not_a_price(text: str) -> BadValue:
    return BadValue(f'"{text}" is not a price. Write one amount, such as 45000 or 12.50.')
