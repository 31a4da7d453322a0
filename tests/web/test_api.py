import re

import pytest

from tests.support.talk import BRUNO


@pytest.mark.parametrize(
    ("token", "header"),
    [("secret", ""), ("secret", "Bearer wrong"), (None, "Bearer None"), (None, "Bearer")],
)
async def test_every_path_is_closed_without_the_token(open_front, token, header):
    paths = (await (await open_front()).http.get("/api/openapi.json")).json()["paths"]
    front = await open_front(API_TOKEN=token)
    statuses = {
        (
            await front.http.request(
                method, re.sub("{.*?}", "1", path), headers={"Authorization": header}
            )
        ).status_code
        for path, methods in paths.items()
        for method in methods
    }
    assert statuses == {401}


async def test_lists_are_paged(front):
    for hour in range(9, 12):
        await front.book("private", f"2027-03-02T{hour:02}:00")
    first = (await front.http.get("/api/bookings?limit=2")).json()
    last = (await front.http.get(f"/api/bookings?limit=2&after={first['next']}")).json()
    assert [item["start"] for item in first["items"] + last["items"]] == [
        f"2027-03-02T{hour:02}:00:00-05:00" for hour in range(9, 12)
    ]
    assert last["next"] is None


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({}, 409, "taken"),
        ({"service": "tango"}, 422, "private, salsa, bachata"),
        ({"start": "2027-03-07T10:00"}, 409, "closed"),
        ({"phone": "12"}, 422, "not a phone"),
        ({"start": "0001-01-01T00:00"}, 422, "year"),
    ],
)
async def test_a_booking_that_cannot_be_had_names_the_cause(front, change, status, cause):
    await front.book("private", "2027-03-02T10:00")
    body = {"phone": BRUNO, "service": "private", "start": "2027-03-02T10:00"} | change
    response = await front.http.post("/api/bookings", json=body)
    assert response.status_code == status
    assert cause in response.text
    assert len(await front.items("contacts")) == 1


async def test_a_booking_that_staff_cancel_cannot_then_be_moved(front):
    await front.book("private", "2027-03-02T10:00")
    await front.say("cambia mi clase al viernes")
    await front.http.post("/api/bookings/1/cancel")
    assert "cambió" in (await front.say("sí")).text
    assert await front.bookings() == []


async def test_a_contact_with_a_zone_gives_and_hears_times_in_it(front):
    await front.say("hola", name="Lucía")
    edited = await front.http.patch("/api/contacts/1", json={"timezone": "europe/madrid"})
    assert (edited.json()["timezone"], edited.json()["name"]) == ("Europe/Madrid", "Lucía")
    reply = await front.say("privada el jueves a las 5")
    assert "5:00 pm hora de Madrid (11:00 am hora de Bogotá)" in reply.text
    await front.say("sí")
    assert await front.bookings() == [("private", "2027-03-04T11:00")]


async def test_staff_see_who_waits_then_reply_and_hand_back(front):
    await front.say("hola", BRUNO)
    await front.say("quiero hablar con una persona")
    [waiting] = await front.items("conversations", handler="waiting")
    await front.staff("reply", waiting["id"], text="Hola, soy Marta")
    assert (await front.replies(2))[-1].text == "Hola, soy Marta"
    assert (await front.conversation(waiting["id"]))["handler"] == "staff"
    back = (await front.staff("hand-back", waiting["id"])).json()
    assert (back["handoff"], back["summary"]) == (False, None)


async def test_staff_cannot_write_to_someone_who_just_opted_out(front):
    await front.say("STOP")
    assert (await front.staff("reply", text="¿Por qué?")).status_code == 409


async def test_another_business_on_the_same_database_sees_nothing(open_front, tmp_path):
    (tmp_path / "business.yaml").write_text("id: other\nname: Otro\ntimezone: America/Lima")
    ours = await open_front()
    await ours.book("private", "2027-03-02T10:00")
    theirs = await open_front(tmp_path)
    assert [await theirs.items(path) for path in ("bookings", "contacts", "conversations")] == [
        []
    ] * 3
    assert (await theirs.staff("take-over")).status_code == 404
    assert (await theirs.http.post("/api/bookings/1/cancel")).status_code == 404


@pytest.mark.parametrize("text", ["\\ud83d", " ", "a\\u0000b"])
async def test_a_reply_that_cannot_be_sent_is_refused(front, text):
    await front.say("hola")
    body, headers = f'{{"text": "{text}"}}', {"Content-Type": "application/json"}
    response = await front.http.post("/api/conversations/1/reply", content=body, headers=headers)
    assert response.status_code == 422
