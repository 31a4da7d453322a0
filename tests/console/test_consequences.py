"""What a change in the console must, and must not, do to everything else."""

import asyncio
import re
from datetime import datetime
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from atiende.domain.messages import Address
from atiende.runtime.setup.sheets import table_version
from atiende.store import contacts, errands, questions, tables
from atiende.web.console.access import _HASHER
from atiende.web.console.pages import words
from tests.console.support import anonymous, log_in, on_sqlite
from tests.support.talk import BRUNO, LUCIA

BYTES = {"content-type": "application/octet-stream"}


def version(front):
    return {"version": front.desk.files.version("business.yaml")}


async def amend(front, **patch):
    body = version(front) | {"business": patch}
    assert (await front.http.patch("/api/setup/business", json=body)).status_code == 200


def local(text):
    return datetime.fromisoformat(f"2027-03-{text}-05:00")


async def test_removing_a_user_ends_open_links(front, owner):
    async with await log_in(front, "Ex", "owner") as ex:
        page = await ex.post("/account/invite", data={"role": "owner"})
    link = re.search(r"/welcome/[\w-]+", page.text)[0]
    assert (await owner.get(link)).status_code == 200
    await owner.post("/account/2/remove")
    assert (await owner.get(link)).status_code == 410


async def test_a_new_password_needs_the_current_one(front, owner):
    hashed = _HASHER.hash("the right one")
    await front.desk.store.write(lambda tx: tx.update(tables.users, 1, password_hash=hashed))

    async def attempt(current):
        return await owner.post("/account/1/password", data={"current": current})

    assert (await attempt("the right one")).url.path.startswith("/welcome/")
    assert [(await attempt("wrong")).status_code for _ in range(6)] == [422] * 5 + [429]


async def test_a_newcomer_inherits_nothing(front, owner):
    ana = {"name": "Ana", "gives": "private"}
    yoga = {"name": "Yoga", "minutes": 60, "with": "laura"}
    await owner.post("/setup/resource", data=version(front) | ana)
    await owner.post("/setup/service", data=version(front) | yoga)
    await front.book("yoga", "2027-03-09T10:00")
    url = next(one["url"] for one in await front.items("feeds") if one["resource"] == "ana")
    for kind, key, form in (("resource", "ana", ana), ("service", "yoga", yoga)):
        await owner.post(f"/setup/{kind}/remove", data=version(front) | {"key": key})
        await owner.post(f"/setup/{kind}", data=version(front) | form)
    assert "ana_2" in front.desk.business.resources
    assert "yoga_2" in front.desk.business.services
    await amend(front, resources={"ana": {"name": "Anita"}})
    async with anonymous(front) as stranger:
        assert (await stranger.get(url)).status_code == 404


async def test_erasure_finds_what_a_merged_twin_left(front, owner):
    def merge(tx):
        contacts.conversation_of(tx, Address(phone=LUCIA))
        twin = contacts.conversation_of(tx, Address(phone=None, user_id="CO.1"))
        questions.record(tx, twin.id, "soy Lucía, ¿puedo bailar?")
        failed = {"state": "failed", "attempts": 1, "created_at": tx.now, "key": "k"}
        for kind, lane, payload in (
            (errands.CRM, twin.contact_id, {"contact": twin.contact_id}),
            ("alert_webhook", "owner", {"conversations": [twin.id]}),
        ):
            tx.insert(tables.errands, kind=kind, lane=f"{kind}:{lane}", payload=payload, **failed)
        contacts.conversation_of(tx, Address(phone=LUCIA, user_id="CO.1"))

    await front.desk.store.write(merge)
    await owner.post("/contacts/1/erase", data={"sure": 1})
    assert not await front.rows("questions")
    assert [row.payload for row in await front.rows("errands")] == [{}, {}]


async def test_corrected_orders_leave_no_earlier_version(front):
    for phone, detail in ((LUCIA, "Quiroga"), (BRUNO, "")):
        sheet = f"number,phone,status,detail\n1,{phone},sent,{detail}\n"
        done = await front.http.post("/api/setup/imports/orders", content=sheet, headers=BYTES)
        assert done.status_code == 200
    assert done.json()["counts"] == {"new": 0, "changed": 1, "unchanged": 0}
    assert not any(b"Quiroga" in (row.content or b"") for row in await front.rows("revisions"))


