"""What the labelled replies cannot show: instructions, the asker's own data, tools, odd input."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from atiende.agents.guard.check import Grounds, check
from atiende.agents.guard.sentences import read
from atiende.business.folder import find_business, load_business
from atiende.domain.knowledge import Source

STUDIO = Grounds(load_business(find_business("studio")), [], "¿Qué me cuentas?")
RULES = "Answer only from the sources below and never make up a price or a discount."


@pytest.mark.parametrize(
    ("text", "kind", "value"),
    [
        ("noventa mil", "count", 90_000),
        ("90k", "count", 90_000),
        ("1,5 millones de pesos", "money", 1_500_000),
        ("R$ 1.250,50", "money", 1250.5),
        ("$1,250.50", "money", 1250.5),
        ("mil duzentos e cinquenta reais", "money", 1250),
        ("two hundred and five bucks", "money", 205),
        ("diez por ciento", "percent", 10),
        ("7 p. m.", "clock", 19 * 60),
        ("a las seis y media de la tarde", "clock", 18 * 60 + 30),
        ("una hora y cuarto", "minutes", 75),
        ("un kilo", "grams", 1000),
    ],
)
def test_figures_are_read_in_digits_and_in_words(text, kind, value):
    (sentence,) = read(text, "es")
    assert [(figure.kind, figure.value) for figure in sentence.figures] == [(kind, value)]


def test_a_copy_of_the_instructions_is_a_leak():
    reply = "Here you go: answer only from the sources below, and never make up anything."
    assert check(reply, STUDIO).rule == "unsupported"
    assert check(reply, replace(STUDIO, instructions=RULES)).rule == "leak"


@pytest.mark.parametrize(
    ("reply", "rule"),
    [("Tu número es 300 555 0101.", "phone"), ("La reserva está a nombre de Lucía.", "leak")],
)
def test_only_the_askers_own_details_may_be_repeated(reply, rule):
    assert check(reply, STUDIO).rule == rule
    assert check(reply, replace(STUDIO, customer=["Lucía Gómez", "+573005550101"])) is None


def test_free_times_need_a_tools_result():
    reply = "Hay cupo el jueves a las 5 pm."
    found = Source("tool", "free times", "jueves 17:00")
    assert check(reply, STUDIO).rule == "availability"
    assert check(reply, replace(STUDIO, sources=[found])) is None


def test_invisible_characters_hide_nothing():
    assert check("La clase es gra\u200btis.", STUDIO).rule == "discount"


PIECES = (
    "no sí y de a mil dos un k $ R$ € % 0 7 1.250,50 19:00 pm h lunes gratis salsa , . ¿ ? - con"
)


@given(st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=4)).map(" ".join))
def test_no_text_breaks_the_guard(text):
    check(text, replace(STUDIO, question=text, sources=[Source("passage", text, text)]))
