"""The tables that live in a business's folder: its catalog and its orders."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from atiende.business.countries import is_currency
from atiende.business.mistakes import BusinessError, Mistake
from atiende.business.model import Business
from atiende.business.tables import fields
from atiende.business.tables.layouts import CATALOG, ORDERS
from atiende.business.tables.reader import Row, Table, read_table, unreadable
from atiende.business.tables.sheets import Broken
from atiende.domain.knowledge import Order, Product

_OTHER_SPREADSHEETS = (".xls", ".xlsb", ".ods", ".numbers")


def find_table(folder: Path, name: str) -> Path | None:
    """The folder's "catalog" or "orders", if it has one. Raises `BusinessError`."""
    named = sorted(path for path in folder.glob("*.*") if path.stem.lower() == name)
    found = [path for path in named if path.suffix.lower() in (".csv", ".xlsx")]
    if len(found) > 1:
        raise BusinessError(f"{folder} has both {found[0].name} and {found[1].name}. Keep one.")
    for path in named:
        if not found and path.suffix.lower() in _OTHER_SPREADSHEETS:
            raise unreadable(path)
    return found[0] if found else None


def read_catalog(path: Path, business: Business) -> list[Product]:
    return [product for _, product in products(read_table(path, CATALOG), business)]


def read_orders(path: Path, business: Business) -> list[Order]:
    return [order for _, order in orders(read_table(path, ORDERS), business)]


def products(
    table: Table, business: Business, *, update: bool = False
) -> Iterator[tuple[Row, Product]]:
    """An `update` may give its products by sku alone."""
    if "name" not in table.columns and "description" in table.columns:
        table.columns["name"] = table.columns.pop("description")  # as many price lists call it
    is_named = "name" in table.columns
    if not is_named and not update:
        raise no_names(table)
    _check_price_heading(table, business)
    price, stock = partial(fields.price, business), partial(fields.stock, business)
    for row in table.rows():
        if _is_category(row):
            continue
        product = Product(
            name=row.text("name", required=is_named).replace("\xa0", " "),
            sku=row.get("sku", fields.code, required=not is_named) or "",
            description=row.text("description"),
            price=row.get("price", price),
            stock=row.get("stock", stock),
        )
        if row.sound:
            yield row, product


def no_names(table: Table) -> BusinessError:
    found = ", ".join(filter(None, map(str.strip, table.header)))
    mend = f'There is no "name" column among: {found[:200]}. Add it, or rename one.'
    return BusinessError(Mistake(table.path, table.top + 1, "", mend))


def _is_category(row: Row) -> bool:
    """Words alone in a row. A lone code or price is a product with something missing."""
    filled = [cell for cell in row.cells if cell.strip()]
    if len(filled) != 1 or isinstance(filled[0], Broken):
        return False
    return not re.search(r"\d", filled[0])


def orders(table: Table, business: Business) -> Iterator[tuple[Row, Order]]:
    phone = partial(fields.phone, business)
    for row in table.rows():
        order = Order(
            number=row.get("order", fields.code, required=True) or "",
            phone=row.get("phone", phone) or "",  # a counter sale has none, and nobody hears of it
            status=row.text("status", required=True),
            detail=row.text("detail"),
        )
        if row.sound:
            yield row, order


def _check_price_heading(table: Table, business: Business) -> None:
    if "price" not in table.columns:
        # "Precio de compra" must not be quoted, and "Precio 2027" must not be passed over.
        for text in table.unread:
            if CATALOG.field_of(re.split(r"[\W_]", text)[0]) == "price":
                mend = 'If customers pay this, rename it "price". If not, add an empty "price".'
                table.note(table.top + 1, text, mend)
        return
    for code in re.findall(r"\b[A-Z]{3}\b", table.header[table.columns["price"]]):
        if is_currency(code) and business.currency not in (None, code):
            mend = f"These prices are in {code}, but the business charges in {business.currency}."
            table.note(table.top + 1, "price", f'{mend} Convert them, or set "currency: {code}".')