@on_sqlite
async def test_no_calendar_is_checked_without_effects(front, owner, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "atiende.runtime.doctor.services._calendars", lambda *given: asked.append(given) or ()
    )
    monkeypatch.setattr("atiende.runtime.doctor.whatsapp.checks", lambda *given: ())
    for front.desk.effects in (False, True):
        assert (await owner.post("/setup/connections")).status_code == 200
        assert len(asked) == front.desk.effects


async def test_a_class_cannot_land_on_a_booking(front, owner):
    await front.book("private", "2027-03-09T19:00", name="Zoraida", resource="mateo")
    salsa = {"key": "salsa", "name": "Salsa", "minutes": 60, "group": 1, "seats": 12}
    salsa |= version(front) | {"with": "mateo", "day": "tue"}
    refused = await owner.post("/setup/service", data=salsa | {"at": "19:00"})
    assert (refused.status_code, "Zoraida" in refused.text) == (422, True)
    assert front.desk.business.services["salsa"].resources == ("laura",)
    assert (await owner.post("/setup/service", data=salsa | {"at": "10:00"})).status_code == 200


@on_sqlite
async def test_a_new_product_cannot_take_a_name(front, owner):
    async def save(**form):
        form["version"] = table_version(front.desk, "catalog")
        return (await owner.post("/setup/catalog", data=form)).status_code

    assert await save(name="Zapato", price="50000") == 200
    assert await save(name="zapato", price="9000") == 409
    assert b"50000" in await front.desk.files.content("catalog.csv")
    assert await save(name="Zapato", price="9000", existing=1) == 200


@on_sqlite
async def test_an_upload_replaces_the_document_of_its_name(front, owner):
    name, files = "Precios (2027).txt", front.desk.files
    put = await front.http.put(f"/api/setup/documents/{name}", content=b"old", headers=BYTES)
    assert (put.status_code, await files.content(f"docs/{name}")) == (204, b"old")
    before = files.paths("documents")
    await owner.post("/setup/document/upload", files={"file": (name, b"new")})
    assert (files.paths("documents"), await files.content(f"docs/{name}")) == (before, b"new")


async def test_reminders_follow_the_rules_and_none_goes_twice(front):
    async def after(**rules):
        await amend(front, booking=rules)
        return [row.due_at for row in await front.rows("timers")]

    front.fake.approve_templates()
    await front.book("private", "2027-03-09T17:00")
    assert await after(reminder_minutes="none") == []
    assert await after(reminder_minutes=[120]) == [local("09T15:00")]
    assert await after(quiet_hours="14:00-08:00") == [local("09T13:30")]
    front.clock.set(local("09T13:31"))
    await front.settle()
    assert len(front.fake.sent_to(LUCIA)) == 1
    assert await after(quiet_hours="21:00-08:00") == []
    assert await after(reminder_minutes=[120, 60]) == [local("09T16:00")]


@on_sqlite
async def test_the_welcome_follows_the_name(front, owner):
    await owner.post("/setup/wording?of=es", data=version(front) | {"welcome": "Soy {business}"})
    await amend(front, name="Nuevo")
    assert (await front.say("hola")).text == "Soy Nuevo"


@on_sqlite
async def test_erasing_during_a_burst_is_no_failure(open_front):
    front = await open_front(BURST_SECONDS=1)
    with capture_logs() as logs:
        await front.write("quiero")
        await asyncio.sleep(0.2)
        assert (await front.http.delete("/api/contacts/1")).is_success
        await front.desk.idle()
    assert [line["event"] for line in logs if line["log_level"] == "error"] == []
    assert {"why": "LeaseLost"}.items() <= next(
        line for line in logs if line["event"] == "turn_dropped"
    ).items()


@pytest.mark.parametrize("language", ["es", "pt", "en"])
def test_every_documented_reason_has_a_label(language):
    table = (Path(__file__).parents[2] / "docs/api.md").read_text().split("| `reason` |")[1]
    table = table.partition("\n## ")[0]
    reasons = re.findall(r"`(\w+)`", "".join(re.findall(r"(?m)^\|[^|]*", table)))
    assert "calendar_conflict" in reasons
    assert [one for one in reasons if f"inbox.reason_{one}" not in words(language)] == []
