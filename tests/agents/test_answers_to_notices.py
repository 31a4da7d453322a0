"""What customers say back to a reminder, an absence or an offer."""

import pytest
from sqlalchemy import select

from atiende.store import tables
from tests.agents.test_notices import studio_with, told

LESSON = ("private", "2027-03-04T12:00")


@pytest.fixture
async def reminded(talk):
    chat = await talk()
    await chat.book("salsa", "2027-03-09T19:00")
    await chat.book(*LESSON)
    await told(chat, "2027-03-03T12:00")
    return chat


async def confirmed(chat):
    query = select(tables.bookings.c.service).where(tables.bookings.c.confirmed_at.is_not(None))
    return await chat.rehearsal.desk.store.read(lambda tx: sorted(tx.query(query).scalars()))


@pytest.mark.parametrize(
    ("answer", "services"),
    [
        ("Yes, see you tomorrow!", ["private"]),
        ("sí, nos vemos mañana", ["private"]),
        ("sí, a las 12 estoy ahí", ["private"]),
        ("ok, mañana a las 12", ["private"]),
        ("sim, até amanhã", ["private"]),
        ("no, no la canceles, sí voy", ["private"]),
        ("sí, ¿cuánto cuesta?", ["private"]),
        ("confirmo las dos", ["private", "salsa"]),
        ("sí, a las 5 estoy ahí", []),
        ("no sé si voy", []),
        ("mañana no voy", []),
    ],
)
async def test_a_yes_confirms_the_bookings_that_its_details_fit(reminded, answer, services):
    await reminded.say(answer)
    assert await confirmed(reminded) == services


async def test_another_hour_said_to_a_reminder_is_a_move(reminded):
    await reminded.say("sí, pero a las 5", "sí")
    assert reminded.bookings == [("private", "2027-03-04T17:00"), ("salsa", "2027-03-09T19:00")]


@pytest.mark.parametrize("answer", ["sí voy", "sí, voy", "no, no la canceles, sí voy"])
async def test_saying_that_they_will_come_is_no_yes_to_cancelling(reminded, answer):
    await reminded.say("no", answer)
    assert LESSON in reminded.bookings


@pytest.mark.parametrize("button", ["Confirmo", "Cambiar", "Cancelar"])
async def test_a_button_tapped_after_the_booking_offers_another(reminded, button):
    option = reminded.options[button]
    await reminded.at("2027-03-04T15:00")
    await reminded.send(tap=option)
    assert "jueves 4 de marzo, 12:00 pm ya pasó" in reminded.text
    await reminded.say("sí")
    assert "Para *Clase privada* tengo" in reminded.text


async def test_a_wrong_number_is_told_nothing_more(reminded):
    await reminded.say("número equivocado")
    assert (await reminded.staff_view()).reason == "wrong_number"
    assert (await reminded.say("mis reservas"))["replies"] == []


@pytest.mark.parametrize("words", ["ya llegué", "I'm here", "cheguei"])
async def test_arriving_leaves_staff_a_note(reminded, words):
    assert not (await reminded.say(words))["handoff"]
    assert (await reminded.staff_view()).reason == "arrived"


@pytest.mark.parametrize("window_open", [True, False])
@pytest.mark.parametrize("answers", [["no gracias"], ["gracias"], ["cancélala", "no"]])
async def test_a_displaced_booking_is_never_left_as_if_it_stood(front, window_open, answers):
    front.fake.approve_templates()
    await front.book("private", "2027-03-04T17:00", resource="laura")
    if window_open:
        await front.say("hola")
    away = {"resources": ["laura"], "start": "2027-03-04T00:00"}
    await front.http.post("/api/absences", json=away)
    await front.desk.drain()
    replies = [await front.say(answer) for answer in answers]
    assert replies[-1].options
    if replies[-1].text.endswith("?") and "cancelarla" not in replies[-1].text:
        replies.append(await front.say("no"))  # to the read-back
    assert "no podremos atender" in replies[-1].text
    times = await front.tap(replies[-1].options[0])
    assert "jueves 4 de marzo" in times.text


@pytest.mark.parametrize("words", ["no gracias", "ya reservé en otro lado", "não, obrigado"])
async def test_turning_down_offered_times_ends_the_request(talk, words):
    chat = await talk()
    await chat.say("quiero salsa", words)
    assert (chat.awaiting, chat.options) == (None, {})
    assert await told(chat, "2027-03-01T14:00") == []


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("qué reservas tengo?", "Tienes reservado"),
        ("¿qué clases tienen?", "Ofrecemos"),
        ("¿cómo se cancela una clase?", "No tengo ese dato"),
        ("¿cómo cancelo mi clase?", "¿Cancelo"),
    ],
)
async def test_a_question_is_not_taken_for_a_request(talk, words, said):
    chat = await talk()
    await chat.book(*LESSON)
    await chat.say(words)
    assert said in chat.text


async def test_the_cut_off_is_checked_again_at_the_yes(talk, tmp_path):
    chat = await talk(studio_with(tmp_path, "cutoff_minutes: 415", "reminder_minutes: none"))
    await chat.book("private", "2027-03-01T17:00")
    assert not (await chat.say("cancela mi clase"))["handoff"]
    await chat.at("2027-03-01T10:06")
    assert (await chat.say("sí"))["handoff"]
    assert len(chat.bookings) == 1
