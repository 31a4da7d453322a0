"""It is 08:00 on Thursday 4 March 2027."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from atiende.domain.commands import INTENTS
from atiende.domain.messages import LANGUAGES
from atiende.language.tokens import fold
from atiende.language.vocabulary import vocabulary
from tests.language.reading import brief, cue, read, reader

SALON = {
    "kiero un tnite pal vierns": "book service=dye when=03-05",
    "me puedo cortar el pelo mañana?": "inform service=cut when=03-05",
    "ocupo barba y corte": "book service=combo",
    "quiero un corte": "book candidates=('combo', 'cut')",
    "uñas con María el domingo": "inform service=nails resource=maria when=03-07",
    "tinte con domingo el lunes": "inform service=dye resource=domingo when=03-08",
    "soy Domingo, quiero un tinte el lunes": "book service=dye when=03-08",
    "cita para mi hijo Domingo el sábado": "inform when=03-06 guest=mi hijo Domingo",
    "masaje 60 minutos con quien sea": "inform service=massage any_resource=True",
    "tinte cualquier día menos el lunes": "inform service=dye avoid=03-08",
    "quiero tinte. el lunes no puedo, el martes sí": "book service=dye when=03-09 avoid=03-08",
    "tinte el martes 5pm // perdón // el miércoles": "inform service=dye when=03-10 17:00",
    "tinte // mejor manicura": "inform service=nails",
    "agenda tinte el martes // no mejor no": "drop",
    "salgo a las 5, me agendas tinte a las 6pm?": "book service=dye when=18:00",
    "tinte el lunes porque el martes viajo": "inform service=dye when=03-08",
    "tendrás un campito mañana para uñas": "availability service=nails when=03-05",
    "es urgente, ¿hay cita hoy?": "availability when=03-04",
    "cambiar mi cita del lunes": "reschedule which=03-08",
    "pasa la del miércoles al viernes a las 10am": "reschedule when=03-05 10:00 which=03-10",
    "tengo cita el lunes y quiero cambiarla al martes": "reschedule when=03-09 which=03-08",
    "no puedo ir mañana, puede ser el lunes?": "reschedule when=03-08 which=03-05",
    "no quiero cancelar, quiero cambiarla al lunes": "reschedule when=03-08",
    "no puedo ir el jueves": "cancel which=03-11",
    "cancelen todas mis citas": "cancel every=True",
    "cancela la del martes y agéndame el lunes": "cancel which=03-09 + book when=03-08",
    "no quiero cancelar, solo saber a qué hora es mi cita": "status",
    "voy 10 min tarde": "late",
    "agéndame tinte mañana y cuánto valen las uñas?": (
        "book service=dye when=03-05 + question service=nails"
    ),
    "abren el domingo?": "question",
    "puedo cancelar con tarjeta": "question",
    "si cancelo me cobran?": "question",
    "eres un bot?": "question",
    "reserva un taxi mañana a las 5": "off_topic",
    "mañana es mi cumpleaños": "other",
    "cambia la luz": "other",
    "asdkjh qwe": "other",
    "holaaa Rosa, cómo estás": "greeting",
    "ok gracias": "thanks",
    "quiero hablar con una persona": "human",
    "tengo que hablar con mi esposo": "other",
    "no necesito un asesor, quiero un tinte": "book service=dye",
    "no es una emergencia, hay cita hoy?": "availability when=03-04",
    "pésimo servicio": "complaint",
    "hola // BAJA": "opt_out",
    "no me manden más mensajes": "opt_out",
    "ALTA": "opt_in",
    "cancelar": "cancel",
}
VET = {
    "queria banho e tosa pro meu cachorro Thor": "book service=groom guest=meu cachorro Thor",
    "tem horário pra banho hj?": "availability service=bath when=03-04",
    "preciso vacinar minha gata": "book service=shot",
    "consulta com o dr. marco dia 10 de março": "inform service=visit resource=marco when=03-10",
    "vou sair cedo na terça, marca um banho 17h?": "book service=bath when=03-09 17:00",
    "mudar meu horário de terça pra sexta": "reschedule when=03-05 which=03-09",
    "desmarca minha consulta": "cancel",
    "meu cachorro comeu veneno": "emergency",
    "vcs atendem emergência?": "question",
    "vou sair agora": "other",
    "SAIR": "opt_out",
}
GARAGE = {
    "i want to change my oil": "book service=oil",
    "change my oil change to friday": "reschedule service=oil when=03-05",
    "move friday to 8:30": "reschedule when=08:30|20:30 which=03-05",
    "can i come at 3pm instead of 2pm": "reschedule when=15:00 which=14:00",
    "brakes with april on may 3rd": "inform service=brakes resource=april when=05-03",
    "will you have time tomorrow": "availability when=03-05",
    "book me for 3 tomorrow": "book when=03-05 15:00|03:00",
    "friday not monday": "inform when=03-05 avoid=03-08",
    "can we stop by at 3pm": "inform when=15:00",
    "whats your cancellation policy": "question",
    "cancel my alarm": "off_topic",
    "i want a refund": "complaint",
    "do you give refunds": "question",
}
BISTRO = {
    "table saturday // 4 ppl // 7pm // actually make it 7:30": (
        "inform service=table seats=4 when=03-06 19:30"
    ),
    "2 adults and 2 kids": "inform seats=4",
    "me and my wife tonight at 8": "inform seats=2 when=03-04 20:00",
    "mesa para una persona": "inform service=table seats=1",
    "somos 5 para las 8": "inform seats=5 when=08:00|20:00",
}
CASES = [
    (name, text, expected)
    for name, table in {"salon": SALON, "vet": VET, "garage": GARAGE, "bistro": BISTRO}.items()
    for text, expected in table.items()
]


@pytest.mark.parametrize(("name", "text", "expected"), CASES)
def test_an_opening_message_is_understood(name, text, expected):
    assert brief(read(name, text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("siii porfa", "👍🏽", "de una", "sí, gracias", "ok", "listo", "resérvala", "confirmo"),
        *("cómo no", "no hay problema", "si me sirve esa hora", "pode ser", "isso msm"),
        *("go ahead and book it", "sounds good see you then", "yes that's the one"),
    ],
)
def test_a_clear_yes_has_nothing_against_it(text):
    reading = read("salon", text, topic="proposal", choices=2)
    assert (brief(reading), reading.sure, reading.hedged, reading.asks) == (
        "yes",
        True,
        False,
        False,
    )


@pytest.mark.parametrize(
    "text",
    [
        *("si hay cupo a las 6", "si llueve no voy", "creo que sí", "sí, muy caro", "si pero no"),
        *("no está bien", "no, está bien", "dale un beso a tu mamá", "vale 200?", "ya tengo cita"),
        *("ok y cuánto cuesta?", "sí, ¿puede ser con Pedro?", "sí, a las 27", "quiero la cita"),
        *("não pode ser", "pode ser sexta?", "yeah no", "that's not right", "good question"),
        *("yes if it's under 50 bucks", "i'm good", "ok wait", "gracias"),
    ],
)
def test_anything_less_is_no_yes_or_is_hedged(text):
    reading = read("salon", text, topic="proposal", choices=2)
    assert reading.commands[0].intent != "yes" or reading.hedged


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sí pero el viernes", "yes + inform when=03-05"),
        ("no, mejor a las 6pm", "no + inform when=18:00"),
        ("sí, cancélala", "yes + cancel"),
        ("sí, no puedo ir", "yes + cancel"),
        ("sí, y cuánto cuesta?", "yes + question"),
        ("no puedo ir el lunes", "inform avoid=03-08"),
        ("oh wait we're 3 now", "inform seats=3"),
        ("yes keep it", "drop"),
        ("no wait don't cancel", "drop"),
        ("déjame ver", "hesitate"),
        ("mejor otro día", "more"),
    ],
)
def test_a_read_back_can_be_answered_in_other_ways(text, expected):
    assert brief(read("salon", text, topic="proposal", choices=2)) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("salon", "la primera", "choose choice=1"),
        ("salon", "opción 2", "choose choice=2"),
        ("salon", "la última", "choose choice=-1"),
        ("salon", "3", "choose when=15:00|03:00 choice=3"),
        ("salon", "11", "inform when=11:00|23:00"),
        ("salon", "la segunda no", "no"),
        ("salon", "ninguno me sirve", "more"),
        ("vet", "a segunda", "choose choice=2"),
        ("vet", "na segunda", "inform when=03-08"),
        ("vet", "segunda", "choose when=03-08 choice=2"),
        ("garage", "the second one", "choose choice=2"),
    ],
)
def test_an_option_is_picked_by_its_position(name, text, expected):
    assert brief(read(name, text, topic="slot", choices=3)) == expected


def test_a_bare_number_is_the_party_when_we_asked_for_it():
    assert brief(read("bistro", "5", topic="seats")) == "inform seats=5"


def test_a_question_keeps_the_customers_spelling():
    reading = read("salon", "Apúntame mañana y ¿Cuánto VALE el tinte?")
    assert reading.commands[-1].text == "¿Cuánto VALE el tinte?"


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("hola, me agendas un tinte mañana a las 4 porfa", True),
        ("quiero un tinte vegetal mañana", False),
        ("quiero tinte y manicura", False),
        ("tinte el próximo viernes", False),
        ("tinte mañana si hay cupo", False),
        ("cuánto vale el tinte", False),
    ],
)
def test_sure_means_that_every_word_is_accounted_for(text, sure):
    assert read("salon", text).sure is sure


@pytest.mark.parametrize("word", ["canela", "Marta", "manzana", "vienes", "cancelada"])
def test_a_real_word_is_not_mended_into_a_keyword(word):
    assert brief(read("salon", word)) == "other"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        *(("ok", None), ("salsa", None), ("7pm", None), ("2", None), ("quiero una clase", "es")),
        *(("queria marcar uma aula", "pt"), ("can i book a class", "en")),
    ],
)
def test_the_language_is_given_only_when_the_words_tell(text, language):
    assert read("studio", text).language == language


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(("hola", True), ("una cosita", True), ("quiero una", True), ("el jueves,", True)),
        *(("pues...", True), ("i need a", True), ("sí", False), ("de una", False)),
        *(("a la una", False), ("a las 5 de la tarde", False), ("hola, hay cita hoy?", False)),
    ],
)
def test_an_unfinished_message_is_waited_for(text, expected):
    assert reader("studio").expects_more(text) is expected


def test_folding_drops_case_and_accents():
    assert fold("MIÉRCOLES, Ñandú, ação") == "miercoles, nandu, acao"


def _phrases():
    """A few of each meaning, so that random sentences reach every rule."""
    by_meaning = {}
    for language in LANGUAGES:
        for phrase, tags in vocabulary(language).tags.items():
            by_meaning.setdefault((language, *tags), phrase)
    return sorted(by_meaning.values())


FIGURES = ["0", "5", "12", "31", "99", "730", "2027", "9:99", "24:00", "0/0", "31/2/9999", "0th"]
WORDS = st.sampled_from([*_phrases(), "tinte", "Rosa"]) | st.sampled_from(FIGURES) | st.text()


@settings(max_examples=500)
@given(
    texts=st.lists(st.lists(WORDS, max_size=12).map(" ".join), max_size=3),
    topic=st.sampled_from([None, "seats", "day", "when", "slot", "booking", "proposal"]),
    choices=st.integers(0, 10),
)
def test_no_input_raises(texts, topic, choices):
    asked = cue("salon", topic=topic, choices=choices)
    reading = reader("salon").read(texts, asked)
    assert reading.commands
    assert all(command.intent in INTENTS for command in reading.commands)
    for text in texts:
        reader("salon").read_when(text, asked)
        reader("salon").expects_more(text)
