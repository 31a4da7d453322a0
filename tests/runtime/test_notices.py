"""Notices through a provider, and what staff do about absences and attendance."""

import asyncio
import math
from datetime import datetime

import pytest

from tests.fakes import FakeMeta, FakeTwilio
from tests.support.talk import BRUNO, LUCIA

LAURA_AWAY = {"resources": ["laura"], "start": "2027-03-04T00:00"}


async def at(front, moment):
    front.clock.set(datetime.fromisoformat(f"{moment}-05:00"))
    await front.desk.drain()


@pytest.fixture
def approved(front):
    front.fake.approve_templates()
    return front


@pytest.mark.parametrize("provider", [FakeMeta, FakeTwilio])
async def test_outside_the_window_a_reminder_is_a_template_that_does_not_reopen_it(
    open_front, provider
):
    front = await open_front(provider=provider)
    front.fake.approve_templates()
    await front.book("private", "2027-03-04T17:00")
    await at(front, "2027-03-03T17:00")
    [reminder] = front.fake.sent
    assert (reminder.template, reminder.error) == ("atiende_reminder_v1", None)
    assert "jueves 4 de marzo, 5:00 pm" in reminder.text
    assert (await front.staff("reply", text="Hola")).status_code == 409
    await front.tap(reminder.options[0])
    assert (await front.items("bookings"))[0]["confirmed_at"]


async def test_inside_the_window_a_reminder_needs_no_template(front):
    await front.book("private", "2027-03-02T17:00")
    await front.say("gracias")
    await at(front, "2027-03-01T17:00")
    assert (front.fake.sent[-1].kind, front.fake.sent[-1].template) == ("buttons", None)


async def test_without_an_approved_template_the_reminder_is_flagged_as_unsent(front):
    await front.book("private", "2027-03-04T17:00")
    await at(front, "2027-03-03T17:00")
    assert front.fake.sent == []
    assert "atiende templates" in (await front.conversation())["summary"]


async def test_a_reminder_is_sent_once_through_a_restart_two_workers_and_a_lost_answer(
    approved, open_front
):
    front = approved
    front.fake.receipts = ()
    front.fake.drop()
    await front.book("private", "2027-03-04T17:00")
    await front.stop()
    await front.start()
    colleague = await open_front()
    for moment in ("2027-03-03T17:00", "2027-03-03T17:10", "2027-03-04T09:00"):
        await at(front, moment)
        await colleague.desk.drain()
    assert len(front.fake.sent) == 1


@pytest.mark.parametrize("ended_by", ["cancellation", "night"])
async def test_a_reminder_stuck_in_the_outbox_does_not_go_late(approved, ended_by):
    front = approved
    front.fake.refuse(190, times=math.inf)
    await front.book("private", "2027-03-04T17:00")
    await at(front, "2027-03-03T17:00")
    if ended_by == "cancellation":
        await front.http.post("/api/bookings/1/cancel")
    front.fake.clear_faults()
    await at(front, "2027-03-03T18:00" if ended_by == "cancellation" else "2027-03-03T22:00")
    assert front.fake.sent == []


async def test_an_absence_shows_who_is_affected_then_offers_each_an_alternative(approved):
    front = approved
    await front.book("private", "2027-03-04T17:00", resource="laura")
    await front.book("salsa", "2027-03-04T19:00", BRUNO)
    await front.book("private", "2027-03-04T15:00", BRUNO, resource="mateo")
    await front.say("gracias")
    preview = await front.http.post("/api/absences/preview", json=LAURA_AWAY)
    assert [booking["id"] for booking in preview.json()["items"]] == [1, 2]
    assert await front.items("absences") == []

    await front.http.post("/api/absences", json=LAURA_AWAY)
    await front.desk.drain()
    substitute, [template] = front.fake.sent_to(LUCIA)[-1], front.fake.sent_to(BRUNO)
    assert "Mateo\njueves 4 de marzo, 5:00 pm" in substitute.text
    await front.say("sí")
    assert [booking["phone"] for booking in await front.items("absences/1/unanswered")] == [BRUNO]

    times = await front.tap(template.options[0], BRUNO)
    assert "jueves 4" not in times.text
    await front.tap(times.options[0], BRUNO)
    assert await front.items("absences/1/unanswered") == []
    assert len(await front.bookings()) == 3
    assert "Laura\njueves 4" not in (await front.say("privada con Laura el jueves a las 10")).text


