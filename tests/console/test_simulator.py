import re
from html import unescape
from pathlib import Path

import pytest
from playwright.async_api import expect

from atiende.business.folder import EXAMPLES
from atiende.domain.effects import Unanswered
from atiende.domain.messages import LANGUAGES
from atiende.runtime.simulation import stages
from atiende.store import tables
from atiende.web.console.pages import emphasized
from tests.console.support import log_in, on_sqlite
from tests.support.talk import reading

BOOK = "I'd like to book Salsa next week"
UNSURE = "what about zzxq parking"


async def say(client, text):
    return (await client.post("/simulator/say", data={"text": text})).raise_for_status().text


async def everything(front):
    return {name: await front.rows(name) for name in tables.metadata.tables if name != "cursors"}


async def folder_of(front, user):
    async with front.tenant.stages.of(user, acting=False) as stage:
        return Path(stage.desk.store.database.engine.url.database).parent


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("*Salsa* · Laura", "<b>Salsa</b> · Laura"),
        ("2 * 3 * 4", "2 * 3 * 4"),
        ("*<img src=x>*", "<b>&lt;img src=x&gt;</b>"),
    ],
)
def test_only_bold_becomes_markup(text, shown):
    assert emphasized(text) == shown


async def test_a_turn_is_explained_in_plain_words(owner):
    page = await say(owner, BOOK)
    for words in ("Wants to book · Salsa", "Without AI", "Scheduling", "No AI cost"):
        assert words in page


@pytest.mark.parametrize("example", EXAMPLES)
@on_sqlite
async def test_every_suggestion_is_understood_with_no_model(open_front, example):
    front = await open_front(example)
    async with await log_in(front) as owner:
        for language in LANGUAGES:
            owner.headers["Accept-Language"] = language
            page = (await owner.post("/simulator/restart")).text
            for number, text in enumerate(re.findall(r'<button name="text" value="(.*?)"', page)):
                await owner.post("/simulator/customer", data={"who": number % 3})
                await say(owner, unescape(text))
                async with front.tenant.stages.of(1, acting=False) as stage:
                    outcome = (await stage.scene()).traces[0].outcome
                assert (outcome.dialogue.failures, outcome.reply.language) == (0, language), text
                assert not any(isinstance(effect, Unanswered) for effect in outcome.effects), text


async def test_users_and_their_customers_do_not_see_each_other(front, owner):
    await say(owner, "zzxq one")
    async with await log_in(front, "Diego", "staff") as staff:
        assert "zzxq" not in (await staff.get("/simulator")).text
    assert "zzxq" not in (await owner.post("/simulator/customer", data={"who": 1})).text
    assert "zzxq" in (await owner.post("/simulator/customer", data={"who": 0})).text
    assert "zzxq" not in (await owner.post("/simulator/restart")).text


@pytest.mark.parametrize(
    ("path", "data", "status"),
    [
        ("say", {"text": "  "}, 422),
        ("say", {"text": "a\0b"}, 422),
        ("say", {"text": "a" * 4097}, 422),
        ("tap", {"option": "9:9"}, 404),
        ("clock", {"by": "year"}, 422),
        ("clock", {"by": "reminder"}, 409),
        ("customer", {"who": 3}, 422),
    ],
)
@on_sqlite
async def test_bad_input_is_refused(owner, path, data, status):
    assert (await owner.post(f"/simulator/{path}", data=data)).status_code == status


async def test_model_calls_are_shown_and_count_against_the_real_limits(open_front, model):
    model.answer = lambda body: reading("human")
    front = await open_front(**model.env, MODEL_CALLS_PER_MINUTE=1)
    async with await log_in(front) as owner:
        page = await say(owner, UNSURE)
        assert "By the AI model" in page
        assert re.search(r"US\$0\.000\d+ · 1 call<", page)
        await owner.post("/simulator/restart")
        await say(owner, UNSURE)
    assert len(model.requests) == 1
    assert {row.contact_id for row in await front.rows("usage") if row.usd} == {0, -1}


async def test_it_follows_the_set_up_and_keeps_the_chat(front, owner):
    assert "35.000" in await say(owner, "How much is Salsa?")
    dearer = (await front.desk.files.content("business.yaml")).replace(b"35000", b"41000")
    await front.desk.files.save({"business.yaml": dearer}, "Marta", "", {})
    page = await say(owner, "How much is Salsa?")
    assert "35.000" in page
    assert "41.000" in page


@on_sqlite
async def test_stages_are_few_and_end_when_idle_or_at_shutdown(front, monkeypatch):
    monkeypatch.setattr(stages, "MOST_STAGES", 2)
    folders = [await folder_of(front, user) for user in (1, 2, 3)]
    assert [folder.exists() for folder in folders] == [False, True, True]
    front.clock.skip(minutes=31)
    folders.append(await folder_of(front, 4))
    await front.tenant.stages.tidy()
    assert [folder.exists() for folder in folders] == [False, False, False, True]
    await front.stop()
    assert not folders[-1].exists()


async def test_the_api_books_and_is_reminded(front):
    async def move(**body):
        response = await front.http.post("/api/simulator", json=body)
        return response.raise_for_status().json()["messages"]

    offer = (await move(text=BOOK))[-1]
    assert "booked" in (await move(tap=offer["options"][0]["id"]))[-1]["text"]
    assert len(await move(clock="reminder")) == 5
    await front.http.delete("/api/simulator")
    assert (await move(), await front.bookings()) == ([], [])
    nobody = {"Authorization": "Bearer wrong"}
    assert (await front.http.post("/api/simulator", json={}, headers=nobody)).status_code == 401


@on_sqlite
async def test_a_booking_and_its_reminder_leave_the_real_business_untouched(front, open_page):
    page = await open_page(front, "/simulator")
    before, chat = await everything(front), page.locator("#chat")
    await page.get_by_role("button", name=BOOK).click()
    await page.get_by_role("button", name="Tue 9, 7:00 pm").click()
    await expect(chat).to_contain_text("You're booked")
    if await (tab := page.get_by_text("Clock and details")).is_visible():
        await tab.click()
    await expect(page.locator("#turns")).to_contain_text("Booked")
    await page.get_by_role("button", name="To the next reminder").click()
    await expect(chat.locator(".date").last).to_have_text("Mon 8 Mar")
    await expect(chat.locator(".message").last).to_contain_text(re.compile("remind", re.I))
    await expect(chat.locator(".message").last).to_be_in_viewport()
    assert await everything(front) == before
    assert front.clock().day == 1


@on_sqlite
async def test_enter_sends_and_what_was_typed_outlives_a_lost_connection(front, open_page):
    page = await open_page(front, "/simulator")
    box = page.get_by_role("textbox", name="Message")
    await box.fill("<i>hello</i>")
    await page.context.set_offline(True)
    await box.press("Enter")
    await expect(page.locator("#toast.error")).to_be_visible()
    await expect(box).to_have_value("<i>hello</i>")
    await page.context.set_offline(False)
    await box.press("Enter")
    await expect(page.locator(".message")).to_have_count(2)
    await expect(page.locator(".message.mine")).to_contain_text("<i>hello</i>")
    await expect(box).to_be_focused()
    await expect(box).to_be_empty()
