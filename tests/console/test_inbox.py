import re
from html import unescape

import pytest
from playwright.async_api import expect

from atiende.runtime import media
from atiende.store import alerts, inbox, threads
from tests.console.support import log_in, on_sqlite
from tests.support.front import eventually
from tests.support.talk import LUCIA

BRUNO, CARLA, DORA = "+573005550177", "+573005550188", "+573005550199"
PERSON = "quiero hablar con una persona"
PNG = b"\x89PNG\r\n\x1a\n" + b"pixels"


def listed(page):
    return [int(number) for number in re.findall(r'class="row" href="/inbox/(\d+)', page.text)]


def link(page, words):
    return unescape(re.search(rf'href="([^"]+)">{words}<', page.text)[1])


def sent(front, text):
    return [message for message in front.fake.sent_to(LUCIA) if message.text == text]


async def reply(client, text, key="k", seen=10**6, action="reply"):
    return await client.post(f"/inbox/1/{action}", data={"text": text, "key": key, "seen": seen})


async def send_file(front, kind, data, mime_type):
    assert await front.post(front.fake.media(LUCIA, kind, data, mime_type)) == 200
    [row] = await eventually(lambda: front.rows("attachments"))
    return f"/inbox/files/{row.message_id}"


@pytest.mark.parametrize("page_size", [1, 40])
async def test_those_who_wait_come_first_then_the_flagged(front, owner, monkeypatch, page_size):
    monkeypatch.setattr(threads, "PAGE", page_size)
    await front.say(PERSON)
    await front.say("hola", BRUNO)
    await front.staff("take-over", 2)
    await front.write("¿sigues ahí?", BRUNO)
    await front.say(PERSON, CARLA)
    await front.say("hola", DORA)
    await front.say("es una emergencia", "+573005550166")
    await front.book("private", "2027-03-09T10:00", "+573005550155")  # has no messages
    page = await owner.get("/inbox")
    order = listed(page)
    while "Show more" in page.text:
        page = await owner.get(link(page, "Show more"))
        order += listed(page)
    assert order == [5, 1, 3, 2, 4]


async def test_search_ignores_accents_case_and_operators(front, owner):
    await front.say("¿Tienen clases de SALSA para niños?💃", name="Lucía Peña")
    await front.say("olá, e a promoção?", BRUNO, name="Bruno")
    wanted = {
        "lucia pen": ([1], []),
        LUCIA[-6:-1]: ([1], []),
        "+57 (300) 555-0177": ([2], []),
        "NINOS tienen": ([], [1]),
        "promocao": ([], [2]),
        'promoção" OR': ([], []),
        "' & !:* \x00": ([], []),
    }
    for query, expected in wanted.items():
        found = (await front.http.get("/api/search", params={"q": query})).json()
        said = [m["conversation_id"] for m in found["messages"] if m["author"] == "customer"]
        assert ([person["id"] for person in found["contacts"]], said) == expected, query
        assert (await owner.get("/inbox", params={"q": query})).status_code == 200
    assert "<mark>niños</mark>" in (await owner.get("/inbox?q=ninos")).text


async def test_another_business_finds_and_opens_nothing(open_front, tmp_path):
    (tmp_path / "business.yaml").write_text("id: other\nname: Otro\ntimezone: America/Lima")
    ours = await open_front()
    await ours.say("hola", name="Lucía")
    file = await send_file(ours, "image", PNG, "image/png")
    async with await log_in(await open_front(tmp_path)) as stranger:
        for path in ("/inbox", "/inbox?q=hola", "/inbox?q=lucia", "/contacts", "/contacts?q=lucia"):
            assert "Lucía" not in (await stranger.get(path)).text
        for path in ("/inbox/1", file, "/contacts/1", "/contacts/1/export"):
            assert (await stranger.get(path)).status_code == 404
        assert (await stranger.post("/contacts/1/erase", data={"sure": 1})).status_code == 404


async def test_older_messages_come_on_demand(front, owner, monkeypatch):
    monkeypatch.setattr(threads, "PAGE", 2)
    await front.say("buenas tardes")
    await reply(owner, "Hola, Lucía")
    page = await owner.get("/inbox/1")
    assert "buenas tardes" not in page.text
    assert "buenas tardes" in (await owner.get(link(page, "Older messages"))).text


async def test_a_note_is_kept_once_and_neither_sent_nor_shown_to_the_model(front, owner):
    await front.say("hola")
    for _ in range(2):
        page = await reply(owner, "Debe marzo", action="note")
    await front.settle()
    assert "Debe marzo" in page.text
    assert [message["author"] for message in await front.thread()] == ["customer", "bot", "note"]
    assert len(front.fake.sent_to(LUCIA)) == 1
    assert "Debe marzo" not in str(await front.desk.store.read(inbox.history, 1, 10))
    assert (await front.conversation())["handler"] == "bot"


