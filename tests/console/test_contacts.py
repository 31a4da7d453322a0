import asyncio
import io
import json
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

from sqlalchemy import text

from atiende.store import questions, tables
from tests.console.support import log_in
from tests.console.test_inbox import BRUNO, PERSON, PNG, reply, send_file
from tests.support.talk import LUCIA


async def test_a_form_saves_only_what_was_changed(front, owner):
    await front.say("hola", name="Lucía")
    await front.book("private", "2027-03-09T10:00")
    await front.http.patch("/api/contacts/1", json={"notes": "Learnt meanwhile"})
    form = {"notes": "", "was_notes": "", "email": "lu@example.com", "stage": "won"}
    page = await owner.post("/contacts/1", data=form)
    [row] = await front.rows("contacts")
    assert (row.notes, row.email, row.stage) == ("Learnt meanwhile", "lu@example.com", "won")
    assert "Upcoming" in page.text
    for query, listed in (("q=lu@example", True), ("stage=won", True), ("stage=lost", False)):
        assert ("Lucía" in (await owner.get(f"/contacts?{query}")).text) == listed
    for wrong in ({"timezone": "Mars/Olympus"}, {"stage": "vip"}, {"name": "x" * 201}):
        assert (await owner.post("/contacts/1", data=wrong)).status_code == 422


async def test_reminders_follow_a_new_zone_and_a_sent_one_is_not_repeated(front, owner):
    front.fake.approve_templates()
    await front.book("private", "2027-03-09T17:00")  # 23:00 in Madrid
    [before] = await front.rows("timers")
    await owner.post("/contacts/1", data={"timezone": "Europe/Madrid"})
    [after] = await front.rows("timers")
    assert before.due_at == datetime.fromisoformat("2027-03-08T17:00-05:00") != after.due_at
    front.clock.set(after.due_at)
    await front.replies(1)
    await owner.post("/contacts/1", data={"timezone": ""})
    assert await front.rows("timers") == []


async def test_staff_record_an_opt_out(front, owner):
    await front.say("hola")
    page = await owner.post("/contacts/1/consent", data={"opted_out": "true"})
    assert "asked for no more messages" in page.text
    assert (await reply(owner, "Hola")).status_code == 409
    await owner.post("/contacts/1/consent", data={"opted_out": "false"})
    assert (await reply(owner, "Hola")).status_code == 200


async def test_an_export_holds_their_data_and_files_and_nobody_elses(front, owner):
    await front.say("hola", name="Lucía")
    await front.say("buenas", BRUNO, name="Bruno")
    await front.book("private", "2027-03-09T10:00")
    await send_file(front, "image", PNG, "image/png")
    with ZipFile(io.BytesIO((await owner.get("/contacts/1/export")).content)) as archive:
        data = json.loads(archive.read("data.json"))
        assert archive.read(data["attachments"][0]["file"]) == PNG
    assert (data["contacts"][0]["name"], data["messages"][0]["text"]) == ("Lucía", "hola")
    assert len(data["bookings"]) == 1
    assert "Bruno" not in str(data)


async def test_erasing_leaves_no_trace_and_a_redelivery_brings_nothing_back(front, owner):
    webhook = front.fake.text(LUCIA, f"{PERSON}, zarzamora", name="Lucía Quiroga")
    await front.post(webhook)
    await front.replies(1)
    await front.say("hola", BRUNO, name="Bruno")
    await front.book("private", "2027-03-09T10:00", resource="laura")
    await send_file(front, "image", PNG, "image/png")
    await reply(owner, "Quiroga debe marzo", action="note")
    await front.desk.store.write(questions.record, 1, "¿venden zarzamora?")
    await front.settle()
    async with await log_in(front, "Diego", "staff") as staff:
        assert (await staff.post("/contacts/1/erase", data={"sure": 1})).status_code == 403
    assert "This booking is cancelled" in (await owner.get("/contacts/1/erase")).text
    assert (await owner.post("/contacts/1/erase")).status_code == 422
    assert (await owner.post("/contacts/1/erase", data={"sure": 1})).status_code == 200
    assert await front.post(webhook) == 200
    await front.settle()

    kept = str([await front.rows(name) for name in tables.metadata.tables]).lower()
    assert [row.name for row in await front.rows("contacts")] == ["Bruno"]
    url = front.desk.store.database.engine.url
    if url.drivername == "sqlite":  # even the file's free pages and the search index
        await front.desk.store.read(lambda tx: tx.query(text("PRAGMA wal_checkpoint(TRUNCATE)")))
        kept += (await asyncio.to_thread(Path(url.database).read_bytes)).decode("latin-1").lower()
    for trace in ("quiroga", "zarzamora", "pixels", LUCIA[-10:]):
        assert trace not in kept
    await front.book("private", "2027-03-09T10:00", BRUNO, resource="laura")
    await front.say("hola de nuevo")
