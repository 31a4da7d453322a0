"""A customer's own waitlist entries, and who is told of a freed place."""

import pytest

from atiende.store import pauses
from tests.agents.test_notices import CARLA, DIEGO, WEDNESDAY, free_a_seat, told
from tests.support.talk import BRUNO


@pytest.fixture
async def chat(talk):
    """Two Wednesdays are full. Carla waits for both, and Diego after her for the first."""
    chat = await talk()
    await chat.book("bachata", WEDNESDAY)
    await chat.book("bachata", WEDNESDAY, BRUNO)
    await chat.book("bachata", "2027-03-10T18:00", BRUNO, seats=2)
    for who, day in ((CARLA, 3), (CARLA, 10), (DIEGO, 3)):
        await chat.say(f"lista de espera de bachata el {day} de marzo", who=who)
    return chat


async def days_waited_for(chat, words="estoy en la lista de espera?"):
    await chat.say(words, who=CARLA)
    return [day for day in (3, 10) if f"miércoles {day} " in chat.text]


async def test_their_bookings_include_what_they_wait_for(chat):
    assert await days_waited_for(chat, "mis reservas") == [3, 10]


@pytest.mark.parametrize(
    ("words", "said", "left"),
    [
        ("sácame de la lista de espera del miércoles 3", "de:\n• *Bachata*: miércoles 3", [10]),
        ("cancela", "te saqué", [3]),
        ("ya no me interesa", "te saqué", [3]),
        ("sácame de la lista de espera de salsa", "No te encuentro", [3, 10]),
        ("déjalo así", "Entendido", [3, 10]),
    ],
)
async def test_leaving_removes_only_the_entry_meant(chat, words, said, left):
    await chat.say(words, who=CARLA)
    assert said in chat.text
    assert await days_waited_for(chat) == left


async def test_leaving_is_not_claimed_for_someone_who_never_joined(chat):
    await chat.say("sácame de la lista de espera")
    assert chat.text == "No estás en ninguna lista de espera."


async def test_someone_who_is_with_staff_is_passed_over(chat):
    await chat.say("quiero hablar con una persona", who=CARLA)
    assert await free_a_seat(chat) == [DIEGO]


async def test_a_hold_passes_on_if_staff_take_over_before_it_is_told(chat):
    await chat.at("2027-03-01T23:00")
    await free_a_seat(chat)
    await chat.say("quiero hablar con una persona", who=CARLA)
    assert [who for who, _ in await told(chat, "2027-03-02T08:00")] == [DIEGO]


async def test_a_pause_costs_nobody_their_turn(chat):
    await chat.at("2027-03-01T23:00")
    await free_a_seat(chat)
    await chat.rehearsal.desk.store.write(pauses.switch, True)
    assert await told(chat, "2027-03-02T08:00") == []
    await chat.rehearsal.desk.store.write(pauses.switch, False)
    assert [who for who, _ in await told(chat, "2027-03-02T10:00")] == [CARLA]


async def test_an_offer_waits_for_a_lull_and_its_hold_counts_from_then(chat):
    await chat.say("salsa el jueves", who=CARLA)
    assert await free_a_seat(chat) == []
    await chat.say("sí", who=CARLA)
    assert chat.bookings == [("salsa", "2027-03-04T19:00")]
    [(who, text)] = await told(chat, "2027-03-01T10:10")
    assert (who, "11:10 am" in text) == (CARLA, True)


async def test_a_move_to_a_full_class_can_wait_for_it(chat):
    await chat.say("pasa mi clase al 10 de marzo")
    await chat.tap("Lista de espera")
    assert "*Bachata* para el miércoles 10" in chat.text
    assert chat.bookings == [("bachata", WEDNESDAY)]


async def test_there_is_no_waitlist_for_hours_when_the_business_is_closed(talk):
    chat = await talk()
    for hour in ("09", "11", "12", "13"):
        await chat.book("private", f"2027-03-06T{hour}:00", BRUNO)
    await chat.say("privada el sábado por la noche")
    assert "espera" not in chat.text
