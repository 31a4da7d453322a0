"""The business's files between its folder, the database and several workers."""

import asyncio
import re
import shutil

import pytest
from typer.testing import CliRunner

from atiende import Settings, open_desk
from atiende.business.amending import read_tree, write_tree
from atiende.business.folder import EXAMPLES, load_business
from atiende.cli import app
from atiende.store import revisions
from tests.console.support import log_in, on_sqlite
from tests.support.front import eventually


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLES["studio"], tmp_path / "mine")


@pytest.fixture
def run(folder, database_url):
    async def command(*words, code=0):
        words = [*map(str, words), "--business", str(folder)]
        env = {"DATABASE_URL": database_url}
        result = await asyncio.to_thread(CliRunner().invoke, app, words, env=env)
        assert result.exit_code == code, result.output
        return result.output

    return command


def rewrite(file, old, new):
    file.write_text(file.read_text().replace(old, new))


def price(front):
    return front.desk.business.services["private"].price


async def set_price(front, amount):
    form = {"key": "private", "name": "Clase privada", "minutes": 60, "with": ["laura", "mateo"]}
    version = front.desk.files.version("business.yaml")
    async with await log_in(front) as owner:
        saved = await owner.post(
            "/setup/service", data=form | {"price": amount, "version": version}
        )
        saved.raise_for_status()


async def problems(front):
    await front.desk.files.keep_up()
    return [alert["detail"] for alert in await front.items("alerts", open=True)]


async def test_a_restart_keeps_console_edits_and_the_folder_is_not_written(open_front, folder):
    before = (folder / "business.yaml").read_bytes()
    first = await open_front(folder)
    await set_price(first, 95000)
    await first.http.delete("/api/setup/documents/preguntas.md")
    await first.stop()
    (folder / "business.yaml").touch()
    again = await open_front(folder)
    assert "95.000" in (await again.say("¿Cuánto cuesta la clase privada?")).text
    assert await again.desk.team.context.knowledge.documents.search("", 1) == []
    assert (await problems(again), (folder / "business.yaml").read_bytes()) == ([], before)


async def test_a_changed_file_applies_at_the_start_and_while_running(open_front, folder):
    await (await open_front(folder)).stop()
    rewrite(folder / "business.yaml", "90000", "91000")
    front = await open_front(folder)
    assert price(front) == 91000
    rewrite(folder / "business.yaml", "91000", "92000")
    await eventually(lambda: price(front) == 92000)


async def test_a_broken_file_raises_an_alert_and_holds_up_no_other(open_front, folder):
    front = await open_front(folder)
    rewrite(folder / "business.yaml", "90000", "45 mil")
    (folder / "docs" / "wifi.md").write_text("## Wifi\n\nLa clave del wifi es compas.")
    [problem] = await problems(front)
    assert problem.startswith("business.yaml:") and "not a price" in problem
    assert "compas" in (await front.say("¿Cuál es la clave del wifi?")).text
    rewrite(folder / "business.yaml", "45 mil", "45000")
    assert (await problems(front), price(front)) == ([], 45000)


async def test_a_conflict_is_refused_until_an_export_resolves_it(open_front, folder, run):
    first = await open_front(folder)
    await set_price(first, 95000)
    await first.stop()
    rewrite(folder / "business.yaml", "90000", "80000")
    front = await open_front(folder)
    [problem] = await problems(front)
    for part in (str(folder / "business.yaml"), "Marta", "2027-03-01 at 10:0", "export folder"):
        assert part in problem
    assert price(front) == 95000
    assert "business.yaml.bak" in await run("export", "folder", folder)
    assert "80000" in (folder / "business.yaml.bak").read_text()
    assert (await problems(front), load_business(folder)) == ([], front.desk.business)
    rewrite(folder / "business.yaml", "95000", "70000")
    assert (await problems(front), price(front)) == ([], 70000)


async def test_rehearsals_see_the_consoles_edits(open_front, folder, database_url):
    front = await open_front(folder)
    await set_price(front, 95000)
    wifi = {"content": b"## Wifi\n\nLa clave del wifi es compas."}
    headers = {"Content-Type": "application/octet-stream"}
    await front.http.put("/api/setup/documents/wifi.md", headers=headers, **wifi)
    await front.stop()
    rewrite(folder / "business.yaml", "90000", "80000")
    price = "¿cuánto vale la clase privada?"
    (folder / "tests.yaml").write_text(
        "- {name: a, now: 2027-03-01T10:00, steps: "
        f"[say: '{price}', expect: {{reply_has: '95.000'}}]}}"
    )
    for words in (["chat", "--business", str(folder)], ["eval", str(folder / "tests.yaml")]):
        env = {"DATABASE_URL": database_url}
        result = await asyncio.to_thread(CliRunner().invoke, app, words, input=price, env=env)
        assert result.exit_code == 0 and re.search("95.000|1 passed", result.stdout)
        assert "Marta also edited it" in result.stderr
    async with open_desk(folder, settings=Settings(database_url=database_url)) as desk:
        assert "95.000" in (await desk.say(price)).text
        assert "compas" in (await desk.say("¿Cuál es la clave del wifi?")).text
        assert "carrera 13" in (await desk.say("¿tienen parqueadero?")).text


