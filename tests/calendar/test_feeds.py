import pytest
from icalendar import Calendar

from tests.calendar.support import book
from tests.support.talk import BRUNO

ANYONE = {"Authorization": ""}


@pytest.fixture
async def front(open_front):
    return await open_front()


async def addresses(front):
    return {feed["resource"]: feed["url"] for feed in await front.items("feeds")}


async def events(front, resource="laura"):
    response = await front.http.get((await addresses(front))[resource], headers=ANYONE)
    assert response.headers["content-type"] == "text/calendar; charset=utf-8"
    return Calendar.from_ical(response.content).walk("VEVENT")


async def test_a_feed_holds_its_own_resources_standing_bookings(front):
    await book(front, "10:00", name="Ana;\nEND:VEVENT")
    await book(front, "19:00", service="salsa")
    await book(front, "19:00", BRUNO, service="salsa")
    await front.http.post(f"/api/bookings/{await book(front, '12:00')}/cancel")
    assert [(event["summary"], event.start.hour) for event in await events(front)] == [
        ("Clase privada · Ana; END:VEVENT · Laura", 15),
        ("Salsa · 2/12 · Laura", 0),
    ]
    assert await events(front, "mateo") == []


async def test_a_moved_booking_keeps_its_uid(front):
    booking = await book(front, "10:00")
    (before,) = await events(front)
    await front.http.post(f"/api/bookings/{booking}/move", json={"start": "2027-03-02T12:00"})
    (after,) = await events(front)
    assert (after["uid"], after.start.hour) == (before["uid"], 17)


async def test_only_the_current_address_works(front):
    old = await addresses(front)
    assert (await front.http.get("/api/feeds", headers=ANYONE)).status_code == 401
    new = (await front.http.post("/api/feeds/laura/renew")).json()["url"]
    assert await addresses(front) == old | {"laura": new}
    for wrong in (old["laura"], "/feeds/laura.ics", "/feeds/ñ%00.ics"):
        assert (await front.http.get(wrong)).status_code == 404
    assert (await front.http.post("/api/feeds/nobody/renew")).status_code == 404
