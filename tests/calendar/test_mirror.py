"""Bookings as events, through lost replies and outages."""

from datetime import datetime

import pytest

from atiende.store import ledger
from atiende.store.database import Store
from tests.calendar.support import LAURA, TUESDAY, alerts, book, sync
from tests.support.talk import BRUNO, LUCIA


async def change(front, booking, action, **body):
    response = await front.http.post(f"/api/bookings/{booking}/{action}", json=body or None)
    response.raise_for_status()
    await front.desk.drain()


async def test_an_event_follows_its_booking(front, laura):
    await front.say("quiero una clase privada con Laura el martes a las 10", name="Lucía")
    await front.say("sí")
    await sync(front)
    (event,) = laura.events
    assert event["summary"] == "Clase privada · Lucía · Laura"
    assert LUCIA in event["description"]
    await change(front, 1, "move", start=f"{TUESDAY}T10:30")
    assert (laura.starts, laura.events[0]["id"]) == ([f"{TUESDAY}T10:30"], event["id"])
    await change(front, 1, "cancel")
    assert laura.events == []


async def test_an_erased_person_leaves_the_calendar(front, laura):
    await book(front, "10:00", name="Ana")
    await book(front, "19:00", service="salsa", name="Ana")
    await book(front, "19:00", BRUNO, service="salsa", name="Bruno")
    (await front.http.delete("/api/contacts/1")).raise_for_status()
    await front.desk.drain()
    assert [event["description"] for event in laura.events] == [f"Bruno · {BRUNO}"]


async def test_a_session_is_one_event_with_its_roster(front, laura):
    first = await book(front, "19:00", service="salsa", name="<a href=x>Ana</a>", seats=2)
    second = await book(front, "19:00", BRUNO, service="salsa", name="Bruno")
    (event,) = laura.events
    assert event["summary"] == "Salsa · 3/12 · Laura"
    assert event["description"].splitlines() == [
        f"&lt;a href=x&gt;Ana&lt;/a&gt; · {LUCIA} · 2 personas",
        f"Bruno · {BRUNO}",
    ]
    await change(front, first, "move", start="2027-03-04T19:00")
    assert [e["summary"] for e in laura.events] == ["Salsa · 1/12 · Laura", "Salsa · 2/12 · Laura"]
    await change(front, second, "cancel")
    await book(front, "19:00", BRUNO, service="salsa")
    assert laura.starts == [f"{TUESDAY}T19:00", "2027-03-04T19:00"]


async def test_another_resource_means_another_calendar_and_back(front, laura, mateo):
    booking, start = await book(front, "15:00"), f"{TUESDAY}T15:00"
    await change(front, booking, "move", start=start, resource="mateo")
    assert (laura.starts, mateo.starts) == ([], [start])
    await change(front, booking, "move", start=start, resource="laura")
    assert (laura.starts, mateo.starts) == ([start], [])


async def test_resources_that_share_a_calendar_do_not_block_each_other(open_studio, laura):
    front = await open_studio(mateo=LAURA)
    await book(front, "15:00")
    await book(front, "15:00", BRUNO, resource="mateo")
    assert len(laura.events) == 2


@pytest.mark.parametrize("method", ["insert", "patch", "delete"])
async def test_a_lost_reply_changes_nothing(google, front, laura, method):
    google.lose_reply(method)
    booking = await book(front, "10:00")
    await sync(front)
    assert len(laura.stored) == 1
    await change(front, booking, "move", start=f"{TUESDAY}T12:00")
    await sync(front)
    assert laura.starts == [f"{TUESDAY}T12:00"]
    await change(front, booking, "cancel")
    await sync(front)
    assert (laura.events, await alerts(front), await front.rows("calendar_events")) == ([], [], [])


async def test_a_deleted_id_is_not_used_again(google, front, laura):
    google.lose_reply("insert")
    google.after["insert"] = lambda: laura.delete(laura.events[0])
    await book(front, "10:00")
    await sync(front)
    assert (len(laura.stored), laura.starts) == (2, [f"{TUESDAY}T10:00"])


async def test_another_installations_event_is_busy_time(open_studio, open_front, laura, tmp_path):
    ours = await open_studio()
    env = ours.env | {"DATABASE_URL": f"sqlite:///{tmp_path}/other.db"}
    theirs = await open_front(ours.team.folder, **env)
    assert await book(ours, "10:00") == await book(theirs, "12:00") == 1
    assert laura.starts == [f"{TUESDAY}T10:00", f"{TUESDAY}T12:00"]
    assert len(await theirs.rows("blocks")) == 1


async def test_earlier_bookings_get_their_events(open_studio, laura):
    before = await open_studio(laura=None, mateo=None)
    await book(before, "10:00")
    await change(before, await book(before, "12:00"), "cancel")
    await before.stop()
    await sync(await open_studio())
    assert laura.starts == [f"{TUESDAY}T10:00"]


async def test_changes_by_a_process_with_no_calendar_are_caught_up(front, laura):
    moved, cancelled = await book(front, "10:00"), await book(front, "12:00")
    importer = Store(front.desk.store.database, front.business.id, front.clock)
    start = datetime.fromisoformat(f"{TUESDAY}T15:00-05:00")
    await importer.write(ledger.move_by_staff, front.business, moved, start)
    await importer.write(ledger.cancel, front.business, cancelled)
    await sync(front)
    assert laura.starts == [f"{TUESDAY}T15:00"]


async def test_events_go_to_a_new_calendar_though_the_old_is_lost(google, open_studio, laura):
    before = await open_studio()
    await book(before, "10:00")
    await before.stop()
    laura.role, new = None, google.calendar("new@example.com")
    front = await open_studio(laura="new@example.com")
    await sync(front)
    assert (new.starts, await alerts(front)) == ([f"{TUESDAY}T10:00"], [])


async def test_a_read_only_calendar_holds_up_no_other(front, laura, mateo):
    laura.role = "reader"
    await book(front, "15:00")
    await book(front, "15:00", BRUNO, resource="mateo")
    await sync(front)
    assert (len(laura.events), len(mateo.events), len(await front.items("alerts"))) == (0, 1, 1)
    assert "Make changes to events" in (await alerts(front))[0]
    laura.role = "writer"
    await sync(front)
    assert (len(laura.events), await alerts(front)) == (1, [])


async def test_a_cancellation_works_in_an_outage_and_arrives_later(google, front, laura):
    await book(front, "10:00")
    google.revoke()
    await front.say("cancela mi clase")
    await front.say("sí")
    await sync(front)
    assert (await front.bookings(), len(laura.events), len(await alerts(front))) == ([], 1, 1)
    google.revoked = False
    await sync(front)
    assert (laura.events, await alerts(front)) == ([], [])


@pytest.mark.parametrize(("zone", "hour"), [("America/Asuncion", 13), ("America/Mexico_City", 16)])
async def test_zones_that_stopped_changing_the_clock(google, open_studio, zone, hour):
    agenda = google.calendar("there", zone)
    await book(await open_studio(laura="there", timezone=zone), "2027-07-14T10:00")
    assert (agenda.starts, agenda.span(agenda.events[0])[0].hour) == (["2027-07-14T10:00"], hour)
