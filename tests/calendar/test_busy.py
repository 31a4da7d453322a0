"""What a calendar takes out of the offers, and what happens when it cannot be read."""

import asyncio
from datetime import date, datetime, timedelta

import pytest

from atiende import AtiendeError
from atiende.booking.availability import Wish, openings
from atiende.store import diary
from tests.calendar.support import LAURA, TUESDAY, alerts, book, enter, studio, sync
from tests.support.talk import BRUNO

TEN = (f"{TUESDAY}T10:00", f"{TUESDAY}T11:00")
ASK = "quiero una clase privada con Laura el viernes a las 11"
UNREADABLE = "no puedo consultar la agenda"


async def free(front, day=TUESDAY):
    zone = front.business.zone
    midnight = datetime.fromisoformat(day).replace(tzinfo=zone)
    span = (midnight, midnight + timedelta(days=2))
    taken = await front.desk.store.read(diary.taken, ["laura"], *span)
    wish = Wish("private", resource="laura")
    slots = openings(front.business, wish, date.fromisoformat(day), taken, front.clock())
    return [f"{slot.start.astimezone(zone):%H:%M}" for slot in slots]


def invited(answer, *, own=True):
    return {"attendees": [{"email": "a@example.com", "self": own, "responseStatus": answer}]}


@pytest.mark.parametrize(
    ("fields", "blocks"),
    [
        ({}, True),
        ({"status": "tentative"}, True),
        ({"eventType": "outOfOffice"}, True),
        (invited("needsAction"), True),
        (invited("declined", own=False), True),
        (invited("declined"), False),
        ({"transparency": "transparent"}, False),
        ({"eventType": "workingLocation"}, False),
        ({"status": "cancelled"}, False),
    ],
)
async def test_which_events_block(front, laura, fields, blocks):
    laura.add(*TEN, **fields)
    await sync(front)
    times = await free(front)
    assert {"09:00", "11:00"} <= set(times)
    assert {"09:30", "10:00", "10:30"}.isdisjoint(times) == blocks


async def test_all_day_events_free_and_busy(front, laura):
    before = [await free(front, f"2027-03-{day:02}") for day in (9, 10, 11)]
    laura.add("2027-03-09", "2027-03-10", summary="Cumple de Rosa", transparency="transparent")
    laura.add("2027-03-10", "2027-03-11", summary="Cerrado")
    await sync(front)
    assert all(before)
    assert [await free(front, f"2027-03-{day:02}") for day in (9, 10, 11)] == [
        before[0],
        [],
        before[2],
    ]
    (block,) = await front.rows("blocks")
    assert f"{block.starts_at:%d %H} {block.held_until:%d %H}" == "10 05 11 05"


async def test_a_series_blocks_each_time_until_it_is_deleted(google, front, laura):
    google.page_size = 1
    series = laura.add(*TEN, recurrence=["RRULE:FREQ=WEEKLY;COUNT=3"])
    await sync(front)
    assert "10:00" not in await free(front, "2027-03-16")
    assert "10:00" in await free(front, "2027-03-23")
    laura.delete(series)
    await sync(front)
    assert "10:00" in await free(front, "2027-03-16")


async def test_only_published_slots_can_be_booked(open_studio, laura):
    laura.add(f"{TUESDAY}T10:00", f"{TUESDAY}T12:00", transparency="transparent")
    laura.add(f"{TUESDAY}T11:30", f"{TUESDAY}T12:00")
    laura.add(TUESDAY, "2027-03-04", transparency="transparent")
    front = await open_studio(slots=True)
    assert (await free(front), await free(front, "2027-03-03")) == (["10:00", "10:30"], [])
    await book(front, "10:00")
    await sync(front)
    assert await free(front) == []


async def test_offers_use_the_copy_and_the_write_reads_afresh(google, front, laura):
    reads = google.calls["list"]
    await front.say(ASK)
    assert google.calls["list"] == reads
    laura.add("2027-03-05T11:00", "2027-03-05T12:00")
    reply = await front.say("sí")
    assert reply.options
    assert await front.bookings() == []


@pytest.mark.parametrize("day", [TUESDAY, "2027-09-07"])
async def test_a_staff_entry_reads_afresh_even_past_the_horizon(front, laura, day):
    laura.add(f"{day}T10:00", f"{day}T11:00")
    assert "taken" in (await enter(front, f"{day}T10:00")).json()["detail"]


async def test_a_staff_move_reads_afresh(front, laura):
    booking = await book(front, "15:00")
    laura.add(*TEN)
    response = await front.http.post(f"/api/bookings/{booking}/move", json={"start": TEN[0]})
    assert response.status_code == 409


async def test_a_dead_connection_sends_requests_to_staff_under_one_alert(google, front):
    await front.say(ASK)
    google.revoke()
    assert UNREADABLE in (await front.say("sí")).text
    assert UNREADABLE in (await front.say(ASK, BRUNO)).text
    assert "cannot be read" in (await enter(front, TEN[0])).json()["detail"]
    await sync(front)
    assert await front.bookings() == []
    assert len(await front.items("conversations", handler="waiting")) == 2
    (alert,) = await alerts(front)
    assert "Reconnect" in alert
    google.revoked = False
    await sync(front)
    assert await alerts(front) == []


async def test_a_short_outage_is_quiet_and_a_long_one_stops_offers(google, front):
    google.outage = (503, "backendError")
    await sync(front)
    assert UNREADABLE not in (await front.say(ASK)).text
    assert await alerts(front) == []
    front.clock.skip(minutes=10)
    await sync(front)
    assert UNREADABLE in (await front.say(ASK, BRUNO)).text
    assert len(await alerts(front)) == 1


async def test_a_calendar_never_read_is_not_empty(open_studio):
    front = await open_studio(laura="mistyped@example.com")
    assert UNREADABLE in (await front.say(ASK)).text
    await sync(front)
    (alert,) = await alerts(front)
    assert "mistyped@example.com" in alert


async def test_two_workers_poll_each_calendar_once(google, open_studio):
    fronts = [await open_studio(), await open_studio()]
    await asyncio.sleep(0.2)
    reads = google.calls["list"]
    fronts[0].clock.skip(seconds=61)
    await asyncio.gather(*(front.desk.calendars.poll() for front in fronts * 2))
    assert google.calls["list"] == reads + 2


async def test_disconnecting_a_calendar_frees_its_time(open_studio, laura):
    laura.add(*TEN)
    await (await open_studio()).stop()
    assert "10:00" in await free(await open_studio(laura=None))


async def test_a_calendar_with_no_credentials_stops_the_start(open_front, tmp_path):
    with pytest.raises(AtiendeError, match="GOOGLE_SERVICE_ACCOUNT_FILE"):
        await open_front(studio(tmp_path / "studio"))


async def test_a_rehearsal_touches_no_calendar(google, talk, tmp_path):
    chat = await talk(studio(tmp_path / "studio"), **google.env)
    await chat.say(ASK, "sí")
    assert chat.bookings == [("private", "2027-03-05T11:00")]
    assert not google.calls


async def test_a_users_own_calendar_may_raise_anything(open_front, tmp_path):
    folder = studio(tmp_path / "studio", LAURA, None, adapters={"calendar": "mine.py:Mine"})
    (folder / "mine.py").write_text(
        "class Mine:\n"
        "    async def events(self, *_): raise KeyError('secret')\n"
        "    check = event = save = delete = events\n"
    )
    front = await open_front(folder)
    assert UNREADABLE in (await front.say(ASK)).text
    (alert,) = await alerts(front)
    assert "KeyError" in alert and "secret" not in alert