async def test_once_the_window_closes_only_the_template_goes(front, owner):
    front.fake.approve_templates()
    await front.say(PERSON)
    front.clock.skip(hours=25)
    refused = await reply(owner, "Perdona la demora")
    assert (refused.status_code, "24 hours" in refused.text) == (409, True)
    assert "Invite them to reply" in (await owner.get("/inbox/1")).text
    for _ in range(2):
        page = await owner.post("/inbox/1/reopen", data={"seen": 2})
    await front.settle()
    [_, invitation] = front.fake.sent_to(LUCIA)
    assert "consulta pendiente" in invitation.text
    assert "have been invited" in page.text
    assert (await reply(owner, "Perdona la demora")).status_code == 409
    await front.write("aquí estoy")
    assert (await reply(owner, "Perdona la demora")).status_code == 200


async def test_only_an_answered_idle_conversation_goes_back_by_itself(open_front, tmp_path):
    business = "name: Otro\ntimezone: America/Lima\nhand_back_hours: 2"
    (tmp_path / "business.yaml").write_text(business)
    front = await open_front(tmp_path)
    for who in (LUCIA, BRUNO, CARLA, DORA):
        await front.say(PERSON, who)
    for number in (1, 2, 3):
        await front.staff("reply", number, text="Dime")
    await front.write("¿y el precio?", BRUNO)
    await front.staff("pause", 3)
    for minutes, first in ((119, "staff"), (2, "bot")):
        front.clock.skip(minutes=minutes)
        await front.settle()
        handlers = [row.handler for row in await front.rows("conversations")]
        assert handlers == [first, "staff", "staff", "waiting"]


async def test_a_paused_business_flags_messages_and_holds_reminders(front, owner):
    front.fake.approve_templates()
    await front.book("private", "2027-03-02T11:00", DORA)
    page = await owner.post("/inbox/pause", data={"paused": "true"})
    assert "The assistant is paused" in page.text
    await front.write("hola")
    await front.say("STOP", BRUNO)
    await front.say("es una emergencia", CARLA)
    front.clock.skip(hours=2)
    await front.settle()
    assert front.fake.sent_to(LUCIA) == front.fake.sent_to(DORA) == []
    rows = await front.items("conversations")
    assert (rows[1]["reason"], rows[2]["opted_out"]) == ("paused", True)
    assert rows[3]["reason"] == "emergency"
    await owner.post("/inbox/pause", data={"paused": "false"})
    front.clock.skip(minutes=11)
    await front.replies(1, DORA)
    await front.say("hola")


async def test_open_alerts_are_shown_in_plain_words(front, owner):
    await front.desk.store.write(alerts.raise_alert, "crm", "HTTP 401")
    page = (await owner.get("/inbox")).text
    assert "not being saved to your CRM" in page
    assert "HTTP 401" not in page


@pytest.mark.parametrize(
    ("data", "declared", "served", "disposition"),
    [
        (PNG, "text/html", "image/png", r'inline; filename="whatsapp-\d+\.png"'),
        (b"<svg onload=alert(1)>", "image/svg+xml", "application/octet-stream", r"attach.*\.bin"),
        (b"<script>alert(1)</script>", "image/png", "application/octet-stream", r"attach.*\.bin"),
        (b"%PDF-1.7", "application/pdf", "application/octet-stream", r"attach.*\.pdf"),
    ],
)
async def test_only_real_images_and_audio_are_inline(
    front, owner, data, declared, served, disposition
):
    path = await send_file(front, "document", data, declared)
    file = await owner.get(path)
    assert (file.content, file.headers["content-type"]) == (data, served)
    assert re.match(disposition, file.headers["content-disposition"])
    assert "sandbox" in file.headers["content-security-policy"]
    assert (await owner.get(path, headers={"Range": "bytes=1-3"})).content == data[1:4]
    assert path in (await owner.get("/inbox/1")).text


async def test_a_file_over_the_cap_is_not_kept(front, owner, monkeypatch):
    monkeypatch.setattr(media, "MOST_BYTES", 4)
    path = await send_file(front, "image", PNG, "image/png")
    assert (await owner.get(path)).status_code == 404
    assert "larger than 16 MB" in (await owner.get("/inbox/1")).text


