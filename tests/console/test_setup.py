from string import Formatter

import pytest
from playwright.async_api import expect

from atiende.business.wording import WORDING
from atiende.language.speaker import messages
from tests.console.support import log_in, on_sqlite

SALSA = {"key": "salsa", "name": "Salsa", "minutes": 60, "group": 1, "seats": 12, "with": "laura"}
SALSA |= {"day": ["tue"], "at": ["19:00"]}
DETAILS = {"name": "Estudio Compás", "timezone": "America/Bogota", "language": "es"}
PRIVATE = {"key": "private", "name": "Privada", "minutes": 60, "with": "laura"}


@pytest.fixture
def save(front, owner):
    async def post(path, form, status=200):
        form = {"version": front.desk.files.version("business.yaml"), **form}
        response = await owner.post(f"/setup/{path}", data=form, headers={"X-Scripted": "1"})
        assert response.status_code == status, response.text
        return response.text

    return post


@pytest.mark.parametrize(
    ("path", "form", "said"),
    [
        ("business", {"timezone": "America/Lima"}, "Nombre: Falta este dato."),
        ("service", PRIVATE | {"price": "45 mil"}, "«45 mil» no se entiende como precio"),
        ("service", PRIVATE | {"price": "caro"}, "«caro» no se entiende como precio"),
        ("service", PRIVATE | {"minutes": 0}, "Duración en minutos: Escribe un número entero"),
        ("service", PRIVATE | {"minutes": 900}, "Clase privada: No cabe en el horario"),
        ("service", SALSA | {"key": "", "name": "Son"}, "Martes 19:00-20:00 se cruza con «Salsa»"),
        ("hours", {"mon_from": "09:00", "mon_to": ""}, "Lunes: falta la hora de apertura"),
        ("hours", {"tue_from": "19:00", "tue_to": "09:00"}, "Martes: abre a las 19:00 y cierra"),
        ("service", PRIVATE | {"key": "", "name": "SALSA"}, "Ya existe «Salsa»"),
        ("service", PRIVATE | {"name": "salsa"}, "Ya existe «Salsa»"),
        ("resource", {"name": "laura"}, "Ya existe «Laura»"),
        ("business", DETAILS | {"phone": "abc"}, "«abc» no es un teléfono válido"),
        ("business", DETAILS | {"website": "mi web"}, "«mi web» no es un sitio web"),
        (
            "hours",
            {"mon_from": ["09:00", "12:00"], "mon_to": ["13:00", "18:00"]},
            "Lunes 09:00-13:00 se cruza con Lunes 12:00-18:00",
        ),
        ("wording?of=en", {"done_book": "Booked!"}, "Debe incluir {booking}"),
        ("wording?of=es", {"handoff": "{business.id}"}, "Entre llaves solo puede ir"),
        ("resource", {"name": "Ana", "calendar": "a@b.example"}, "Google aún no está conectado"),
        ("resource/remove", {"key": "laura"}, "«Salsa» se quedaría sin nadie"),
    ],
)
@on_sqlite
async def test_a_mistake_is_told_in_spanish_and_nothing_is_kept(
    front, owner, save, path, form, said
):
    owner.headers["Accept-Language"] = "es"
    before = await front.rows("revisions")
    assert said in await save(path, form, 422)
    assert await front.rows("revisions") == before


async def test_the_second_of_two_saves_is_refused(front, save):
    seen = {"version": front.desk.files.version("business.yaml")}
    await save("service", PRIVATE | seen | {"price": 1})
    assert "Someone else saved" in await save("service", PRIVATE | seen | {"price": 2}, 409)
    assert front.desk.business.services["private"].price == 1


async def test_a_new_teacher_can_be_booked_and_takes_over_a_class(front, owner, save):
    await front.book("salsa", "2027-03-02T19:00")
    await save("resource", {"name": "Ana María", "gives": "private"})
    await save("service", SALSA | {"with": "ana_maria"})
    await front.book("private", "2027-03-03T10:00", resource="ana_maria")
    assert [row.resource for row in await front.rows("bookings")] == ["ana_maria"] * 2
    assert "one upcoming booking" in (await owner.get("/setup/service?key=salsa")).text
    assert "2 upcoming bookings" in (await owner.get("/setup/resource?key=ana_maria")).text


@on_sqlite
async def test_a_service_removed_in_mid_conversation_is_not_booked(front, save):
    offer = await front.say("Quiero una clase privada mañana")
    assert "Removed. You can bring it back" in await save("service/remove", {"key": "private"})
    await front.tap(offer.options[0])
    assert await front.bookings() == []


@on_sqlite
async def test_wording_is_said_in_its_own_language_only(front, save):
    await save("wording?of=es", {"welcome": "¡A bailar en {business}!", "handoff": "Ya te paso."})
    assert (await front.say("Hola")).text == "¡A bailar en Estudio Compás!"
    assert "Ya te paso." in (await front.say("Quiero hablar con una persona")).text
    assert "passing you" in (await front.say("I want to talk to a person", "+573005550177")).text


@on_sqlite
async def test_the_first_to_be_named_keeps_the_bookings_made_alone(open_front, tmp_path):
    solo = "name: A\ntimezone: America/Bogota\nhours: {daily: 24h}\nservices: {cut: {minutes: 30}}"
    (tmp_path / "business.yaml").write_text(solo)
    front = await open_front(tmp_path)
    booking = await front.book("cut", "2027-03-02T10:00")
    async with await log_in(front) as owner:
        await owner.post("/setup/resource", data={"name": "Ana", "version": 1})
    assert front.desk.business.resources[booking["resource"]].name == "Ana"


