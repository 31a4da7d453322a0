import csv
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from openpyxl import load_workbook

from atiende.domain.messages import Address
from atiende.store import contacts, inbox, ledger, tables
from atiende.store.database import Database, Tx
from tests.support.talk import business_named

PEOPLE = "Nombre;Apellido;Celular;Correo\nLucía;Peña;300 555 0101;lu@example.com\nAna;;3005550102;"
AGENDA = """Cliente,Celular,Servicio,Fecha,Hora,Profesor,Estado
Lucía,3005550101,Clase privada,04/03/2027,5 pm,,
Ana,3005550102,particular,04/03/2027,17:00,LAURA,
Eva,3005550103,salsa,04/03/2027,19:00,,Cancelada
"""
AWKWARD = [
    "=1+1",
    "+57 300",
    "@a",
    "007",
    "'=b",
    "a\x1b[0m\r\nb",
    "_x0041_ _x000D_",
    "#N/A",
    "ñ 👩‍🔬",
]


@pytest.fixture
def unit(database_url, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", database_url)
    with closing(Database(database_url)) as database:
        database.migrate()
        now = datetime.now(UTC)
        yield lambda work, *args: database.write(lambda on: work(Tx(on, "main", now), *args))


def rows(tx, table):
    return tx.query(table.select().order_by(table.c.id)).all()


def test_contacts_are_found_when_they_write(run, save, unit):
    assert "Contacts: 2 new" in run("import", save("a.csv", PEOPLE))
    assert "0 new, 0 changed, 2 unchanged" in run("import", "a.csv")
    assert unit(contacts.conversation_of, Address("+573005550101")).name == "Lucía Peña"
    assert len(unit(rows, tables.contacts)) == 2


def test_an_import_opts_nobody_back_in_and_erases_nothing(run, save, unit):
    contact = unit(contacts.conversation_of, Address("+5215555550111"), "Lu").contact_id
    unit(contacts.set_opted_out, contact, True)
    path = save("a.csv", "name,phone,notes,opted out\n,+52 55 5555 0111,VIP,no")
    assert "0 new, 1 changed" in run("import", "contacts", path)
    (row,) = unit(rows, tables.contacts)
    assert (row.name, row.notes, bool(row.opted_out_at)) == ("Lu", "VIP", True)


@pytest.mark.parametrize("text", [PEOPLE, AGENDA])
def test_a_dry_run_writes_nothing(run, save, unit, text):
    assert "2 new" in run("import", save("a.csv", text), "--dry-run")
    assert unit(rows, tables.contacts) == []


def test_a_dry_run_creates_no_database(run, save, studio):
    run("import", save("a.csv", AGENDA), "--dry-run")
    assert not list(studio.glob("*.db"))


def test_bookings_are_staff_entries_made_once(run, save, unit):
    assert "2 new, 0 changed, 0 unchanged, 1 cancelled" in run("import", save("a.csv", AGENDA))
    assert "0 new, 0 changed, 2 unchanged" in run("import", "a.csv")
    booked = [(row.resource, row.source) for row in unit(rows, tables.bookings)]
    assert booked == [("laura", "staff"), ("mateo", "staff")]
    assert unit(rows, tables.outbox) == []


def test_a_booking_cancelled_since_stays_cancelled(run, save, unit):
    run("import", save("a.csv", AGENDA))
    unit(ledger.cancel, business_named("studio"), unit(rows, tables.bookings)[0].id)
    assert "0 new, 0 changed" in run("import", "a.csv")


def test_a_booking_takes_its_new_seats(run, save, unit):
    text = "phone,service,start,seats\n3005550101,salsa,2027-03-04 19:00,"
    run("import", save("a.csv", text + "2"))
    assert "1 changed" in run("import", save("a.csv", text + "12"))
    assert "1 unchanged" in run("import", "a.csv")
    assert [row.seats for row in unit(rows, tables.bookings) if row.status == "confirmed"] == [12]


def test_one_clash_undoes_the_whole_import(run, save, unit):
    path = save("a.csv", AGENDA + "Sol,3005550104,private,04/03/2027,17:30,,")
    said = run("import", "bookings", path, code=2)
    assert "a.csv:5: Clase privada on 2027-03-04 at 17:30 cannot be had: that time is" in said
    assert unit(rows, tables.bookings) == unit(rows, tables.contacts) == []


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_exports_read_back_into_another_database(run, save, unit, monkeypatch, form):
    run("import", save("a.csv", AGENDA))
    for number, text in enumerate(AWKWARD):
        unit(contacts.conversation_of, Address(f"+57300555020{number}"), text)
    hidden = unit(contacts.conversation_of, Address(user_id="CO.1"))
    unit(lambda tx: tx.update(tables.conversations, hidden.id, to_user_id="CO.1"))
    for kind in ("contacts", "bookings"):
        run("export", kind, f"{kind}.{form}")
        assert "0 new, 0 changed" in run("import", f"{kind}.{form}")
    monkeypatch.delenv("DATABASE_URL")
    assert "12 new" in run("import", f"contacts.{form}")
    assert "2 new" in run("import", f"bookings.{form}")
    run("export", "contacts", "again.csv")
    monkeypatch.setenv("DATABASE_URL", "sqlite:///third.db")
    assert "12 new" in run("import", "contacts", "again.csv")


def test_customers_text_stays_text(run, unit):
    conversation = unit(contacts.conversation_of, Address("+573005550101")).id
    unit(inbox.append, conversation, "customer", "=1+1")
    run("export", "messages", "out.csv")
    run("export", "messages", "out.xlsx")
    (row,) = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert (row["phone"], row["text"]) == ("'+573005550101", "'=1+1")
    cell = load_workbook("out.xlsx").active["G2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