async def test_a_revoked_message_takes_its_file_along(front, owner):
    path = await send_file(front, "image", PNG, "image/png")
    await front.desk.store.write(inbox.revoke, (await front.rows("messages"))[0].provider_id)
    assert (await owner.get(path)).status_code == 404


@on_sqlite
async def test_hand_off_reply_and_hand_back(front, open_page):
    page = await open_page(front, "/inbox")
    await front.say(PERSON, name="Lucía")
    await page.get_by_role("link", name="Asks for a person").click()
    await page.locator("#draft").fill("Hola, soy Marta")
    await page.get_by_role("button", name="Take over").click()
    await expect(page.get_by_text("The team replies")).to_be_visible()
    await page.locator("#draft").press("Control+Enter")
    await eventually(lambda: sent(front, "Hola, soy Marta"))
    await expect(page.locator("#draft")).to_have_value("")
    await expect(page.locator(".bubble").last).to_contain_text(re.compile("Sent|Delivered|Read"))
    await front.write("gracias, Marta")
    await expect(page.locator(".bubble").last).to_contain_text("gracias, Marta")
    await page.get_by_role("button", name="Hand back").click()
    await expect(page.get_by_text("The assistant replies")).to_be_visible()
    await front.say("hola")


@on_sqlite
async def test_an_inbox_that_was_offline_catches_up_without_a_reload(front, open_page):
    await front.say(PERSON)
    page = await open_page(front, "/inbox/1")
    await page.context.set_offline(True)
    await front.staff("reply", text="Soy Diego, te ayudo", author="Diego")
    await front.say(PERSON, BRUNO, name="Bruno")
    front.clock.skip(minutes=40)
    await page.context.set_offline(False)
    await expect(page.locator("#thread")).to_contain_text("Soy Diego, te ayudo")
    await expect(page.locator("#queue")).to_contain_text("Bruno")


@on_sqlite
async def test_a_reply_from_a_stale_view_waits_until_the_colleagues_is_shown(front, open_page):
    await front.say(PERSON)
    page = await open_page(front, "/contacts")
    await page.route("**/events", lambda route: route.abort())
    await page.route(
        "**/inbox/1", lambda r: r.abort() if "x-scripted" in r.request.headers else r.continue_()
    )
    await page.goto("/inbox/1")
    await front.staff("reply", text="Soy Diego, te ayudo", author="Diego")
    await page.locator("#draft").fill("Soy Marta")
    await page.locator("#send").click()
    await expect(page.locator("#toast")).to_contain_text("a colleague has already replied")
    await expect(page.locator("#thread")).not_to_contain_text("Soy Diego")
    await page.unroute("**/inbox/1")
    await page.unroute("**/events")
    await expect(page.get_by_text("Soy Diego, te ayudo", exact=True)).to_be_in_viewport(
        timeout=20_000
    )
    await expect(page.locator("#draft")).to_have_value("Soy Marta")
    await front.settle()
    assert sent(front, "Soy Marta") == []
    await page.locator("#send").click()
    await eventually(lambda: sent(front, "Soy Marta"))


@on_sqlite
@pytest.mark.parametrize("arrives", [False, True], ids=["request lost", "answer lost"])
async def test_a_connection_lost_while_sending_leaves_one_copy(front, open_page, arrives):
    async def lose(route):
        if arrives:
            await route.fetch()
        await route.abort()

    await front.say(PERSON)
    page = await open_page(front, "/inbox/1")
    await page.route("**/reply", lose, times=1)
    await page.locator("#draft").fill("Te espero a las 5")
    await page.locator("#send").click()
    await expect(page.locator("#toast")).to_contain_text("The connection dropped")
    await expect(page.locator("#draft")).to_have_value("Te espero a las 5")
    await page.reload()
    await expect(page.locator("#draft")).to_have_value("Te espero a las 5")
    await page.locator("#send").click()
    await expect(page.locator("#draft")).to_have_value("")
    await front.settle()
    assert len(sent(front, "Te espero a las 5")) == 1


@on_sqlite
async def test_markup_from_a_customer_stays_text(front, open_page):
    name, text = '"><img src=x onerror=alert(1)>', "<script>alert(1)</script> *<u>hola</u>*"
    await front.say(text, name=name)
    page = await open_page(front, "/inbox/1")
    await expect(page.locator(".bubble").first).to_contain_text(text.replace("*", ""))
    for path in ("/inbox/1", "/inbox?q=script", "/contacts", "/contacts/1", "/contacts/1/erase"):
        await page.goto(path)
        await expect(page.locator("main")).to_contain_text(name)
        await expect(page.locator("main :is(img, script, u)")).to_have_count(0)
