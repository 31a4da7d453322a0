"""The owner changes our events by hand."""

import pytest

from atiende.tools.google_calendar import GoogleCalendar
from tests.calendar.support import TUESDAY, alerts, book, enter, sync
from tests.support.talk import BRUNO, LUCIA

FRIDAY = "2027-03-05"


def at(clock, day=TUESDAY):
    return f"{day}T{clock}"


async def starts(front):
    return [start for _, start in await front.bookings()]


async def move(front, booking, start):
    response = await front.http.post(
        f"/api/bookings/{booking}/move", json={"start": start, "tell": False}
    )
    response.raise_for_status()
    await front.desk.drain()


async def test_a_drag_moves_and_a_deletion_cancels(front, laura):
    await book(front, at("10:00", FRIDAY))
    await book(front, at("15:00", FRIDAY), BRUNO)
    hers, his = laura.events
    laura.drag(hers, at("12:00", FRIDAY))
    laura.delete(his)
    await sync(front)
    await sync(front)
    assert await starts(front) == laura.starts == [at("12:00", FRIDAY)]
    ((moved,), (cancelled,)) = front.fake.sent_to(LUCIA), front.fake.sent_to(BRUNO)
    assert "12:00" in moved.text and "cancelar" in cancelled.text
    assert "12:00" in (await front.say("¿a qué hora es mi cita?")).text
    assert "movida en el calendario" in (await front.thread(1))[0]["text"]
    assert "borrada del calendario" in (await front.thread(2))[0]["text"]
    front.clock.skip(days=3, hours=3)
    await sync(front)
    reminder = front.fake.sent_to(LUCIA)[-1].text
    assert "recordamos" in reminder and "12:00" in reminder
    assert len(front.fake.sent_to(BRUNO)) == 1
    answers = [await enter(front, at(clock, FRIDAY)) for clock in ("10:00", "12:00", "15:00")]
    assert [answer.status_code for answer in answers] == [201, 409, 201]


async def test_a_drag_is_seen_before_its_slot_can_be_sold(front, laura):
    await book(front, "10:00")
    laura.drag(laura.events[0], at("12:00"))
    assert (await enter(front, at("12:00"))).status_code == 409


async def test_a_drag_onto_time_that_another_drag_freed(front, laura):
    await book(front, "10:00")
    await book(front, "11:00", BRUNO)
    for event, clock in zip(laura.events, ("11:00", "12:00"), strict=True):
        laura.drag(event, at(clock))
    await sync(front)
    assert await starts(front) == [at("11:00"), at("12:00")]


@pytest.mark.parametrize(
    "where",
    [
        [at("12:00")],
        [at("15:00")],
        [at("10:00", "2027-09-07")],
        [at("03:00")],
        [at("09:00", "2027-03-01")],
        [TUESDAY, "2027-03-03"],
    ],
    ids=["booked", "busy", "busy past the horizon", "closed", "past", "all day"],
)
async def test_an_impossible_drag_goes_back_and_to_staff(front, laura, where):
    await book(front, "10:00")
    await book(front, "12:00", BRUNO)
    event = laura.events[0]
    laura.add(at("15:00"), at("16:00"))
    laura.add("2027-09-07", "2027-09-08")
    laura.drag(event, *where)
    await sync(front)
    await sync(front)
    assert await starts(front) == [at("10:00"), at("12:00")]
    assert laura.local_start(laura.stored[event["id"]]) == at("10:00")
    (flagged,) = await front.items("conversations", flagged=True)
    assert (flagged["reason"], len(await front.thread())) == ("calendar_conflict", 1)
    assert front.fake.sent == []


async def test_a_note_is_kept_and_a_longer_event_blocks_more(front, laura):
    await book(front, "10:00")
    laura.edit(laura.drag(laura.events[0], at("10:00"), at("12:00")), description="Trae zapatos")
    assert (await enter(front, at("11:00"))).status_code == 409
    laura.drag(laura.events[0], at("09:00"))
    await sync(front)
    assert (await starts(front), laura.events[0]["description"]) == ([at("09:00")], "Trae zapatos")


