import pytest


async def test_the_summary_says_what_the_customer_wants_and_the_bot_falls_silent(talk):
    chat = await talk()
    await chat.say("quiero salsa el 16", "quiero hablar con una persona", name="Lina")
    assert (
        "Lina pide hablar con una persona. "
        "Quiere reservar Salsa, martes 16 de marzo, 7:00 pm. ¿Confirmar?"
        in (await chat.staff_view()).summary
    )
    answer = await chat.say("sí")
    assert (answer["handoff"], answer["replies"], chat.bookings) == (True, [], [])


async def test_the_summary_is_in_the_owners_language(talk):
    chat = await talk("clinic")
    await chat.say("I want to talk to a person", name="Sam")
    assert "passing you" in chat.text
    assert (await chat.staff_view()).summary.startswith("Sam pede para falar")


@pytest.mark.parametrize(
    ("now", "promise"),
    [
        ("2027-03-01T10:00", "en cuanto pueda"),
        ("2027-03-01T13:30", "lunes 1 de marzo, 2:00 pm"),
        ("2027-03-20T18:00", "martes 23 de marzo, 9:00 am"),  # past a Sunday and a holiday
    ],
)
async def test_out_of_hours_it_says_when_someone_will_answer(talk, now, promise):
    chat = await talk(now=now)
    await chat.say("quiero hablar con una persona")
    assert promise in chat.text


async def test_only_the_third_failure_in_a_row_calls_a_person(talk):
    chat = await talk()
    assert not (await chat.say("zzxq", "plmw", "hola", "zzxq", "plmw"))["handoff"]
    assert (await chat.say("kkjj"))["handoff"]


async def test_a_picture_goes_to_a_person(talk, tmp_path):
    (tmp_path / "pago.jpg").write_bytes(b"\xff\xd8")
    chat = await talk()
    assert (await chat.send(media=tmp_path / "pago.jpg"))["handoff"]


async def test_opting_out_keeps_bookings_and_lasts_until_opting_in(talk):
    chat = await talk()
    await chat.book("salsa", "2027-03-02T19:00")
    assert (await chat.say("BAJA"))["opted_out"]
    assert (await chat.say("gracias"))["replies"] == []
    assert (await chat.say("¿cuándo es mi clase?"))["opted_out"]
    assert "martes 2" in chat.text
    assert not (await chat.say("ALTA"))["opted_out"]
