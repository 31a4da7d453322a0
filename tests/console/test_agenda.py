from datetime import datetime
from typing import get_args

import pytest
from playwright.async_api import expect

from atiende.domain.bookings import Reason
from atiende.store import diary
from atiende.web.console.pages import words
from tests.console.support import on_sqlite
from tests.support.talk import BRUNO, LUCIA

CARLA = "+573005550177"
WALK_IN = {"service": "private", "day": "2027-03-04", "other": "15:00", "name": "Rosa"}


def moment(text):
    return datetime.fromisoformat(f"2027-03-{text}-05:00")


@pytest.fixture(autouse=True)
def approved(front):
    front.fake.approve_templates()


@pytest.mark.parametrize("view", ["day", "week"])
async def test_bookings_classes_absences_and_busy_time_are_shown(front, owner, view):
    await front.book("private", "2027-03-04T17:00", name="<b>Lucía</b>", resource="laura")
    await front.book("salsa", "2027-03-04T19:00", BRUNO, seats=2)
    away = {"resource": "mateo", "day": "2027-03-04", "since": "18:00", "note": "Dentista"}
    await owner.post("/agenda/block", data=away)
    busy = [(moment("04T09:00"), moment("04T10:00"))]
    await front.desk.store.write(diary.replace_blocks, "laura", "calendar", busy)
    page = (await owner.get("/agenda", params={"day": "2027-03-04", "view": view})).text
    for shown in ("&lt;b&gt;Lucía", "2 of 12 seats", "Dentista", "Busy on their calendar"):
        assert shown in page
    assert "Closed" in (await owner.get("/agenda", params={"day": "2027-03-07", "view": view})).text
    page = (await owner.get("/agenda", params={"day": "2027-03-04", "resource": "mateo"})).text
    assert "Lucía" not in page


async def test_a_class_shows_its_roster_and_waitlist(front, owner):
    await front.book("bachata", "2027-03-03T18:00", BRUNO, name="Bruno", seats=2)
    await front.say("bachata el miércoles")
    await front.say("lista de espera")
    which = {"service": "bachata", "start": "2027-03-03T18:00-05:00"}
    roster, waitlist = (await owner.get("/agenda/class", params=which)).text.split("Waitlist")
    assert '/contacts/1">Bruno' in roster
    assert "/inbox/2" in waitlist
    await owner.post("/agenda/block", data=which)
    assert "Class called off" in (await owner.get("/agenda/class", params=which)).text


async def test_a_walk_in_sent_twice_books_once_and_is_never_written_to(front, owner):
    for _ in range(2):
        await owner.post("/agenda/new", data=WALK_IN | {"key": "k"})
    [booking] = await front.items("bookings")
    assert (booking["name"], booking["phone"]) == ("Rosa", None)
    front.clock.set(moment("03T16:00"))
    await front.desk.drain()
    assert await front.rows("outbox") == []


async def test_a_known_phone_finds_its_contact(front, owner):
    await front.say("hola")
    await owner.post("/agenda/new", data=WALK_IN | {"phone": LUCIA.removeprefix("+57")})
    await owner.post("/agenda/new", data=WALK_IN | {"contact": 1, "other": "17:00"})
    assert [booking["contact_id"] for booking in await front.items("bookings")] == [1, 1]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"resource": "laura"}, "Esa hora ya está ocupada"),
        ({"day": "2027-03-07"}, "no abre ese día"),
        ({"phone": "12"}, "no parece válido"),
        ({"name": " "}, "Escribe un nombre"),
        ({"other": ""}, "Elige una hora"),
        ({"day": "9999-12-31"}, "no es válido"),
    ],
)
async def test_a_refusal_is_in_the_visitors_language(front, owner, change, told):
    await front.book("private", "2027-03-04T15:00", resource="laura")
    response = await owner.post(
        "/agenda/new", data=WALK_IN | change, headers={"Accept-Language": "es"}
    )
    assert response.is_client_error
    assert told in response.text
    assert len(await front.rows("contacts")) == 1


def test_every_refusal_that_staff_can_meet_has_words():
    waived = {"past", "notice", "horizon", "grid"}
    assert {f"agenda.refused_{r}" for r in set(get_args(Reason)) - waived} <= words("en").keys()


