import os
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from datetime import datetime
from types import SimpleNamespace

import httpx
import pytest
import uvicorn
from playwright.async_api import expect
from sqlalchemy import select

from atiende.business.folder import EXAMPLES
from atiende.cli.listening import Server, local_url
from atiende.graph.team import Team
from atiende.settings import Settings, load_settings
from atiende.store import tables
from atiende.web.demo import MODEL_SETTINGS, open_demo
from tests.fakes import FakeAlertWebhook, FakeHubSpot, FakeMeta, FakeTelegram, FakeTwilio
from tests.support.front import MONDAY
from tests.support.process import ATIENDE


async def rows(app, table):
    return await app.state.installation.tenants["main"].desk.store.read(
        lambda tx: tx.query(select(table)).all()
    )


@pytest.fixture
async def demo():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        async with open_demo(Team(EXAMPLES["studio"]), Settings(), MONDAY) as app:
            config = uvicorn.Config(app, log_config=None, lifespan="off", ws="none")
            config.load()
            server = Server(config)
            server.lifespan = config.lifespan_class(config)
            await server.startup([listener])
            yield SimpleNamespace(
                url=local_url(listener), desk=app.state.installation.tenants["main"].desk
            )
            await server.shutdown()


async def console_of(page, demo, open_page, path):
    """On a desktop it is beside the phone, and has turned to the right page by itself."""
    if await page.locator("iframe").is_visible():
        return page.frame_locator("iframe")
    return await open_page(demo, path)


async def write(page, text):
    await page.locator("#typed").fill(text)
    await page.keyboard.press("Enter")


@contextmanager
def running(folder, *arguments, **env):
    (scratch := folder / "scratch").mkdir()
    with subprocess.Popen(
        [*ATIENDE, "demo", "--no-browser", *arguments],
        cwd=folder,
        env=os.environ | env | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield next(line for line in process.stdout if "http://" in line).split()[-1]
        finally:
            process.terminate()
    assert (process.returncode, list(scratch.iterdir())) == (0, [])


@pytest.mark.parametrize("example", EXAMPLES)
@pytest.mark.parametrize(
    "now",
    ["2027-03-15T03:00Z", "2027-03-28T23:00Z", "2027-12-31T12:00Z"],
    ids=["after the clocks change", "Easter Sunday", "New Year's Eve"],
)
async def test_the_sample_week_has_something_for_every_page(example, now):
    async with open_demo(Team(EXAMPLES[example]), Settings(), datetime.fromisoformat(now)) as app:
        desk = app.state.installation.tenants["main"].desk
        today = desk.store.clock().astimezone(desk.business.zone)
        assert today.hour == 10
        handlers = [thread.handler for thread in await rows(app, tables.conversations)]
        assert handlers.count("waiting") == 1
        assert len(await rows(app, tables.questions)) == 1
        assert "staff" in {message.author for message in await rows(app, tables.messages)}
        assert all("55501" in contact.phone for contact in await rows(app, tables.contacts))
        if desk.business.services:
            bookings = await rows(app, tables.bookings)
            assert {booking.attendance for booking in bookings} == {None, "attended", "no_show"}
            assert {booking.source for booking in bookings} == {"customer", "staff", "waitlist"}
            assert sum(booking.starts_at > today for booking in bookings) >= 8
            assert [entry.state for entry in await rows(app, tables.waitlist)] == [
                "booked",
                "waiting",
            ]


async def test_a_bare_business_has_a_demo_too(tmp_path):
    (tmp_path / "business.yaml").write_text("name: Otro\ntimezone: Asia/Tokyo")
    async with open_demo(Team(tmp_path), Settings(), datetime.now().astimezone()) as app:
        assert await rows(app, tables.messages)


async def test_a_business_with_a_calendar_needs_none_in_the_demo(tmp_path):
    file = shutil.copytree(EXAMPLES["studio"], tmp_path / "studio") / "business.yaml"
    file.write_text(file.read_text().replace("name: Laura", "name: Laura, calendar: l@x.example"))
    async with open_demo(Team(file.parent), Settings(), datetime.now().astimezone()) as app:
        desk = app.state.installation.tenants["main"].desk
        assert (desk.calendars.calendar, desk.files.problems) == (None, "")


def test_only_the_models_settings_are_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        if not name.startswith(("model_", "openai_")):
            monkeypatch.setenv(name.upper(), "secret")
    (tmp_path / ".env").write_text("OPENAI_API_KEY=key\nMETA_APP_SECRET=secret")
    assert load_settings(tmp_path, only=MODEL_SETTINGS).model_fields_set == {"openai_api_key"}


def test_the_process_loads_no_credential_and_refuses_a_foreign_host(tmp_path, model, monkeypatch):
    calls = []
    monkeypatch.setattr(
        "aiohttp.web.RequestHandler.connection_made", lambda _, transport: calls.append(transport)
    )
    with ExitStack() as stack:
        env = {"DATABASE_URL": f"sqlite:///{tmp_path}/real.db", "API_TOKEN": "token", **model.env}
        for fake in (FakeMeta, FakeTwilio, FakeHubSpot, FakeTelegram, FakeAlertWebhook):
            env |= stack.enter_context(fake()).env
        busy = stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        url = stack.enter_context(running(tmp_path, "--port", str(busy), **env))
        http = stack.enter_context(httpx.Client(base_url=url, trust_env=False, verify=False))
        assert http.base_url.host == "127.0.0.1"
        assert http.base_url.port != busy
        page = http.get("/", follow_redirects=True, headers={"Accept-Language": "en"}).text
        assert "Sample data" in page
        assert "goes to the AI model" in page
        csrf = page.split('name="csrf" value="')[1].split('"')[0]
        call = {"text": "Can I talk to a person?"}
        assert http.post("/simulator/say", data=call).status_code == 403
        assert http.post("/simulator/say", data=call | {"csrf": csrf}).status_code == 303
        assert http.get("/simulator", headers={"Host": "evil.example"}).status_code == 400
        assert http.post("/meta/whatsapp").status_code == 404
        assert http.post("/twilio/whatsapp").status_code == 404
        assert not http.get("/api/bookings", headers={"Authorization": "Bearer token"}).is_success
    assert calls == []
    assert not (tmp_path / "real.db").exists()


async def test_a_booking_on_the_phone_appears_in_the_agenda(demo, open_page):
    page = await open_page(demo, "/")
    await write(page, "I'd like a private lesson on March 11 at 10 am")
    await page.get_by_role("button", name="Yes, confirm").click()
    await expect(page.locator("#chat")).to_contain_text("You're booked")
    console = await console_of(page, demo, open_page, "/agenda?day=2027-03-11")
    await expect(console.get_by_role("heading", name="Agenda")).to_be_visible()
    await expect(console.get_by_text("Ana Ejemplo")).to_be_visible()


async def test_a_reply_from_the_inbox_appears_on_the_phone(demo, open_page):
    page = await open_page(demo, "/")
    await page.get_by_role("button", name="Can I talk to a person?").click()
    await expect(page.locator("#chat")).to_contain_text("keeps quiet")
    path = await page.locator("#follow").get_attribute("href")
    console = await console_of(page, demo, open_page, path)
    await expect(console.locator(".bubbles")).to_contain_text("Can I talk to a person?")
    await console.locator("#draft").fill("Hi Ana, this is Marta.")
    await console.locator("#send").click()
    await expect(page.locator(".message").last).to_contain_text("Hi Ana, this is Marta.")
