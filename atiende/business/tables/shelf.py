"""The tables that live in a business's folder: its catalog and its orders."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from atiende.business.countries import is_currency
from atiende.business.mistakes import BusinessError
from atiende.business.model import Business
from atiende.business.tables import fields
from atiende.business.tables.layouts import CATALOG, ORDERS
from atiende.business.tables.reader import Row, Table, read_table, unreadable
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


def products(table: Table, business: Business) -> Iterator[tuple[Row, Product]]:
    if "name" not in table.columns:  # many price lists call the name "Descripción"
        table.columns["name"] = table.columns.pop("description")
    _check_price_heading(table, business)
    price, stock = partial(fields.price, business), partial(fields.stock, business)
    for row in table.rows():
        product = Product(
            name=row.text("name", required=True).replace("\xa0", " "),
            sku=row.get("sku", fields.code) or "",
            description=row.text("description"),
            price=row.get("price", price),
            stock=row.get("stock", stock),
        )
        if row.sound:
            yield row, product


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
