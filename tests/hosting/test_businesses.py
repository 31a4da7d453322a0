import json
import math

import pytest

from atiende.runtime.hosting.enrolment import Registrar
from atiende.settings import SettingsError
from atiende.store import tables
from tests.fakes import FakeTwilio
from tests.hosting.support import ADMIN, AGENCY, KEY, definition
from tests.support.front import eventually
from tests.support.talk import BRUNO, LUCIA

META = ("META_PHONE_NUMBER_ID", "META_APP_SECRET", "META_ACCESS_TOKEN")
BOOK = "quiero un corte mañana a las 10"


async def everything(front):
    def dump(tx):
        return {t.name: tx.query(t.select()).all() for t in tables.metadata.sorted_tables}

    return await front.installation.store.read(dump)


def one_batch(*clients):
    entries = [json.loads(one.fake.text(LUCIA, "hola").body)["entry"][0] for one in clients]
    return clients[0].fake.signed({"object": "whatsapp_business_account", "entry": entries})


async def patch(front, business, **settings):
    body = {"settings": settings}
    return await front.http.patch(f"/api/businesses/{business}", json=body, headers=ADMIN)


async def test_one_customer_books_the_same_time_at_two_businesses(agency, enrol):
    alba, brisa = await enrol(agency, "alba"), await enrol(agency, "brisa", FakeTwilio)
    for client in (alba, brisa):
        assert client.id.title() in await client.say("hola")
        await client.say(BOOK)
        await client.say("sí")
    await alba.say("cancela mi cita")
    await alba.say("sí")
    assert [one["status"] for one in await alba.items("bookings")] == ["cancelled"]
    assert [one["status"] for one in await brisa.items("bookings")] == ["confirmed"]
    assert alba.fake.rejected == brisa.fake.rejected == []


async def test_another_process_serves_it_from_its_first_message(open_front, agency, enrol):
    other = await open_front(None, **AGENCY)
    alba = await enrol(agency, "alba")
    alba.fake.webhook_url = other.url  # the shared address, which goes by the number
    assert "Alba" in await alba.say("hola")


async def test_hosted_businesses_stand_beside_the_folder_s_own(open_front, enrol):
    front = await open_front(**AGENCY)
    alba = await enrol(front, "alba")
    alba.fake.webhook_url = front.url
    assert "Alba" in await alba.say("hola")
    assert front.business.name in (await front.say("hola")).text
    assert len(alba.fake.sent) == len(front.fake.sent) == 1
    assert (await front.http.get("/b/alba/api/contacts")).status_code == 401
    assert (await front.http.get("/api/businesses")).status_code == 401


async def test_two_folders_cannot_share_an_id_by_accident(open_front):
    front = await open_front("studio")
    with pytest.raises(SettingsError, match='its own "id:"'):
        await open_front("clinic", META_PHONE_NUMBER_ID="7")
    assert front.business.name in (await front.say("hola")).text


async def test_one_app_s_batch_reaches_each_number_s_business(agency, enrol):
    alba = await enrol(agency, "alba")
    brisa = await enrol(agency, "brisa", META_APP_SECRET=alba.fake.app_secret)
    assert await agency.post(one_batch(alba, brisa)) == 200
    for client in (alba, brisa):
        [reply] = await client.fake.async_wait_for(LUCIA)
        assert client.id.title() in reply.text


@pytest.mark.parametrize("address", ["", "/b/alba", "/b/brisa"])
async def test_one_business_s_secret_cannot_write_to_another(agency, enrol, address):
    alba, brisa = await enrol(agency, "alba"), await enrol(agency, "brisa")
    alba.fake.webhook_url = agency.url + address
    assert await alba.fake.async_post(alba.fake.signed(brisa.fake.text(LUCIA, "hola").body)) == 403
    assert await brisa.items("contacts") == await alba.items("contacts") == []


async def test_a_token_and_an_id_work_only_in_their_own_business(agency, enrol):
    alba, _ = await enrol(agency, "alba"), await enrol(agency, "brisa")
    await alba.say("hola")
    [conversation] = await alba.items("conversations")

    async def status(business, token):
        path = f"/b/{business}/api/conversations/{conversation['id']}"
        headers = {"Authorization": f"Bearer api-of-{token}"}
        return (await agency.http.get(path, headers=headers)).status_code

    assert await status("alba", "alba") == 200
    assert await status("alba", "brisa") == 401
    assert await status("brisa", "brisa") == 404
    assert await status("nobody", "alba") == 404


