import re
from string import Formatter

import pytest
import yaml
from fastapi.routing import APIRoute

from atiende.store import accounts
from atiende.web.console.pages import FOLDER
from atiende.web.console.site import PAGES
from tests.console.support import anonymous, log_in, on_sqlite

ROUTES = [
    (method, re.sub(r"\{[^}]*\}", "1", route.path))
    for router in PAGES
    for route in router.routes
    if isinstance(route, APIRoute)
    for method in route.methods
]
MARTA = {"name": "Marta", "username": "Marta@Studio.example", "password": "a long passphrase"}


async def first_link(front):
    return f"/welcome/{await front.desk.store.write(accounts.invite_first_owner)}"


async def test_every_route_is_closed_without_login_and_to_another_business(open_front, tmp_path):
    (tmp_path / "business.yaml").write_text("id: other\nname: Otro\ntimezone: America/Lima")
    ours, theirs = await open_front(), await open_front(tmp_path)
    async with anonymous(ours) as nobody, await log_in(theirs) as stranger:
        for method, path in [*ROUTES, ("POST", "/logout")]:
            for client in (nobody, stranger):
                response = await client.request(method, ours.url + path, follow_redirects=False)
                assert response.headers.get("location", "").startswith("/login"), (method, path)


async def test_only_the_known_doors_are_open(front):
    """Whatever is mounted beside the console's pages is one of these, or is under /api."""
    others = {getattr(route, "path", None) for route in front.app.routes} - {None}
    others -= {route.path for router in PAGES for route in router.routes}
    open_doors = ("/api", "/login", "/logout", "/language", "/welcome/", "/static", "/feeds/")
    assert {path for path in others if not path.startswith(open_doors)} <= {
        "/",
        "/healthz",
        "/meta/whatsapp",
        "/{name}/whatsapp",  # each checks its signature
    }


async def test_every_form_needs_its_token_and_our_origin(front, owner):
    token = owner.headers.pop("X-CSRF-Token")
    for headers in (
        {},
        {"X-CSRF-Token": "0" * 64},
        {"X-CSRF-Token": token, "Sec-Fetch-Site": "cross-site"},
    ):
        for method, path in ROUTES:
            if method != "GET":
                assert (await owner.request(method, path, headers=headers)).status_code == 403, path


async def test_the_first_link_makes_one_owner_and_no_password_is_stored(front):
    link = await first_link(front)
    async with anonymous(front) as client:
        assert (await client.post(link, data=MARTA | {"password": "short"})).status_code == 422
        assert (await client.post(link, data=MARTA)).status_code == 303
        assert "Marta" in (await client.get("/account")).text
        assert (await client.post(link, data=MARTA | {"username": "b"})).status_code == 410
    [user] = await front.rows("users")
    assert (user.role, user.password_hash[:9]) == ("owner", "$argon2id")
    assert await front.desk.store.write(accounts.invite_first_owner) is None


async def test_guesses_are_throttled_and_a_login_cannot_lead_off_the_site(front):
    async with anonymous(front) as client:
        await client.post(await first_link(front), data=MARTA)
        guesses = [
            await client.post("/login", data=MARTA | {"password": "guess"}) for _ in range(6)
        ]
        assert [guess.status_code for guess in guesses] == [401] * 5 + [429]
        assert (await client.post("/login", data=MARTA)).status_code == 429
        front.clock.skip(minutes=16)
        form, host = MARTA | {"next": "//evil.example"}, {"Host": "desk.example"}
        response = await client.post("/login", data=form, headers=host)
    assert response.headers["location"] == "/inbox"
    assert {"HttpOnly", "Secure", "SameSite=lax"} <= set(response.headers["set-cookie"].split("; "))
    assert "default-src 'none'" in response.headers["content-security-policy"]


async def test_staff_cannot_act_as_the_owner_and_lose_access_when_removed(front, owner):
    async with await log_in(front, "Diego", "staff") as staff:
        for method, path in ROUTES:
            if path.startswith(("/setup", "/results", "/account/")):
                assert (await staff.request(method, path)).status_code == 403, path
        await owner.post("/account/2/remove")
        assert (await staff.get("/account")).url.path == "/login"


@pytest.mark.parametrize(
    "file", sorted((FOLDER / "words").glob("*.yaml")), ids=lambda file: file.stem
)
def test_every_text_is_in_three_languages_with_the_same_values(file):
    for key, texts in yaml.load(file.read_bytes(), yaml.BaseLoader).items():
        values = {
            frozenset(name for _, name, _, _ in Formatter().parse(text) if name) for text in texts
        }
        assert (len(texts), len(values)) == (3, 1), key


@on_sqlite
async def test_an_owner_invites_a_colleague_who_logs_in_by_keyboard(front, open_page):
    page = await open_page(front, "/account")
    await page.get_by_role("button", name="Invite a staff member").click()
    link = await page.locator("[name=link]").input_value()
    await page.get_by_role("button", name="Log out").click()
    await page.wait_for_url("**/login")
    await page.goto(link)
    await page.get_by_label("Your name").focus()
    for typed in ("Diego", "diego", "a long passphrase"):
        await page.keyboard.type(typed)
        await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await page.wait_for_url("**/inbox")
    assert [user.role for user in await front.rows("users")] == ["owner", "staff"]
