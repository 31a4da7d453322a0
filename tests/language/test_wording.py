"""Families of everyday wording. It is 08:00 on Thursday 4 March 2027."""

import pytest

from tests.language.reading import brief, brief_times, cue, read, reader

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
    "no es para tinte sino manicura": "inform service=nails",
    "tinte no que ya lo tengo, manicura": "inform service=nails",
    "el tinte ya me lo hicieron, necesito manicura": "book service=nails",
    "tinte el lunes y manicura el martes": (
        "book service=dye when=03-08 + book service=nails when=03-09"
    ),
    "tinte el lunes y mejor manicura el martes": "inform service=nails when=03-09",
    "cuánto vale el tinte? anótame el lunes": "question service=dye + book service=dye when=03-08",
    "el lunes no voy a poder porque viajo así que córremela al martes": (
        "reschedule when=03-09 which=03-08"
    ),
    "my boss sprang a 9am thing on me, could monday at 10am go to tuesday at 4pm": (
        "reschedule when=03-09 16:00 which=03-08 10:00"
    ),
    "me la pueden dejar para el martes": "reschedule when=03-09",
    "i have to bail on monday": "cancel which=03-08",
    "tendrán un lugarcito el lunes": "availability when=03-08",
    "no me escribáis más": "opt_out",
    "ya no me sigan enviando publicidad": "opt_out",
    "não me perturbem mais": "opt_out",
    "stop bothering me": "opt_out",
    "soy pésima con las fechas, tinte el lunes": "inform service=dye when=03-08",
    "mi experiencia fue pésima": "complaint",
    "le cuesta respirar": "emergency",
    "minha mãe não acorda": "emergency",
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
YESES += ["arre", "chido wey", "clarísimo", "certinho, obg", "agr sim", "yh ta", "sí, dale, fiera"]


@pytest.mark.parametrize("text", YESES)
def test_a_yes_books(text):
    reading = read("salon", text, topic="proposal", choices=2)
    assert (brief(reading), reading.sure, reading.hedged) == ("yes", True, False)


@pytest.mark.parametrize(
    "text",
    [
        *("yes pricey", "sí yoga", "sí dale con pedro", "sí dale Pedro", "yes ok tusdy", "sí otro"),
        *("me gusta más el otro", "quero outro", "no me gusta", "sí, ojalá", "es normal?"),
    ],
)
def test_a_word_that_may_be_a_catch_costs_a_question(text):
    reading = read("salon", text, topic="proposal", choices=2)
    assert brief(reading) != "yes" or not reading.sure or reading.hedged or reading.asks


def test_the_two_days_of_a_move_are_no_range():
    days = reader("salon").read_when("pasa la del lunes al miércoles", cue("salon"))
    assert brief_times(days) == "03-08; 03-10"