async def test_the_handshake_takes_a_business_s_token_at_either_address(agency, enrol):
    await enrol(agency, "alba", META_VERIFY_TOKEN="of-alba")
    await enrol(agency, "brisa", META_VERIFY_TOKEN="of-brisa")
    query = {"hub.mode": "subscribe", "hub.verify_token": "of-brisa", "hub.challenge": "7"}
    answers = [
        await agency.http.get(f"{address}/meta/whatsapp", params=query)
        for address in ("", "/b/brisa", "/b/alba")
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 403]
    assert answers[0].text == "7"


async def test_a_number_that_is_nobody_s_yet_is_not_acknowledged(agency, new_client):
    assert await agency.post(new_client(agency, "alba").fake.text(LUCIA, "hola")) == 404


async def test_credentials_are_never_stored_or_shown_in_the_clear(agency, enrol):
    await enrol(agency, "alba")
    listed = await agency.http.get("/api/businesses", headers=ADMIN)
    assert [one["id"] for one in listed.json()["items"]] == ["alba"]
    assert "-of-alba" not in listed.text + repr(
        [*map(tuple, (await everything(agency))["businesses"])]
    )


async def test_with_the_wrong_key_the_provider_is_told_to_try_again(open_front, agency, enrol):
    alba = await enrol(agency, "alba")
    other = await open_front(None, **AGENCY | {"ENCRYPTION_KEY": KEY[::-1]})
    assert await other.post(alba.fake.text(LUCIA, "hola")) == 503
    shown = (await other.http.get("/api/businesses/alba", headers=ADMIN)).json()
    assert "ENCRYPTION_KEY" in shown["trouble"]


async def test_a_business_that_cannot_open_holds_up_no_other_in_a_batch(open_front, agency, enrol):
    alba = await enrol(agency, "alba")
    other = await open_front(None, **AGENCY | {"ENCRYPTION_KEY": KEY[::-1]})
    changing = await open_front(None, **AGENCY | {"ENCRYPTION_KEY": f"{KEY[::-1]},{KEY}"})
    brisa = await enrol(changing, "brisa", META_APP_SECRET=alba.fake.app_secret)
    assert await other.post(one_batch(alba, brisa)) == 503
    assert len(await brisa.items("conversations")) == 1


async def test_a_new_number_s_first_message_is_stored(agency, enrol):
    alba = await enrol(agency, "alba")
    alba.fake.phone_number_id = "800000000000777"
    registrar = Registrar(agency.installation.database, agency.installation.settings)
    await registrar.change_settings("alba", {"META_PHONE_NUMBER_ID": "800000000000777"})
    assert "Alba" in await alba.say("hola")


async def test_a_folder_s_business_stops_when_it_is_removed(open_front):
    front = await open_front(**AGENCY)
    await front.http.delete("/api/businesses/main", headers=ADMIN)
    assert await front.post(front.fake.text(LUCIA, "hola")) == 404


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_an_erased_business_leaves_no_word_in_the_file(agency, enrol, tmp_path):
    alba, brisa = await enrol(agency, "alba"), await enrol(agency, "brisa")
    await alba.say("xilofonista")
    await brisa.say("trombonista")
    registrar = Registrar(agency.installation.database, agency.installation.settings)
    await registrar.remove("alba")
    await eventually(lambda: "alba" not in agency.installation.tenants)
    await registrar.erase("alba")
    await agency.stop()
    stored = (tmp_path / "desk.db").read_bytes()
    assert (b"xilofonista" in stored, b"trombonista" in stored) == (False, True)


async def test_a_dead_token_delays_nobody_else_and_is_mended_with_no_restart(agency, enrol):
    alba = await enrol(agency, "alba", META_ACCESS_TOKEN="expired")
    brisa = await enrol(agency, "brisa")
    assert await alba.write("hola") == 200
    await eventually(lambda: alba.items("alerts"))
    assert "Brisa" in await brisa.say("hola")
    assert await brisa.items("alerts") == []
    assert (await patch(agency, "alba", META_ACCESS_TOKEN="token-of-alba")).status_code == 200
    assert len(await alba.fake.async_wait_for(LUCIA, timeout=20)) == 1


