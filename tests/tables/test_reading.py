from datetime import UTC, date, datetime, time
from decimal import Decimal
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import load_workbook

from atiende.business.folder import EXAMPLES, load_business
from atiende.business.mistakes import BadValue, BusinessError
from atiende.business.model import Business
from atiende.business.phones import parse_listed_phone
from atiende.business.tables import reader, sheets, workbook
from atiende.business.tables.layouts import BOOKINGS
from atiende.business.tables.people import read_bookings
from atiende.business.tables.shelf import find_table, read_catalog, read_orders
from atiende.domain.knowledge import Order, Product


def shop(country="CO", currency="COP"):
    return Business(name="Shop", timezone="UTC", country=country, currency=currency)


def refusal(path):
    with pytest.raises(BusinessError) as raised:
        read_catalog(path, shop())
    return str(raised.value)


@pytest.mark.parametrize(
    ("country", "currency", "typed", "price"),
    [
        ("CO", "COP", "$ 45.000", "45000"),
        ("CO", "COP", "1.200.000", "1200000"),
        ("ES", "EUR", "12,5", "12.50"),
        ("ES", "EUR", "1.250,00 €", "1250.00"),
        ("MX", "MXN", "$1,250.50", "1250.50"),
        ("MX", "MXN", "1.29990E+03", "1299.90"),
        ("CO", "COP", "consultar", None),
    ],
)
def test_prices_follow_the_country(save, country, currency, typed, price):
    path = save("a.csv", f'name,price\nBono,"{typed}"')
    expected = Product("Bono", price=price and Decimal(price))
    assert read_catalog(path, shop(country, currency)) == [expected]


@pytest.mark.parametrize(
    ("encoding", "separator", "above"),
    [
        ("cp1252", ";", ""),
        ("utf-8-sig", ",", ""),
        ("utf-16", "\t", ""),
        ("utf-8", "|", "sep=|\r\n"),
        ("utf-8", ";", "Productos\r\nLista de precios, marzo\r\n;;\r\n"),
    ],
)
def test_the_files_that_excel_saves(save, encoding, separator, above):
    rows = "Código,Nombre,Descripción\r\nA,Niños – iniciación,Sábados\r\nB,Té,\r\n,,\r\nC,Piña,\r\n"
    path = save("a.csv", above + rows.replace(",", separator), encoding)
    assert read_catalog(path, shop()) == [
        Product("Niños – iniciación", "A", "Sábados"),
        Product("Té", "B"),
        Product("Piña", "C"),
    ]


@pytest.mark.parametrize(
    "header",
    [
        "QTDE,Fornecedor,PREÇO (COP),Nome do produto",
        "Stock,x,unit_price,ProductName",
        "Existencias,Costo,Precio de venta,DESCRIPCION",
    ],
)
def test_headings(save, header):
    path = save("a.csv", f"{header}\n1.200,7,5,Té\nTotal,,5,")
    assert read_catalog(path, shop()) == [Product("Té", price=Decimal(5), stock=1200)]


def test_a_workbook_keeps_numbers_as_they_are_shown(save):
    rows = [["Lista"], [], [None, "sku", "name", "price", "stock"], [None, 7, "Té", 12.345, 3.0]]
    book = load_workbook(path := save("a.xlsx", rows))
    book.active["B4"].number_format = "000"
    book.create_sheet("Léeme", 0).append(["Precios de marzo"])
    book.save(path)
    assert read_catalog(path, shop()) == [Product("Té", "007", "", Decimal("12.35"), 3)]


def test_a_formula_gives_its_saved_result(save, tmp_path):
    path = save("a.xlsx", [["name", "price"], ["Pan", 1], ["Té", "=2*3"]])
    assert "a.xlsx:3: price: This formula has no result" in refusal(path)
    with ZipFile(path) as old, ZipFile(tmp_path / "b.xlsx", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</f>", b"</f><v>6</v>"))
    assert [item.price for item in read_catalog(tmp_path / "b.xlsx", shop())] == [1, 6]


def test_two_sheets_that_fit_are_not_guessed_between(save):
    book = load_workbook(path := save("a.xlsx", [["name", "price"]]))
    book.create_sheet("Viejo").append(["name", "price"])
    book.save(path)
    assert '"Sheet" and "Viejo"' in refusal(path)


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.csv", 'name,Precio\nTé,"45,000"', 'a.csv:2: Precio: "45,000" could be 45000'),
        ("a.csv", "name,price\nTé,12,5", "a.csv:2: This row has more cells"),
        ("a.csv", 'name,price\n"Té,1\nPan,2', "a.csv:2: A quote"),
        ("a.csv", "name,price,Price\nTé,1,2", "Two columns"),
        ("a.csv", "name,Precio (USD)\nTé,1", "are in USD"),
        ("a.csv", "sku,name,Precio mayorista\nA,Té,1", "If customers pay this"),
        ("a.csv", "sku,name\n7.70123E+12,Té", "has lost digits"),
        ("a.csv", "name,price\nTé,1.2E+06", "may have lost digits"),
        ("a.csv", "name,stock\nTé,2.5", "not a whole number"),
        ("a.csv", "sku,price\nA,1", 'no "name" column'),
        ("a.csv", "", "No row names the columns"),
        ("a.xls", "x", "Only .csv and .xlsx"),
        ("a.xlsx", "name,price", "not an Excel workbook"),
        ("a.xlsx", [["name", "price"], ["Té", "#REF!"]], "shows the error #REF!"),
        ("a.xlsx", [["name", "price"], ["Té", date(2027, 5, 12)]], "is not a price"),
        ("a.xlsx", [["name", "price"], ["Té", -1]], "is not a price"),
    ],
)
def test_a_mistake_names_its_place_and_cause(save, name, content, said):
    assert said in refusal(save(name, content))