async def test_the_owner_may_prefer_the_file_and_then_restore_their_edit(open_front, folder):
    front = await open_front(folder)
    await set_price(front, 95000)
    edit = front.desk.files.version("business.yaml")
    rewrite(folder / "business.yaml", "90000", "80000")
    assert await problems(front)
    async with await log_in(front) as owner:
        assert "Marta also edited it here" in (await owner.get("/setup")).text
        await owner.post("/setup/use-file", data={"file": "business.yaml"})
        assert (await problems(front), price(front)) == ([], 80000)
        await owner.post(f"/setup/history/{edit}/restore")
    assert price(front) == 95000


async def test_a_second_worker_follows_even_with_an_older_folder(open_front, folder):
    one, other = await open_front(folder), await open_front("studio")
    rewrite(folder / "business.yaml", "90000", "80000")
    await eventually(lambda: price(other) == 80000)
    await set_price(one, 95000)
    await eventually(lambda: price(other) == 95000)
    assert "95.000" in (await other.say("¿Cuánto cuesta la clase privada?")).text
    assert await problems(other) == []


async def test_an_import_adds_to_the_consoles_catalog(open_front, folder, run, tmp_path):
    front = await open_front(folder)
    await front.http.post("/api/setup/products", json={"name": "Abanico", "price": "20000"})
    (news := tmp_path / "news.csv").write_text("name,price\nAbanico,20000\nToalla,9000\n")
    assert "1 new, 0 changed, 1 unchanged" in await run("import", "catalog", news, "--dry-run")
    await run("export", "catalog", out := tmp_path / "out.csv")
    assert "Abanico" in out.read_text() and "Abanico" not in (folder / "catalog.csv").read_text()
    await run("import", "catalog", news)
    assert await problems(front) == []
    assert "9.000" in (await front.say("¿Cuánto vale la toalla?")).text
    await front.http.post("/api/setup/products", json={"name": "Toalla", "price": "1"})
    rewrite(folder / "catalog.csv", "9000", "8000")
    assert "also edited it in the console" in await run("import", "catalog", news, code=2)


@on_sqlite
async def test_an_export_elsewhere_is_whole_and_spares_examples(open_front, folder, run, tmp_path):
    front = await open_front(folder)
    await set_price(front, 95000)
    await run("export", "folder", copy := tmp_path / "copy")
    assert load_business(copy) == front.desk.business
    assert (copy / "docs" / "preguntas.md").exists()
    assert "not empty" in await run("export", "folder", copy, code=2)
    assert "shipped example" in await run("export", "folder", EXAMPLES["shop"], code=2)


@pytest.mark.parametrize("key", ["id", "Agents", " adapters", "<<"])
@on_sqlite
async def test_no_edit_chooses_the_code_or_the_rows(front, key):
    patch = {"version": front.desk.files.version("business.yaml"), "business": {key: "other"}}
    assert (await front.http.patch("/api/setup/business", json=patch)).status_code == 422


@pytest.mark.parametrize("name", ["..%2Fbusiness.yaml", "..%2Fa.md", "%2Fa.md", ".a.md", "a.py"])
@on_sqlite
async def test_a_document_stays_among_the_documents(front, name):
    headers = {"Content-Type": "application/octet-stream"}
    saved = await front.http.put(f"/api/setup/documents/{name}", content=b"Hola", headers=headers)
    assert (saved.status_code, "name is letters" in saved.text) == (422, True)


async def test_old_versions_are_dropped_but_not_the_folders(front, monkeypatch):
    monkeypatch.setattr(revisions, "KEPT", 2)
    for amount in (1, 2, 3, 4):
        await set_price(front, amount)
    kept = [row.author for row in await front.rows("revisions") if row.path == "business.yaml"]
    assert kept == [None, "Marta", "Marta"]


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_file_that_is_written_again_means_the_same(name, tmp_path):
    tree = read_tree((EXAMPLES[name] / "business.yaml").read_bytes())
    (tmp_path / "business.yaml").write_bytes(write_tree(tree))
    assert load_business(tmp_path) == load_business(EXAMPLES[name])


@pytest.mark.parametrize(
    "text", ["null", "a: b", "Calle 4 # 5", "“Sí”", "a\n\n```b", "💃\t{x}", "*a"]
)
def test_any_text_is_read_back(text):
    assert read_tree(write_tree({"name": text})) == {"name": text}
