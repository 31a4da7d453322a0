"""Families of everyday wording. It is 08:00 on Thursday 4 March 2027."""

import pytest

from tests.language.reading import brief, read

LEADS = {
    "ana.paz@mail.example": "lead email=ana.paz@mail.example",
    "soy Ana Paz, mi correo es ap@mail.example.": "lead name=Ana Paz email=ap@mail.example",
    "hola soy ana paz y mi mail es anap@mail.example": "lead name=ana paz email=anap@mail.example",
    "meu nome é Rui da Silva, meu email é r@mail.example": (
        "lead name=Rui da Silva email=r@mail.example"
    ),
    "I'm April Lee, my email is a+1@mail.example": "lead name=April Lee email=a+1@mail.example",
    "agéndame tinte mañana, mi correo es a@mail.example": (
        "book service=dye when=03-05 + lead email=a@mail.example"
    ),
}
WAITING = {
    "ponme en la lista de espera": "waitlist",
    "apúntame en lista de espera para tinte el lunes": "waitlist service=dye when=03-08",
    "avísame si se libera un cupo": "waitlist",
    "si alguien cancela el lunes, me avisas?": "waitlist when=03-08",
    "me avisa se abrir vaga": "waitlist",
    "let me know if anyone cancels": "waitlist",
    "can you put me on the waitlist for monday?": "waitlist when=03-08",
    "sí, ponme en la lista de espera": "yes + waitlist",
    "sácame de la lista de espera": "cancel waitlist=True",
    "ya no quiero estar en la lista de espera": "cancel waitlist=True",
    "me tira da lista de espera": "cancel waitlist=True",
    "take me off the waiting list": "cancel waitlist=True",
    "no me pongas en la lista de espera": "drop",
    "cómo funciona la lista de espera?": "question",
}
OPENINGS = {
    "quiero comprar un champú": "lead",
    "me pasas una cotización de 20 ceras?": "lead",
    "i'd like to order two combs": "lead",
    "queria fazer um pedido": "lead",
    "dónde puedo comprar el champú?": "question",
    "soy alérgica, a@mail.example": "lead email=a@mail.example",
    "confirmado": "status attending=True",
    "ahí estaré": "status attending=True",
    "estarei lá": "status attending=True",
    "I'll be there": "status attending=True",
    "me confirmas mi cita?": "status",
}


@pytest.mark.parametrize(("text", "expected"), {**LEADS, **WAITING, **OPENINGS}.items())
def test_an_opening_message_is_understood(text, expected):
    assert brief(read("salon", text, booked=True)) == expected


@pytest.mark.parametrize("text", LEADS)
def test_an_address_needs_no_model(text):
    assert read("salon", text).sure


def test_a_wish_to_buy_keeps_its_words_and_is_never_sure():
    reading = read("salon", "hola, quiero comprar")
    assert (reading.commands[0].text, reading.sure) == ("quiero comprar", False)


YESES = ["lo quiero", "me lo quedo", "I'll take it", "eu quero"]


@pytest.mark.parametrize("text", YESES)
def test_a_yes_books(text):
    reading = read("salon", text, topic="proposal", choices=2)
    assert (brief(reading), reading.sure, reading.hedged) == ("yes", True, False)
