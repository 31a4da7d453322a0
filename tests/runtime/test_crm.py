import pytest

from tests.fakes import FakeHubSpot
from tests.support.talk import BRUNO, LUCIA

AD = {"source_type": "ad", "source_id": "5001", "headline": "Clase gratis"}


@pytest.fixture
def hubspot():
    with FakeHubSpot() as fake:
        yield fake


@pytest.fixture
async def mirrored(hubspot, open_front):
    return await open_front(**hubspot.env)


async def catch_up(front, rounds=4):
    for _ in range(rounds):
        await front.settle()
        front.clock.skip(minutes=2)
    assert {row.state for row in await front.rows("errands")} == {"done"}


async def test_an_ad_makes_a_lead_and_a_booking_moves_it_on(front):
    await front.post(
        front.fake.message(LUCIA, {"type": "text", "text": {"body": "hola"}, "referral": AD})
    )
    [lead] = await front.items("contacts", lead=True)
    assert (lead["stage"], lead["source"]) == ("new", "Clase gratis · 5001")
    await front.book("salsa", "2027-03-02T19:00")
    [lead] = await front.items("contacts", stage="booked")
    assert lead["interest"] == "Salsa"
    assert await front.rows("errands") == []


async def test_bookings_and_hand_offs_become_notes_on_one_contact(mirrored, hubspot):
    await mirrored.say("salsa el martes", name="Lucía Paz")
    await mirrored.say("sí")
    await mirrored.say("quiero hablar con una persona <b>ya</b>")
    await catch_up(mirrored)
    [contact] = hubspot.contacts.values()
    assert (contact["firstname"], contact["lastname"], contact["phone"]) == ("Lucía", "Paz", LUCIA)
    assert "stage: booked" in contact["atiende_lead"]
    (_, booked), (_, handed) = hubspot.notes.values()
    assert "Reserva nueva:<br>Salsa · Laura<br>martes 2 de marzo, 7:00 pm" in booked
    assert "&lt;b&gt;ya" in handed
    assert hubspot.rejected == []


async def test_lost_answers_and_throttling_make_no_duplicate(mirrored, hubspot):
    hubspot.statuses, hubspot.lose_answers = [429, 503], ["/upsert", "/notes"]
    await mirrored.book("salsa", "2027-03-02T19:00")
    await catch_up(mirrored, rounds=7)
    assert (len(hubspot.contacts), len(hubspot.notes), hubspot.lose_answers) == (1, 1, [])


async def test_a_contact_that_the_business_has_is_adopted_and_keeps_its_name(mirrored, hubspot):
    hubspot.add(firstname="Sra. Lucía", phone="300 555 0101")
    hubspot.add(firstname="Abroad", phone="+1 300 555 0101")
    await mirrored.book("salsa", "2027-03-02T19:00", name="lu 💃")
    await catch_up(mirrored)
    assert [(c["firstname"], "atiende_key" in c) for c in hubspot.contacts.values()] == [
        ("Sra. Lucía", True),
        ("Abroad", False),
    ]


@pytest.mark.parametrize(
    ("writes_from", "field", "typed"),
    [
        ("+5491155550142", "phone", "+54 9 11 5555-0142"),
        ("+5491155550142", "phone", "11 5555-0142"),
        ("+5215555500142", "mobilephone", "+52 1 55 5550 0142"),
        ("+551185550142", "mobilephone", "+55 11 98555-0142"),
        ("+5511985550142", "phone", "+55 11 8555-0142"),
    ],
)
async def test_a_contact_is_adopted_under_any_spelling_of_its_number(
    mirrored, hubspot, writes_from, field, typed
):
    theirs = hubspot.add(firstname="Sra. Paz", **{field: typed})
    await mirrored.say("salsa el martes", writes_from)
    await catch_up(mirrored)
    assert list(hubspot.contacts) == [theirs]
    assert "atiende_key" in hubspot.contacts[theirs]


@pytest.mark.parametrize("deleted", ["atiende_key", "atiende_lead"])
async def test_a_deleted_property_is_made_again(mirrored, hubspot, deleted):
    await mirrored.book("salsa", "2027-03-02T19:00")
    await catch_up(mirrored)
    del hubspot.properties[deleted]
    await mirrored.book("salsa", "2027-03-02T19:00", BRUNO)
    await catch_up(mirrored, rounds=8)
    assert (len(hubspot.contacts), len(hubspot.notes)) == (2, 2)


async def test_a_version_that_hubspot_does_not_serve_loses_nothing(open_front, hubspot):
    front = await open_front(**hubspot.env, HUBSPOT_API_VERSION="2020-01")
    await front.book("salsa", "2027-03-02T19:00")
    await front.settle()
    [alert] = await front.items("alerts", open=True)
    assert "HUBSPOT_API_VERSION" in alert["detail"]
    assert {row.state for row in await front.rows("errands")} == {"pending"}


async def test_anothers_email_and_a_full_account_do_not_stop_the_mirror(mirrored, hubspot):
    hubspot.most_properties = 1
    theirs = hubspot.add(firstname="Other", email="ana@mail.example")
    await mirrored.say("hola")
    await mirrored.http.patch("/api/contacts/1", json={"email": "ana@mail.example", "stage": "new"})
    await catch_up(mirrored)
    assert len(hubspot.contacts) == 2
    assert hubspot.contacts[theirs] == {"firstname": "Other", "email": "ana@mail.example"}


async def test_a_dead_token_holds_up_no_booking_and_raises_one_alert(mirrored, hubspot):
    hubspot.statuses = [401, 401]
    await mirrored.say("salsa el martes")
    assert "confirmada" in (await mirrored.say("sí")).text
    await mirrored.settle()
    [alert] = await mirrored.items("alerts", open=True)
    assert "HUBSPOT_ACCESS_TOKEN" in alert["detail"]
    await catch_up(mirrored)
    assert (len(hubspot.notes), await mirrored.items("alerts", open=True)) == (1, [])