@pytest.mark.parametrize(("clock", "resource"), [("15:00", "mateo"), ("10:00", "laura")])
async def test_an_event_given_to_a_colleague_is_no_deletion(front, laura, mateo, clock, resource):
    await book(front, clock)  # Mateo does not work in the morning
    laura.delete(mateo.put(laura.events[0]))
    await sync(front)
    await sync(front)
    (booking,) = await front.items("bookings", status="confirmed")
    assert booking["resource"] == resource
    assert (len(laura.events), len(mateo.events)) == (resource == "laura", resource == "mateo")


async def test_a_deleted_session_is_called_off_and_not_sold_again(front, laura):
    for who in (LUCIA, BRUNO):
        await book(front, "19:00", who, service="salsa")
    laura.delete(laura.events[0])
    await sync(front)
    assert (await starts(front), laura.events) == ([], [])
    assert ["cancelar" in message.text for message in front.fake.sent] == [True, True]
    body = {"phone": LUCIA, "service": "salsa", "start": at("19:00")}
    assert (await front.http.post("/api/bookings", json=body)).status_code == 409


async def test_a_session_cannot_be_dragged(front, laura):
    await book(front, "19:00", service="salsa")
    laura.drag(laura.events[0], at("17:00"))
    await sync(front)
    assert await starts(front) == laura.starts == [at("19:00")]
    assert len(await front.items("conversations", flagged=True)) == 1


async def test_a_change_of_roster_does_not_undo_a_deletion(front, laura):
    leaving = await book(front, "19:00", service="salsa")
    await book(front, "19:00", BRUNO, service="salsa")
    laura.delete(laura.events[0])
    await front.http.post(f"/api/bookings/{leaving}/cancel")
    await sync(front)
    assert (await starts(front), laura.events) == ([], [])


async def test_tidying_the_past_cancels_nothing(front, laura):
    await book(front, at("11:00", "2027-03-01"))
    front.clock.skip(hours=3)
    laura.delete(laura.events[0])
    await sync(front)
    assert len(await starts(front)) == 1


@pytest.mark.parametrize("role", [None, "freeBusyReader"])
async def test_losing_access_is_no_deletion(front, laura, role):
    await book(front, "10:00")
    laura.role = role
    await sync(front)
    assert (await starts(front), len(await alerts(front))) == ([at("10:00")], 1)


async def test_nor_is_a_list_that_lags(front, laura, monkeypatch):
    await book(front, "10:00")
    monkeypatch.setattr(laura, "between", lambda *_, **__: [])
    await sync(front)
    assert await starts(front) == [at("10:00")]


async def test_the_old_time_is_no_drag_while_our_move_waits(google, front, laura):
    booking = await book(front, "10:00")
    google.fail("patch", 503, times=4)
    await move(front, booking, at("12:00"))
    laura.edit(laura.events[0], colorId="5")  # so that not even its etag is ours
    await sync(front)
    assert (await starts(front), laura.starts) == ([at("12:00")], [at("10:00")])
    await sync(front)
    assert await starts(front) == laura.starts == [at("12:00")]
    assert (front.fake.sent, await alerts(front)) == ([], [])


async def test_a_read_overtaken_by_our_move_is_no_drag(front, laura, monkeypatch):
    booking = await book(front, "10:00")
    laura.drag(laura.events[0], at("09:00"))
    real = GoogleCalendar.event

    async def slow(*arguments):
        monkeypatch.setattr(GoogleCalendar, "event", real)
        found = await real(*arguments)
        await move(front, booking, at("12:00"))
        return found

    monkeypatch.setattr(GoogleCalendar, "event", slow)
    await sync(front)
    assert await starts(front) == laura.starts == [at("12:00")]


async def test_a_deletion_does_not_undo_a_move_that_was_promised(google, front, laura):
    booking = await book(front, "10:00")
    google.fail("patch", 503, times=2)
    await move(front, booking, at("12:00"))
    laura.delete(laura.events[0])
    await sync(front)
    assert await starts(front) == laura.starts == [at("12:00")]
