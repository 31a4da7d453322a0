"""Slips that an owner makes, and how they are undone or explained."""

import re

import pytest
from openpyxl import Workbook
from playwright.async_api import expect

from atiende.runtime.setup.sheets import table_version
from atiende.web.console.pages import say
from tests.console.support import on_sqlite
from tests.console.test_consequences import amend, version

pytestmark = on_sqlite


async def products(front):
    return {one.name for one in await front.desk.team.context.knowledge.catalog.search("", 50)}


async def test_a_product_is_removed(front, owner):
    before = await products(front)
    form = {"sku": "Z1", "name": "Zapatos de baile"}
    form["version"] = table_version(front.desk, "catalog")
    assert "Removed." in (await owner.post("/setup/catalog/remove", data=form)).text
    assert before - await products(front) == {"Zapatos de baile"}
    for status in (204, 404):
        assert (await front.http.delete("/api/setup/products?sku=p8")).status_code == status
    assert before - await products(front) == {"Zapatos de baile", "Paquete de 8 clases"}


async def test_a_workbook_loses_its_products_down_to_the_last(open_front, tmp_path):
    (tmp_path / "business.yaml").write_text("name: A\ntimezone: America/Bogota")
    book = Workbook()
    for row in (["Nombre", "Precio"], ["Gel", 5], ["Cera", 7]):
        book.active.append(row)
    book.save(tmp_path / "catalog.xlsx")
    front = await open_front(tmp_path)
    for name, left in (("gel", {"Cera"}), ("Cera", set())):
        await front.http.delete("/api/setup/products", params={"name": name})
        assert await products(front) == left


@pytest.mark.parametrize(
    ("service", "resource", "lost"), [("tango", "laura", "Tango"), ("private", "ana", "Ana")]
)
async def test_a_restore_names_what_it_undoes_and_spares_the_booked(
    front, owner, service, resource, lost
):
    first = version(front)["version"]
    tango = {"name": "Tango", "minutes": 60, "with": "laura"}
    await owner.post("/setup/service", data=tango | version(front))
    await owner.post("/setup/resource", data={"name": "Ana", "gives": "private"} | version(front))
    page = (await owner.get("/setup/history")).text
    asked = re.search(rf'/{first}/restore"[^>]*data-confirm="([^"]*)"', page)[1]
    assert asked.splitlines()[-2:] == ["• Staff and rooms · Ana", "• Services and classes · Tango"]
    await front.book(service, "2027-03-03T10:00", resource=resource)
    before = front.desk.business
    refusal = await owner.post(f"/setup/history/{first}/restore")
    assert f"would remove “{lost}”" in refusal.text
    assert front.desk.business == before


async def test_the_welcome_follows_a_new_name(front):
    await amend(front, wording={"en": {"welcome": "Estudio Compás here!"}})
    await amend(front, name="Ritmo")
    assert front.desk.business.welcome == "¡Hola! Soy el asistente de Ritmo. ¿En qué te ayudo?"
    assert front.desk.business.wording["en"]["welcome"] == "Ritmo here!"


async def test_a_night_may_last_until_six(front, owner):
    night = {"mon_from": "09:00", "mon_to": "18:00", "sun_from": "19:00", "sun_to": "06:00"}
    await owner.post("/setup/hours", data=night | version(front))
    assert front.desk.business.hours[6] == ((19 * 60, 30 * 60),)


async def test_someone_with_no_phone_cannot_be_invited(front, owner):
    walk_in = {"service": "private", "day": "2027-03-04", "other": "15:00", "name": "Rosa"}
    await owner.post("/agenda/new", data=walk_in)
    page = (await owner.get("/inbox/1")).text
    assert ("They have no phone" in page, "/reopen" in page) == (True, False)


@pytest.mark.parametrize(
    ("heading", "cells", "said"),
    [
        ("Servicio,Fecha,Hora", "Yoga,2027-03-03,10:00", "«Yoga» no es uno de tus servicios"),
        ("Servicio,Fecha,Hora,Con", "Salsa,2027-03-02,19:00,Eva", "«Eva» no está en tu equipo"),
        ("Fecha,Hora", "2027-03-03,10:00", "con este título: Servicio."),
        ("Servicio", "Salsa", "con este título: Fecha."),
    ],
)
async def test_a_sheet_of_bookings_is_explained(owner, heading, cells, said):
    owner.headers["Accept-Language"] = "es"
    files = {"file": ("a.csv", f"Celular,{heading}\n3005550123,{cells}".encode())}
    assert said in (await owner.post("/setup/import", data={"kind": "bookings"}, files=files)).text


async def test_a_word_file_is_to_be_saved_as_pdf(owner):
    answer = await owner.post("/setup/document/upload", files={"file": ("a.docx", b"PK")})
    assert "Save it as PDF" in answer.text


async def test_the_suggested_question_of_price_is_understood(front):
    asked = say("es", "simulator.try_price", service="Salsa")
    assert "35.000" in (await front.say(asked)).text


@pytest.mark.parametrize("open_page", ["phone"], indirect=True)
async def test_leaving_warns_of_unsaved_text_only(front, open_page):
    page, asked = await open_page(front, "/setup/document"), []

    async def stay(dialog):
        asked.append(dialog.type)
        await dialog.dismiss()

    page.on("dialog", stay)
    await page.locator("[name=title]").fill("Wifi")
    await page.locator("textarea").fill("La clave es compas.")
    async with page.expect_event("dialog"):
        await page.get_by_label("Back").click(no_wait_after=True)
    await page.get_by_role("button", name="Save").click()
    await expect(page.locator("#toast")).to_contain_text("Saved")
    await page.goto("/setup")
    assert asked == ["beforeunload"]