def test_mistakes_come_together_up_to_a_cap(save):
    said = refusal(save("a.csv", "name,price\n" + "Té,1-2\n" * 500)).splitlines()
    assert len(said) == reader.MAX_MISTAKES + 1


@pytest.mark.parametrize(
    ("module", "limit", "unit"),
    [(reader, "MAX_BYTES", "bytes"), (sheets, "MAX_ROWS", "rows"), (sheets, "MAX_COLUMNS", "col")],
)
def test_limits(save, monkeypatch, module, limit, unit):
    monkeypatch.setattr(module, limit, 2)
    assert f"may have 2 {unit}" in refusal(save("a.csv", "name,price,x\nA,1\nB,2"))


def test_a_workbook_is_measured_before_it_is_unzipped(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNZIPPED_BYTES", 1000)
    with ZipFile(tmp_path / "a.xlsx", "w", ZIP_DEFLATED) as file:
        file.writestr("sheet.xml", " " * 2000)
    assert "once unzipped" in refusal(tmp_path / "a.xlsx")


def test_a_workbooks_rows_are_counted_before_they_are_read(save, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS", 2)
    assert "may have 2 rows" in refusal(save("a.xlsx", [["name", "price"], ["A", 1], ["B"]]))


def test_a_folder_has_one_table_of_a_kind(save, tmp_path):
    assert find_table(tmp_path, "catalog") is None
    assert save("Catalog.CSV", "") == find_table(tmp_path, "catalog")
    save("catalog.xlsx", "")
    with pytest.raises(BusinessError, match="Keep one"):
        find_table(tmp_path, "catalog")


def test_orders(save):
    path = save("a.xlsx", [["Nº de pedido", "Celular", "Estado"], [1041, 3005550101, "Listo"]])
    assert read_orders(path, shop()) == [Order("1041", "+573005550101", "Listo")]


@pytest.mark.parametrize(
    ("typed", "country", "phone"),
    [
        ("(300) 555-0101", "CO", "+573005550101"),
        ("573005550101", "CO", "+573005550101"),
        ("whatsapp:+573005550101", "MX", "+573005550101"),
        ("5215555550111", "MX", "+5215555550111"),
        ("525555550111", "CO", "+525555550111"),
        ("14155550123", "CO", "+14155550123"),
        ("11 8765-4321", "BR", "+551187654321"),
    ],
)
def test_phones(typed, country, phone):
    assert parse_listed_phone(typed, country) == phone


@pytest.mark.parametrize("typed", ["555", "300555010", "3005550101 / 3005550102", "no tiene"])
def test_not_one_phone(typed):
    with pytest.raises(BadValue):
        parse_listed_phone(typed, "CO")


@pytest.mark.parametrize(
    ("day", "clock"),
    [
        ("04/03/2027", "5:00 p. m."),
        ("jueves, 4 de marzo de 2027", "17h"),
        ("4/3/27 17:00", None),
        ("2027-03-04T22:00:00Z", None),
        ("March 4, 2027 at 5pm", None),
        ("2027-03-04", "17:00 - 18:00"),
        (date(2027, 3, 4), time(17)),
        (date(2027, 3, 4), 17 / 24),
        (datetime.fromisoformat("2027-03-04 17:00"), None),
    ],
)
def test_a_start_in_one_column_or_two(save, day, clock):
    rows = [["Tel", "Servicio", "Fecha", "Hora"], [3005550101, "Particular", day, clock]]
    table = reader.read_table(save("a.xlsx", rows), BOOKINGS)
    (entry,) = read_bookings(table, load_business(EXAMPLES["studio"]))
    assert (entry.service, entry.start) == ("private", datetime(2027, 3, 4, 22, tzinfo=UTC))


@pytest.mark.parametrize(
    ("start", "said"),
    [("2027-03-04", "no time"), ("2027-10-31 02:30", "clock change"), ("4/3/27 25:00", "a time")],
)
def test_a_doubtful_start(save, start, said):
    madrid = load_business(EXAMPLES["studio"]).model_copy(update={"timezone": "Europe/Madrid"})
    path = save("a.csv", f"phone,service,start\n3005550101,salsa,{start}")
    with pytest.raises(BusinessError, match=said):
        list(read_bookings(reader.read_table(path, BOOKINGS), madrid))
