import re

from playwright.async_api import expect

from tests.console.conftest import open_page  # noqa: F401
from tests.console.support import anonymous, on_sqlite
from tests.hosting.support import ADMIN, AGENCY

ACCOUNT = {"name": "Marta", "username": "marta", "password": "a long password"}


async def invitation(front, business):
    response = await front.http.post(f"/api/businesses/{business}/invitation", headers=ADMIN)
    return response.json()["url"]


async def test_a_login_opens_only_its_own_business(agency, enrol):
    await enrol(agency, "alba")
    await enrol(agency, "brisa")
    async with anonymous(agency, follow_redirects=True) as browser:
        link = await invitation(agency, "alba")
        assert (await browser.get(link.replace("alba", "brisa"))).status_code == 410
        assert (await browser.post(link, data=ACCOUNT)).url.path == "/b/alba/inbox"
        browser.cookies["atiende_login.b.brisa"] = browser.cookies["atiende_login.b.alba"]
        assert (await browser.get("/b/brisa/inbox")).url.path == "/b/brisa/login"
        assert (await browser.post("/b/brisa/login", data=ACCOUNT)).status_code == 401


@on_sqlite
async def test_every_link_stays_within_the_business(agency, enrol):
    alba = await enrol(agency, "alba")
    await alba.say('mira href="/inbox" quiero un corte mañana a las 10')
    await alba.say("quiero un corte mañana a las 10")
    await alba.say("sí")
    async with anonymous(agency, follow_redirects=True) as browser:
        await browser.post(await invitation(agency, "alba"), data=ACCOUNT)
        todo, seen = ["/b/alba"], set()
        while todo:
            page = (await browser.get(todo.pop())).raise_for_status()
            assert "/b/alba/inbox&#34;" not in page.text
            for kind, link in re.findall(r'\s([a-z-]+)="(/[^"?#]*)', page.text):
                assert kind == "value" or link.startswith(("/b/alba/", "/static/")), (kind, link)
                if kind == "href" and link not in seen and len(link) < 40:
                    seen.add(link)
                    todo.append(link)
    assert len(seen) > 20


@on_sqlite
async def test_two_businesses_stay_live_in_one_browser(open_front, enrol, open_page):  # noqa: F811
    front = await open_front(**AGENCY)
    alba = await enrol(front, "alba")
    home = await open_page(front, "/inbox")
    hosted = await home.context.new_page()
    await hosted.goto(await invitation(front, "alba"))
    for name, value in ACCOUNT.items():
        await hosted.fill(f"[name={name}]", value)
    await hosted.press("[name=password]", "Enter")
    await hosted.wait_for_url("**/b/alba/inbox")
    await alba.fake.async_post(alba.fake.text("+573005550177", "hola", name="Ofelia"))
    await expect(hosted.get_by_text("Ofelia")).to_be_visible(timeout=8000)
    await front.say("hola", name="Lucía")
    await home.reload()
    await expect(home.get_by_text("Lucía")).to_be_visible()
    await expect(home.get_by_text("Ofelia")).to_have_count(0)
    await hosted.goto("/b/alba/simulator")
    await hosted.fill("[name=text]:not(button)", "hello")
    await hosted.press("[name=text]:not(button)", "Enter")
    await expect(hosted.locator(".message:not(.mine)").last).to_contain_text("Alba")
