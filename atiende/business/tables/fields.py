"""The value of one cell, by the business's country. Each function raises `BadValue`."""

import re
from decimal import ROUND_HALF_UP, Decimal

from atiende.business.countries import decimal_mark
from atiende.business.mistakes import BadValue
from atiende.business.model import Business
from atiende.business.phones import parse_listed_phone
from atiende.business.prices import parse_price
from atiende.business.tables.sheets import Number
from atiende.business.text import fold

_CENT = Decimal("0.01")
_SHORTENED = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d+")
_ERROR = re.compile(r"#[¡¿]?[A-Z/0#]+[!?]?")
_COUNT = re.compile(
    r"""(?P<whole>-?\d{1,9}|-?[1-9]\d{0,2}(?P<groups>(?:[.,' ]\d{3}){1,2}))(?:[.,]00?)?
    (?:\ ?(?:u|un|ud|uds|und|unds|unid|unidad|unidades|units?|pcs|pzas?|piezas?))?\.?""",
    re.VERBOSE,
)
_SOLD_OUT = re.compile(
    r"(agotad|esgotad)[oa]s?|sold out|out of stock|no|nao|false|falso"
    r"|sin (stock|existencias?)|sem estoque|no hay|no disponible|indisponivel"
)
_NOT_COUNTED = re.compile(
    r"-+|n/?[ad]|null|si|sim|yes|true|verdadero|verdadeiro|disponible|disponivel|available"
    r"|in stock|en stock|em estoque|ilimitad[oa]|unlimited|consultar|(bajo|sobre) pedido"
    r"|sob encomenda"
)


def price(business: Business, cell: str) -> Decimal | None:
    if _ERROR.fullmatch(cell):
        raise BadValue(f'"{cell}" is a spreadsheet\'s error. Mend its formula, or type the price.')
    if cell.isascii() and cell.isdigit() and len(cell) < 16:
        return Decimal(cell)
    if _SHORTENED.fullmatch(cell):
        cell = _unshortened(cell)
    if not isinstance(cell, Number):
        return parse_price(cell, business.country, business.currency)
    if not _CENT <= Decimal(cell) < 10**15:
        raise BadValue(f'"{cell}" is not a price. Write one amount, such as 45000 or 12.50.')
    return Decimal(cell).quantize(_CENT, ROUND_HALF_UP)  # as a formula's result is shown


def _unshortened(cell: str) -> Number:
    digits, power = re.split("[eE]", cell.replace(",", "."))
    if len(power) > 3 or len(digits.partition(".")[2]) < int(power):
        raise BadValue(f'"{cell}" may have lost digits in a spreadsheet. Write the price in full.')
    return Number(f"{digits}E{power}")


def count(business: Business, cell: str) -> int:
    match = _COUNT.fullmatch(fold(cell))
    groups = match and match["groups"]
    mark = "." if isinstance(cell, Number) else groups and decimal_mark(business.country)
    if not match or (groups and len(groups) == 4 and groups[0] == mark):
        raise BadValue(f'"{cell}" is not a whole number. Write digits alone, such as 12.')
    return int(re.sub(r"[^\d-]", "", match["whole"]))


def stock(business: Business, cell: str) -> int | None:
    if cell.isascii() and cell.isdigit() and len(cell) < 10:
        return int(cell)
    if _NOT_COUNTED.fullmatch(fold(cell)):
        return None
    # Shops that sell ahead keep a negative stock.
    return 0 if _SOLD_OUT.fullmatch(fold(cell)) else max(0, count(business, cell))


def code(cell: str) -> str:
    """A sku, an order's number or a phone: digits that are not an amount."""
    if _SHORTENED.fullmatch(cell):
        raise BadValue(
            f'"{cell}" has lost digits in a spreadsheet. Format the column as text and type it '
            "again, or use the original file."
        )
    return str(cell)


def phone(business: Business, cell: str) -> str:
    return parse_listed_phone(code(cell).removesuffix(".0"), business.country)
