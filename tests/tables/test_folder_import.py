import pytest
from openpyxl import load_workbook

from atiende.business.folder import load_business
from atiende.business.tables.shelf import read_catalog

NEWS = "Código;Nombre;Precio\nz1;Zapatos de baile;$ 190.000\nN1;Falda;45.000\n"


def test_merges_and_keeps_the_owners_columns(run, save, studio):
    own = save(
        "mine/catalog.csv", "Lista\nRef;Producto;Proveedor;PVP\nZ1;Zapatos;=A1;5\n;Falda;B;6"
    )
    assert "0 new, 2 changed, 0 unchanged" in run("import", "catalog", save("a.csv", NEWS))
    assert own.read_text("utf-8-sig").splitlines() == [
        "Lista",
        "Ref;Producto;Proveedor;PVP",
        "z1;Zapatos de baile;=A1;190000",
        "N1;Falda;B;45000",
    ]


def test_a_second_run_changes_nothing(run, save, studio):
    assert "Catalog: 1 new, 1 changed" in run("import", save("a.csv", NEWS))
    written = (studio / "catalog.csv").stat().st_mtime_ns
    assert "0 new, 0 changed, 2 unchanged" in run("import", "a.csv")
    assert (studio / "catalog.csv").stat().st_mtime_ns == written


@pytest.mark.parametrize(
    ("text", "flags", "code", "said"),
    [
        (NEWS, ["--dry-run"], 0, "1 new, 1 changed"),
        (NEWS + "N2;Medias;1-2", [], 2, "a.csv:4: Precio"),
        (NEWS + "N1;Falda;1", [], 2, "Row 3 has the same one"),
        (NEWS + ";Zapatos de baile;1", [], 2, "both match row 4"),
    ],
)
def test_nothing_is_written(run, save, studio, text, flags, code, said):
    before = {path: path.read_bytes() for path in studio.glob("*.*")}
    assert said in run("import", "catalog", save("a.csv", text), *flags, code=code)
    assert {path: path.read_bytes() for path in studio.glob("*.*")} == before


def test_an_example_is_never_written_to(run, save):
    assert "atiende init" in run("import", save("a.csv", NEWS), business="studio", code=2)


def test_descriptions_do_not_overwrite_names_kept_under_that_heading(run, save, studio):
    own = save("mine/catalog.csv", "sku,Descripción\nA,Té")
    run("import", save("a.csv", "sku,name,description\nA,Té,Verde"))
    (item,) = read_catalog(own, load_business(studio))
    assert (item.name, item.description) == ("Té", "Verde")


def test_a_workbook_keeps_its_other_cells(run, save, studio):
    (studio / "catalog.csv").unlink()
    own = save("mine/catalog.xlsx", [["sku", "name", "price", "IVA"], ["Z1", "Z", 5, "=C2*0.19"]])
    run("import", save("a.csv", NEWS))
    assert list(load_workbook(own).active.values)[1:] == [
        ("z1", "Zapatos de baile", 190000, "=C2*0.19"),
        ("N1", "Falda", 45000, None),
    ]


def test_orders_merge_by_number(run, save):
    header = "Pedido,Celular,Estado\n"
    run("import", save("a.csv", f"{header}007,3005550101,Pagado"))
    later = save("a.csv", f"{header}007,3005550101,Enviado\n008,3005550102,Pagado")
    assert "Orders: 1 new, 1 changed" in run("import", later)


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_an_export_reads_back(run, save, studio, form):
    own = save("mine/catalog.csv", "sku,name,price,stock\n007,=1+1,12.5,0\n,''@a,,\n1E5,-b,0,")
    run("export", "catalog", out := studio.parent / f"out.{form}")
    assert read_catalog(out, load_business(studio)) == read_catalog(own, load_business(studio))


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("import catalogue a.csv", 'Did you mean "catalog"'),
        ("import catalog", "Give one file"),
        ("import catalog none.csv", "cannot be read"),
        ("export catalog out.pdf", ".csv or .xlsx"),
        ("export catalog none/out.csv", "cannot be written"),
        ("export catalog mine/catalog.csv", "business's own"),
        ("export contacts out.csv", "no database"),
    ],
)
def test_a_wrong_command_says_why(run, words, said):
    assert said in run(*words.split(), code=2)


@pytest.mark.parametrize("category", ["ROPA;;", ";Ropa de baile;"])
def test_a_category_row_is_skipped(run, save, studio, category):
    rows = f"Código;Nombre;Precio\n{category}\nN1;Falda;45.000\n;Arreglos;consultar\n"
    assert "2 new, 0 changed" in run("import", "catalog", save("a.csv", rows))
    assert "0 new, 0 changed, 2 unchanged" in run("import", "catalog", "a.csv")


def test_prices_can_be_updated_by_sku_alone(run, save, studio):
    own = save("mine/catalog.csv", "sku,name,price,stock\nZ1,Zapatos,5,2\n")
    assert "0 new, 1 changed" in run("import", save("a.csv", "SKU;Precio\nZ1;7.000\n"))
    assert own.read_text("utf-8-sig").splitlines()[1] == "Z1,Zapatos,7000,2"
    assert "no such sku" in run("import", save("b.csv", "SKU;Precio\nZ9;1\n"), code=2)


def test_a_price_list_that_names_services_says_where_their_prices_are(run, save, studio):
    assert "also services" not in run("import", save("a.csv", NEWS))
    mixed = save("b.csv", "Nombre;Precio\nCLASE PRIVADA;95000\nToalla;9000\n")
    assert "These are also services: Clase privada." in run("import", "catalog", mixed)
