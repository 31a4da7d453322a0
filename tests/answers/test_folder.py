import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject
from structlog.testing import capture_logs

from atiende.business.mistakes import BusinessError
from atiende.business.model import Business
from atiende.tools.knowledge import documents, watched
from atiende.tools.knowledge.folder import FolderCatalog, FolderDocuments, FolderOrders

BUSINESS = Business(name="Tienda", timezone="America/Mexico_City", country="MX")


@pytest.fixture(autouse=True)
def docs(tmp_path, monkeypatch):
    monkeypatch.setattr(watched, "CHECK_SECONDS", 0)
    (tmp_path / "docs" / "more").mkdir(parents=True)
    return tmp_path / "docs" / "more"


def write_pdf(path, *lines, password=None):
    def entry(**values):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    pdf = PdfWriter()
    page = pdf.add_blank_page(600, 800)
    font = entry(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = entry(Font=entry(F=font))
    shown = " ".join(f"({line}) Tj 0 -20 Td" for line in lines)
    contents = StreamObject()
    contents.set_data(f"BT /F 12 Tf 50 700 Td {shown} ET".encode())
    page.replace_contents(contents)
    if password:
        pdf.encrypt(password)
    pdf.write(path)


async def test_missing_files_are_empty(tmp_path):
    assert await FolderCatalog(tmp_path, BUSINESS).search("café", 5) == []
    assert await FolderDocuments(tmp_path / "nowhere").search("envío", 5) == []
    assert await FolderOrders(tmp_path, BUSINESS).of("+525555550111") == []


async def test_a_changed_file_is_noticed_and_a_bad_one_is_reported_once(tmp_path):
    catalog = FolderCatalog(tmp_path, BUSINESS)
    (tmp_path / "catalog.csv").write_text("name,price\nTaza,90\n")
    [cup] = await catalog.search("mugs", 5)
    (tmp_path / "catalog.csv").write_text("name,price\nTaza,9x0z\n")
    with capture_logs() as logs:
        assert await catalog.search("taza", 5) == await catalog.search("tasa", 5) == [cup]
    assert [entry["log_level"] for entry in logs] == ["warning"]
    with pytest.raises(BusinessError):
        FolderCatalog(tmp_path, BUSINESS)


async def test_orders_match_any_spelling_of_the_phone_newest_first(tmp_path):
    rows = "order,phone,status\n1,+525555550111,Entregado\n2,+525555550111,En camino\n"
    (tmp_path / "orders.csv").write_text(rows)
    orders = await FolderOrders(tmp_path, BUSINESS).of("+5215555550111")
    assert [order.number for order in orders] == ["2", "1"]


async def test_a_pdf_is_cut_at_its_headings(tmp_path, docs):
    write_pdf(docs / "a.pdf", "Shipping", "It costs $7.", "Parking", "Use the lot behind the shop.")
    [found] = await FolderDocuments(tmp_path).search("parqueadero", 5)
    assert (found.document, found.title) == ("more/a.pdf", "Parking")


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (write_pdf, "scanned"),
        (lambda path: write_pdf(path, "Hello.", password="secret"), "password"),
        (lambda path: path.write_bytes(b"%PDF-1.4 cut short"), "cannot be read"),
    ],
)
def test_a_useless_pdf_says_why(tmp_path, docs, write, cause):
    write(docs / "a.pdf")
    with pytest.raises(BusinessError, match=f"a.pdf: .*{cause}"):
        FolderDocuments(tmp_path)


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_MEGABYTES", "MOST_PAGES", "MOST_CHARACTERS"])
def test_each_limit_refuses(tmp_path, docs, monkeypatch, limit):
    write_pdf(docs / "a.pdf", "Hello.")
    monkeypatch.setattr(documents, limit, 0)
    with pytest.raises(BusinessError, match=r" 0\b"):
        FolderDocuments(tmp_path)


def test_a_long_section_is_cut_between_sentences_and_loses_nothing():
    text = " ".join(f"La regla {number} dice algo importante." for number in range(60))
    passages = list(documents.cut("a.md", f"# Reglas\n<!-- borrador -->\n{text}"))
    assert " ".join(passage.text for passage in passages) == text
    assert all(len(one.text) <= 600 and one.text.endswith(".") for one in passages)


async def test_a_copy_of_a_catalog_is_read_again_only_for_another_country(tmp_path, docs):
    for folder in (tmp_path, docs):
        (folder / "catalog.csv").write_text('name,price\nTaza,"1,500"\n')
    first, copy = FolderCatalog(tmp_path, BUSINESS), FolderCatalog(docs, BUSINESS)
    [cup], [same] = await first.search("taza", 5), await copy.search("taza", 5)
    assert same is cup
    with pytest.raises(BusinessError, match="could be 1500"):
        FolderCatalog(docs, BUSINESS.model_copy(update={"country": "CO"}))
