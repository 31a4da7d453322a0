"""What was just said need not be said again. The clock stands at Monday 1 March 2027, 10:00."""

import pytest

from tests.support.talk import reading

SALSA = "¿cuánto vale la clase de salsa?"
SERVICES = ["Clase privada", "Salsa", "Bachata"]


@pytest.mark.parametrize(
    "said",
    [
        ("qto custa a aula particular?", "tem pra qinta d tarde?"),
        ("how much is a private lesson", "anything friday morning?"),
        (SALSA, "¿y la privada?", "¿tienen parqueadero?", "quiero reservar"),
        ("quiero reservar", "¿cuánto vale la privada?", "el jueves"),
    ],
)
async def test_a_request_is_about_the_service_just_quoted(talk, said):
    chat = await talk()
    await chat.say(*said)
    assert "*Clase privada*" in chat.text and ":00" in next(iter(chat.options))


async def test_so_it_is_after_a_models_answer(talk, model):
    answer = {"intent": "question", "answer": "La clase de salsa cuesta $35.000."}
    model.answer = lambda body: reading(answer)
    chat = await talk(**model.env)
    await chat.say(SALSA, "el jueves a las 7 pm")
    assert (chat.awaiting, "*Salsa*" in chat.text) == ("confirmation", True)


@pytest.mark.parametrize(
    ("said", "options"),
    [
        (("¿cuánto valen los zapatos?", "¿hay cupo el jueves?"), SERVICES),
        (("hola", "Reservar"), SERVICES),
        (("quiero reservar", "1", "quiero reservar"), SERVICES),
        (("¿hay con Mateo el jueves?",), ["Clase privada", "Bachata"]),
        (("¿cuánto vale la salsa y la bachata?", "¿hay cupo el jueves?"), ["Salsa", "Bachata"]),
    ],
)
async def test_the_service_is_asked_when_the_quote_does_not_settle_it(talk, said, options):
    chat = await talk()
    await chat.say(SALSA, *said)
    assert list(chat.options) == options


async def test_an_old_quote_is_forgotten(talk):
    chat = await talk()
    await chat.say(SALSA)
    await chat.at("2027-03-02T10:00")
    await chat.say("¿hay cupo el jueves?")
    assert list(chat.options) == SERVICES


@pytest.mark.parametrize("aside", ["¿tienen parqueadero?", "¿qué reservas tengo?", "hola"])
async def test_after_an_aside_the_times_come_only_as_options(talk, aside):
    chat = await talk()
    await chat.say("quiero una privada el jueves")
    offered = chat.options
    await chat.say(aside)
    assert chat.text.endswith("¿En qué horario te reservo *Clase privada* (jueves 4 de marzo)?")
    assert chat.options == offered and "5:00 pm" not in chat.text
    await chat.tap("5:00 pm")
    assert chat.bookings == [("private", "2027-03-04T17:00")]


async def test_after_an_aside_a_move_is_still_called_one(talk):
    chat = await talk()
    await chat.book("private", "2027-03-04T17:00")
    await chat.say("quiero cambiar mi clase", "¿tienen parqueadero?")
    assert "¿A qué horario paso tu reserva de *Clase privada*" in chat.text


async def test_a_yes_to_a_list_of_services_gets_one_question(talk):
    chat = await talk()
    await chat.say("quiero reservar", "sí")
    assert (chat.text.count("?"), list(chat.options)) == (1, SERVICES)