async def test_a_displaced_booking_gets_no_reminder_unless_the_absence_is_removed(approved):
    front = approved
    await front.book("salsa", "2027-03-04T19:00")
    await front.book("salsa", "2027-03-06T10:00", BRUNO)
    for start in ("2027-03-04T19:00", "2027-03-06T10:00"):
        await front.http.post("/api/absences", json={"service": "salsa", "start": start})
    await at(front, "2027-03-03T19:00")
    await front.http.delete("/api/absences/2")
    await at(front, "2027-03-05T10:00")
    sent = [(message.to, message.template[8:-3]) for message in front.fake.sent]
    assert sorted(sent) == [
        (LUCIA, "absence"),
        (BRUNO, "absence"),
        (BRUNO, "back_on"),
        (BRUNO, "reminder"),
    ]


async def test_a_no_show_gets_one_message_that_offers_a_new_time(approved):
    front = approved
    await front.book("private", "2027-03-01T15:00")

    async def mark(attendance):
        return await front.http.post("/api/bookings/1/attendance", json={"attendance": attendance})

    assert (await mark("no_show")).status_code == 409
    await at(front, "2027-03-01T16:00")
    for moment, attendance in (("16:05", "no_show"), ("16:30", "attended")):
        await mark(attendance)
        await at(front, f"2027-03-01T{moment}")
    assert front.fake.sent == []
    for moment, attendance in (("17:00", "no_show"), ("17:30", None), ("18:00", "no_show")):
        await mark(attendance)
        await at(front, f"2027-03-01T{moment}")
    [message] = front.fake.sent
    assert len((await front.tap(message.options[0])).options) == 3


async def test_a_move_by_staff_is_told_and_reminded_at_its_new_time(approved):
    front = approved
    await front.book("private", "2027-03-04T17:00")
    await front.http.post("/api/bookings/1/move", json={"start": "2027-03-05T12:00"})
    for moment in ("2027-03-03T17:00", "2027-03-04T12:00"):
        await at(front, moment)
    assert ["viernes 5 de marzo, 12:00 pm" in message.text for message in front.fake.sent] == [
        True
    ] * 2


async def test_a_cancellation_that_cannot_be_told_in_time_is_flagged(approved):
    front = approved
    await front.book("private", "2027-03-02T09:00")
    await front.say("BAJA")
    await front.http.post("/api/bookings/1/cancel?tell=true")
    await front.desk.drain()
    assert (await front.conversation())["reason"] == "untold"


async def test_a_no_show_that_is_moved_is_a_fresh_booking(approved):
    front = approved
    await front.book("private", "2027-03-01T15:00")
    await at(front, "2027-03-01T15:20")
    await front.http.post("/api/bookings/1/attendance", json={"attendance": "no_show"})
    moved = await front.http.post("/api/bookings/1/move", json={"start": "2027-03-04T15:00"})
    assert moved.json()["attendance"] is None


async def test_a_place_held_overnight_is_not_offered_once_its_class_is_called_off(approved):
    front = approved
    await front.book("bachata", "2027-03-03T18:00", BRUNO, seats=2)
    await front.say("ponme en la lista de espera de bachata del miércoles")
    await at(front, "2027-03-01T23:00")
    await front.http.post("/api/bookings/1/cancel")
    await front.http.post("/api/absences", json={"service": "bachata", "start": "2027-03-03T18:00"})
    await at(front, "2027-03-02T08:00")
    assert len(front.fake.sent) == 1
    assert [entry["state"] for entry in await front.items("waitlist")] == ["waiting"]


async def test_a_seat_freed_as_someone_joins_the_waitlist_is_not_left_empty(open_front):
    front, colleague = await open_front(), await open_front()
    await front.book("bachata", "2027-03-03T18:00", BRUNO, seats=2)
    joining = front.say("ponme en la lista de espera de bachata del miércoles")
    await asyncio.gather(joining, colleague.http.post("/api/bookings/1/cancel"))
    assert "waiting" not in [entry["state"] for entry in await front.items("waitlist")]
