"""Unless a test says otherwise, it is 08:00 on Thursday 4 March 2027."""

from datetime import date

import pytest

from tests.language.reading import brief, brief_times, cue, read, reader

SPANISH = {
    "mañana por la mañana": "03-05 <12:00",
    "esta mañana a las 11": "03-04 11:00",
    "pasado mañana tipo 8 de la noche": "03-06 20:00",
    "el viernes de mañana": "03-05 <12:00",
    "mañana 5": "03-05 17:00|05:00",
    "el próximo martes a las 10": "03-09 10:00|22:00",
    "el próximo viernes": "03-12~03-05",
    "martes 10 de marzo": "03-10~03-09",
    "mañana sábado": "03-05~03-06",
    "el lunes 22 a las 10 am": "03-22 10:00",
    "el jueves": "03-11",
    "este jueves": "03-04",
    "el jueves a las 5": "03-04 17:00|05:00",
    "el jueves a las 7 am": "03-11 07:00",
    "el 3 a las 4": "04-03 16:00|04:00",
    "el primero de abril": "04-01",
    "el veintidós de marzo": "03-22",
    "5/4": "04-05",
    "viernes 12 de marzo de 2027 a las 16:00 hrs": "03-12 16:00",
    "el sáb. a las 5 p. m.": "03-06 17:00",
    "09:00": "09:00",
    "a las doce y cuarto": "12:15|00:15",
    "5 y media": "17:30|05:30",
    "un cuarto para las 5": "16:45|04:45",
    "a las 5 menos diez": "16:50|04:50",
    "a la 1 del mediodía": "13:00",
    "la otra semana": "03-08..03-14",
    "el martes de la otra semana": "03-09",
    "este finde": "03-06..03-07",
    "la primera semana de abril": "04-01..04-07",
    "del 10 al 15": "03-10..03-15",
    "el martes entre 3 y 5": "03-09 >15:00 <17:00",
    "de 11 a 2 de la tarde": ">11:00 <14:00",
    "después de las 6": ">18:00",
    "de hoy en ocho": "03-11",
    "en 15 días": "03-18~03-19",
    "lunes o martes a las 5": "03-08 17:00|05:00; 03-09 17:00|05:00",
    "el martes a las 3 o 4": "03-09 15:00|03:00; 03-09 16:00|04:00",
    "el 6 o 7 de abril": "04-06; 04-07",
    "a las 4 pm hora de Miami": "16:00 America/New_York",
}
PORTUGUESE = {
    "amanhã de manhã": "03-05 <12:00",
    "terça que vem às 10": "03-09 10:00|22:00",
    "depois de amanhã umas 3 da tarde": "03-06 15:00",
    "sexta meio dia e meia": "03-05 12:30",
    "na 6a feira 15h": "03-05 15:00",
    "dia 21/04 as 14h30": "04-21 14:30",
    "quinze pras 3": "14:45|02:45",
    "daqui a 2 horas": "03-04 10:00",
    "das 14 às 16": ">14:00 <16:00",
    "depois das 17h": ">17:00",
    "às 15h horário de Brasília": "15:00 America/Sao_Paulo",
}
ENGLISH = {
    "tonight at 8": "03-04 20:00",
    "next friday": "03-12~03-05",
    "a week from friday": "03-12",
    "5/4": "05-04",
    "march twenty third at seven thirty": "03-23 19:30|07:30",
    "the 2nd of april at quarter to 5": "04-02 16:45|04:45",
    "one in the afternoon": "13:00",
    "930 tomorrow": "03-05 09:30|21:30",
    "3-5pm monday": "03-08 >15:00 <17:00",
    "tuesday or wednesday after 3": "03-09 >15:00; 03-10 >15:00",
    "in 2 hours": "03-04 10:00",
    "4pm EST": "16:00 America/New_York",
}
CASES = [
    (name, words, expected)
    for name, table in (("salon", SPANISH), ("vet", PORTUGUESE), ("garage", ENGLISH))
    for words, expected in table.items()
]


@pytest.mark.parametrize(("name", "words", "expected"), CASES)
def test_date_words_are_resolved(name, words, expected):
    assert brief_times(reader(name).read_when(words, cue(name))) == expected


@pytest.mark.parametrize(
    "words",
    [
        "buenas tardes",
        "el 31 de febrero",
        "a las 27",
        "ayer a las 5",
        "el martes pasado",
        "hace 3 días",
        "por 2 horas",
        "en 2 meses",
        "tiene 8 años",
        "$ 12.50",
        "el 20 por ciento",
        "pedido 1042",
        "55 1234 5678",
        "three weeks after march 15th",
    ],
)
def test_other_numbers_and_the_past_are_no_times(words):
    assert reader("salon").read_when(words, cue("salon")) == ()


@pytest.mark.parametrize(
    ("words", "times"),
    [("a las 3", "15:00|03:00"), ("a las 3 de la tarde", "15:00"), ("às 3 da tarde", "15:00")],
)
def test_an_hour_is_not_a_day_of_the_month(words, times):
    reading = read("studio", words, topic="when", day=date(2027, 3, 9))
    assert brief(reading) == f"inform when={times}"


def test_de_manana_after_todays_slots_may_be_either_day():
    reading = read("studio", "a las 11, de mañana", topic="slot", choices=3, day=date(2027, 3, 4))
    assert brief(reading) == "inform when=03-05~03-04 11:00|23:00"
    assert not reading.sure


def test_a_weekday_means_the_day_under_discussion():
    reading = read("studio", "la del viernes", topic="slot", choices=3, day=date(2027, 3, 12))
    assert brief(reading) == "inform when=03-12"


def test_hours_from_now_are_counted_across_a_clock_change():
    whens = reader("bistro").read_when("in 3 hours", cue("bistro", "2027-03-14T00:30"))
    assert brief_times(whens) == "03-14 04:30"


def test_a_day_of_the_month_skips_the_months_without_it():
    whens = reader("salon").read_when("el 31", cue("salon", "2027-04-02T10:00"))
    assert brief_times(whens) == "05-31"
