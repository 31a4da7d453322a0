import asyncio
import os
import subprocess

import pytest

from tests.hosting.support import AGENCY, KEY, definition
from tests.support.front import eventually
from tests.support.process import ATIENDE


@pytest.fixture
def atiende(tmp_path, agency):
    def run(*arguments, **env):
        env = os.environ | agency.env | {"PUBLIC_URL": agency.url} | env
        options = {"cwd": tmp_path, "env": env, "capture_output": True, "text": True}
        result = subprocess.run([*ATIENDE, *arguments], check=False, **options)
        assert "Traceback" not in result.stderr
        return result.stdout + result.stderr

    return lambda *arguments, **env: asyncio.to_thread(run, *arguments, **env)


@pytest.fixture
def alba(tmp_path, agency, new_client):
    client = new_client(agency, "alba")
    (folder := tmp_path / "alba").mkdir()
    (folder / "business.yaml").write_text(f"id: alba{definition('alba')}", "utf-8")
    (folder / ".env").write_text("\n".join(map("=".join, client.fake.env.items())))
    return client


async def test_a_business_s_whole_life_on_a_running_server(atiende, alba, agency, tmp_path):
    assert f"{agency.url}/b/alba/meta/whatsapp" in await atiende("business", "add", "alba")
    assert "Alba" in await alba.say("hola")
    assert f"{agency.url}/b/alba/welcome/" in await atiende("invite", "--business", "alba")

    (tmp_path / "alba/catalog.csv").write_text("name,price\nChampú,21000\n", "utf-8")
    assert "Updated" in await atiende("business", "update", "alba")
    await eventually(lambda: agency.installation.tenants["alba"].desk.files.version("catalog.csv"))
    assert "21.000" in await alba.say("¿cuánto vale el champú?")

    assert "Remove it first" in await atiende("business", "erase", "alba", "--yes")
    assert "Removed" in await atiende("business", "remove", "alba")
    await eventually(lambda: not agency.installation.tenants)
    assert "Erased" in await atiende("business", "erase", "alba", "--yes")
    assert "removed" in await atiende("business", "list")
    assert "Updated" in await atiende("business", "update", "alba")
    assert await alba.items("contacts") == []


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
class TestOnSqlite:
    async def test_an_update_never_overwrites_a_console_edit(self, atiende, alba, agency, tmp_path):
        await atiende("business", "add", "alba")
        await alba.rename("Aurora")
        assert "Updated" in await atiende("business", "update", "alba")
        (tmp_path / "alba/business.yaml").write_text(f"id: alba{definition('otra')}", "utf-8")
        assert "both in the folder and in the console" in await atiende(
            "business", "update", "alba"
        )
        assert "Aurora" in await alba.say("hola")

    async def test_the_key_is_changed_in_two_steps(self, atiende, alba, open_front):
        await atiende("business", "add", "alba")
        assert ": 1." in await atiende("business", "rekey", ENCRYPTION_KEY=f"{KEY[::-1]}, {KEY}")
        later = await open_front(None, **AGENCY | {"ENCRYPTION_KEY": KEY[::-1]})
        assert await later.installation.tenant("alba")

    async def test_an_update_that_could_cut_a_business_off_is_refused(
        self, atiende, alba, tmp_path
    ):
        await atiende("business", "add", "alba")
        env, update = tmp_path / "alba/.env", ("business", "update", "alba")
        assert "does not open" in await atiende(*update, ENCRYPTION_KEY=KEY[::-1])
        right = env.read_text()
        for wrong, cause in [
            ("", "remove META_ACCESS_TOKEN"),
            (right.replace("APP_SECRET", "APP_SECRT"), 'Did you mean "META_APP_SECRET"'),
            (right.replace(alba.fake.phone_number_id, "7"), "change META_PHONE_NUMBER_ID"),
        ]:
            env.write_text(wrong)
            assert cause in await atiende(*update)
        assert "Alba" in await alba.say("hola")
        assert "Changed: META_PHONE_NUMBER_ID." in await atiende(*update, "--force")

    async def test_commands_take_a_hosted_business_s_id(self, atiende, agency, enrol, tmp_path):
        brisa = await enrol(agency, "brisa")
        (tmp_path / "people.csv").write_text("name,phone\nAna,+573005550199\n")
        assert "1 new" in await atiende("import", "contacts", "people.csv", "-b", "brisa")
        assert [one["name"] for one in await brisa.items("contacts")] == ["Ana"]
        await atiende("export", "folder", "copy", "-b", "brisa")
        definition = tmp_path / "copy/business.yaml"
        text = definition.read_text("utf-8")
        assert "Salón Brisa" in text
        definition.write_text(text.replace("id: brisa", "id: brisaa"), "utf-8")
        assert 'Did you mean "brisa"' in await atiende("invite", "-b", "copy")

    async def test_mistakes_are_named(self, atiende, alba, tmp_path):
        assert "openssl rand" in await atiende("business", "add", "alba", ENCRYPTION_KEY="short")
        assert "Add it first" in await atiende("business", "update", "alba")
        assert "needs an id" in await atiende("business", "add", "studio")
        assert "PostgreSQL and Redis" in await atiende("worker")
        await atiende("business", "add", "alba")
        assert "business update" in await atiende("serve", "-b", "alba", "--port", "0")
        with (tmp_path / "alba/business.yaml").open("a") as file:
            file.write("agents: [returns.py]")
        assert "Install it as a module" in await atiende("business", "update", "alba")