async def test_a_flood_does_not_queue_ahead_of_another_business(agency, enrol):
    alba, brisa = await enrol(agency, "alba"), await enrol(agency, "brisa")
    await brisa.say("hola", BRUNO)
    alba.fake.receipts = ()
    flood = [alba.fake.text(f"+5730055{number:05}", BOOK) for number in range(300)]
    assert await alba.fake.async_post(alba.fake.batch(flood)) == 200
    await brisa.say("hola")
    assert len(alba.fake.sent) < 100
    await eventually(lambda: len(alba.fake.sent) == 300, seconds=90)


async def test_a_provider_that_hangs_delays_nobody_else(agency, enrol):
    alba, brisa = await enrol(agency, "alba"), await enrol(agency, "brisa")
    alba.fake.delay(3, times=math.inf)
    flood = [alba.fake.text(f"+5730055{number:05}", "hola") for number in range(30)]
    await alba.fake.async_post(alba.fake.batch(flood))
    await eventually(lambda: len(alba.fake.attempts) == 30)
    await brisa.say("hola")
    assert len(alba.fake.sent) < 30


async def test_an_edit_reaches_the_other_processes(open_front, agency, enrol):
    other = await open_front(None, **AGENCY)
    alba = await enrol(agency, "alba")
    desk = (await other.installation.tenant("alba")).desk
    await alba.rename("Aurora")
    await eventually(lambda: desk.business.name == "Aurora")


async def test_a_removed_business_keeps_its_data_and_frees_its_number(open_front, agency, enrol):
    other = await open_front(None, **AGENCY)
    alba = await enrol(agency, "alba")
    await alba.say("hola")
    await other.installation.tenant("alba")
    removed = await agency.http.delete("/api/businesses/alba", headers=ADMIN)
    assert removed.json()["kind"] == "removed"
    assert await alba.write("hola") == 404
    await eventually(lambda: not other.installation.tenants)
    assert (await everything(agency))["businesses"][0].sealed is None
    heir = await enrol(agency, "brisa", META_PHONE_NUMBER_ID=alba.fake.phone_number_id)
    assert await heir.items("contacts") == []
    assert (await patch(agency, "alba", **alba.fake.env)).status_code == 409
    assert (await patch(agency, "alba")).json()["kind"] == "hosted"
    assert len(await alba.items("contacts")) == 1


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"id": "alba"}, 409, "already a business"),
        ({"id": "Salón Brisa"}, 422, "small letters"),
        ({"files": {}}, 422, "needs a business.yaml"),
        ({"files": {"business.yaml": "name: X\ntimezone: Mars"}}, 422, "business.yaml:2"),
        ({"files": {"business.yaml": f"id: alba{definition('x')}"}}, 422, "id: brisa"),
        ({"files": {"business.yaml": f"agents: [os]{definition('x')}"}}, 422, "are code"),
        ({"files": {"business.yaml": definition("x"), "../catalog.csv": ""}}, 422, "not one of"),
        ({"files": {"business.yaml": definition("x"), "a/catalog.csv": ""}}, 422, "not one of"),
        ({"files": {"business.yaml": definition("x"), "run.py": ""}}, 422, "not one of"),
        ({"settings": {"META_APP_SECRET": "x"}}, 422, "META_PHONE_NUMBER_ID is needed"),
        ({"settings": {"META_PHONE_NUMBER_ID": "7"}}, 422, "META_APP_SECRET is needed"),
        ({"settings": dict.fromkeys(META, "+57 601")}, 422, "not the number"),
        ({"settings": {"META_ACESS_TOKEN": "x"}}, 422, "META_ACCESS_TOKEN"),
        ({"settings": {"DATABASE_URL": "x"}}, 422, "the installation's"),
        ({"settings": {"SEND_PER_SECOND": -1}}, 422, "SEND_PER_SECOND"),
        ({"settings": dict.fromkeys(META, 800000000000101)}, 409, '\\"alba\\"'),
    ],
)
async def test_a_mistake_is_named_and_nothing_is_stored(agency, enrol, change, status, cause):
    await enrol(agency, "alba")
    body = {"id": "brisa", "files": {"business.yaml": definition("brisa")}} | change
    response = await agency.http.post("/api/businesses", json=body, headers=ADMIN)
    assert (response.status_code, cause in response.text) == (status, True), response.text
    rows = (row for table in (await everything(agency)).values() for row in table)
    assert {row.business_id for row in rows} == {"alba"}