@pytest.mark.parametrize("key", WORDING)
def test_wording_keeps_the_placeholders_of_the_desks_own_message(key):
    names = {name for _, name, _, _ in Formatter().parse(messages("en")[key]) if name}
    assert names - {"business"} == set(WORDING[key])


async def test_a_sheet_is_applied_only_after_its_own_preview(front, owner):
    async def send(rows, **more):
        files = {"file": ("clientes.csv", f"Nombre;Celular\n{rows}".encode())}
        return await owner.post("/setup/import", data={"kind": "contacts", **more}, files=files)

    assert "Row 2, Celular: “12” is not a valid phone" in (await send("Ana;12")).text
    preview = (await send("Ana;3005550123")).text
    seal = preview.split('name="previewed" value="')[1].split('"')[0]
    await send("Eva;3005550124", previewed=seal)
    assert ("New: 1" in preview, await front.items("contacts")) == (True, [])
    await send("Ana;3005550123", previewed=seal)
    assert [contact["name"] for contact in await front.items("contacts")] == ["Ana"]


@on_sqlite
async def test_documents_are_written_uploaded_and_removed(front, owner, save):
    new = {"version": 0, "title": "Wifi / red", "text": "La clave del wifi es compas."}
    await save("document", new)
    assert "already a document" in await save("document", new, 422)
    assert "compas" in (await front.say("¿Cuál es la clave del wifi?")).text
    broken = await owner.post("/setup/document/upload", files={"file": ("a.pdf", b"%PDF-1.4")})
    assert (broken.status_code, "could not be read" in broken.text) == (422, True)
    version = front.desk.files.version("docs/Wifi red.md")
    await save("document/remove", {"name": "Wifi red.md", "version": version})
    assert "es compas" not in (await front.say("¿Cuál es la clave del wifi?")).text


@on_sqlite
async def test_the_connections_are_checked_and_show_no_secret(front, owner):
    page = (await owner.post("/setup/connections")).text
    assert "Meta number" in page
    assert front.fake.env["META_ACCESS_TOKEN"] not in page


@on_sqlite
async def test_a_changed_price_is_quoted(front, open_page):
    page = await open_page(front, "/setup")
    await page.get_by_role("link", name="Services and classes").click()
    await page.get_by_role("link", name="Clase privada").click()
    await page.get_by_label("Price").fill("95 mil")
    await page.get_by_role("button", name="Save").click()
    await expect(page.locator("#toast")).to_contain_text("cannot be read as a price")
    await page.get_by_label("Price").fill("95.000")
    await page.get_by_role("button", name="Save").click()
    await expect(page.get_by_role("link", name="Clase privada")).to_contain_text("95.000")
    assert "95.000" in (await front.say("¿Cuánto cuesta la clase privada?")).text


@on_sqlite
async def test_an_answered_question_is_answered_from_then_on(front, open_page):
    await front.say("¿Tienen casilleros con candado?")
    page = await open_page(front, "/setup/questions")
    await page.get_by_label("Answer").fill("Sí, hay veinte en la entrada.")
    await page.get_by_role("button", name="Save answer").click()
    await expect(page.get_by_text("Nothing is waiting")).to_be_visible()
    assert "veinte en la entrada" in (await front.say("¿Hay casilleros?", "+573005550177")).text


@on_sqlite
async def test_hours_are_edited_and_a_sheet_is_previewed_then_applied(front, open_page):
    page = await open_page(front, "/setup/hours")
    await page.get_by_role("group", name="Sunday").get_by_text("Add a period").click()
    await page.get_by_role("group", name="Monday").get_by_label("Remove").first.click()
    await page.get_by_text("Copy through Friday").click()
    await page.get_by_role("button", name="Save").click()
    await page.get_by_role("link", name="Upload a spreadsheet").click()
    assert front.desk.business.hours[4:] == (((840, 1260),), ((540, 840),), ((540, 1020),))
    sheet = {"name": "a.csv", "mimeType": "text/csv", "buffer": b"Producto,Precio\nToalla,9000"}
    await page.locator("[type=file]").set_input_files(sheet)
    await page.get_by_role("button", name="Preview").click()
    await page.get_by_role("button", name="Apply the changes").click()
    await expect(page.get_by_text("Done, it is saved")).to_be_visible()
    assert "9.000" in (await front.say("¿Cuánto vale la toalla?")).text


@pytest.mark.parametrize(
    ("example", "open_page"), [("studio", "phone"), ("bistro", "phone")], indirect=["open_page"]
)
@on_sqlite
async def test_saving_a_form_untouched_changes_nothing(open_front, open_page, example):
    front = await open_front(example)
    page, before = await open_page(front, "/setup"), front.desk.business
    forms = ["business", "hours", "rules", "wording"]
    forms += [f"service?key={key}" for key in before.services]
    for form in [*forms, *(f"resource?key={key}" for key in list(before.resources)[:2])]:
        await page.goto(f"/setup/{form}")
        await page.get_by_role("button", name="Save").click()
        await expect(page.locator("#toast")).to_contain_text("Saved")
        assert front.desk.business == before, form