@pytest.mark.parametrize("tell", [True, False])
@pytest.mark.parametrize("action", ["move", "cancel"])
async def test_staff_choose_whether_the_customer_is_told(front, owner, action, tell):
    await front.book("private", "2027-03-04T17:00")
    await owner.post(f"/agenda/bookings/1/{action}", data=WALK_IN | {"tell": tell})
    await front.desk.drain()
    assert await front.bookings() == [("private", "2027-03-04T15:00")] * (action == "move")
    assert len(front.fake.sent) == tell


async def test_free_times_need_no_notice_and_leave_out_what_is_taken(front):
    await front.book("private", "2027-03-01T12:00")
    free = await front.items("agenda/free", service="private", day="2027-03-01", resource="laura")
    assert [slot["start"][11:16] for slot in free[:4]] == ["10:00", "10:30", "11:00", "14:00"]


async def test_whoever_confirms_leaves_the_list(front, owner):
    await front.book("private", "2027-03-02T17:00", name="Lucía")
    await front.book("private", "2027-03-03T17:00", BRUNO, name="Bruno")
    await front.book("private", "2027-03-09T17:00", CARLA, name="Carla")
    front.clock.set(moment("01T17:01"))
    await front.desk.drain()
    await front.tap(front.fake.sent[0].options[0])
    page = (await owner.get("/agenda/unconfirmed")).text
    assert [name in page for name in ("Lucía", "Bruno", "Carla")] == [False, True, False]


async def test_a_day_is_blocked_once_and_can_be_undone(front, owner):
    await front.book("private", "2027-03-04T17:00", name="Lucía")
    backwards = await owner.get("/agenda/block?day=2027-03-04&last=2027-03-01&since=")
    assert "must end after it starts" in backwards.text
    for _ in range(2):
        assert "Lucía" in (await owner.post("/agenda/block", data={"day": "2027-03-04"})).text
    await owner.post("/agenda/absences/1/undo")
    assert await front.items("absences") == []
    assert (await front.items("bookings"))[0]["absence_id"] is None


@on_sqlite
async def test_blocking_a_teacher_shows_who_is_affected_and_offers_an_alternative(front, open_page):
    await front.book("private", "2027-03-04T17:00", name="Lucía", resource="laura")
    await front.book("private", "2027-03-04T15:00", BRUNO, name="Bruno", resource="mateo")
    await front.say("gracias")
    page = await open_page(front, "/agenda?day=2027-03-04")
    await page.get_by_role("link", name="Block").click()
    await page.get_by_label("Who is away?").select_option("laura")
    await expect(page.locator("#preview .person")).to_have_text(["Lucía"])
    assert await front.items("absences") == []
    await page.get_by_role("button", name="Block and tell them").click()
    await expect(page.locator("#unanswered .person")).to_have_text(["Lucía"])
    assert "Mateo\njueves 4 de marzo, 5:00 pm" in (await front.replies(2))[-1].text
    await front.say("sí")
    await page.get_by_text("Nobody is left waiting").wait_for()


@on_sqlite
async def test_a_walk_in_is_entered_moved_and_marked(front, open_page):
    page = await open_page(front, "/agenda")
    await page.get_by_role("link", name="Book", exact=True).click()
    await page.get_by_label("Name", exact=True).fill("Rosa Díaz")
    await page.get_by_label("Date").fill("2027-03-02")
    await page.get_by_text("Free on Tuesday").wait_for()
    await page.get_by_label("11:00").check()
    await page.get_by_role("button", name="Save booking").click()
    await page.get_by_role("link", name="Move").click()
    await page.get_by_label("Date").fill("2027-03-01")
    await page.get_by_text("Free on Monday").wait_for()
    await page.get_by_label("10:30").check()
    await page.get_by_role("button", name="Move the booking").click()
    await page.get_by_role("button", name="Attended").click()
    await page.get_by_role("button", name="Attended", pressed=True).wait_for()
    await page.get_by_role("link", name="Back").click()
    await expect(page.locator(".entry", has_text="Rosa Díaz")).to_contain_text("Attended")
    assert await front.bookings() == [("private", "2027-03-01T10:30")]
    await front.book("private", "2027-03-01T16:00", name="Lucía")
    await page.locator(".entry", has_text="Lucía").wait_for()
