from datetime import date
from decimal import Decimal
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from atiende import Agent, Ask
from atiende.domain.effects import Offer
from atiende.testing import reading


class Rent(BaseModel):
    machine: Annotated[Literal["andamio", "mezcladora"], Ask("¿Qué equipo?")]
    days: Annotated[int, Field(ge=1, le=60), Ask("¿Cuántos días?")]
    start: Annotated[date, Ask("¿Desde cuándo?")]
    deliver: Annotated[bool, Ask("¿Te lo llevamos?")]
    deposit: Annotated[Decimal, Ask("¿Cuánto abonas?")]
    site: Annotated[str, Ask("¿Dirección?")]


def offer(visit, rent):
    visit.confirm(f"¿{rent.machine}, {rent.days}?", done="Hecho.", **rent.model_dump())


AGENT = Agent(
    intent="rent",
    description="wants to rent",
    examples=["quiero alquilar"],
    parameters=Rent,
    run=offer,
    effect=lambda errand: None,
)
USUAL = {
    "machine": "andamio",
    "days": "3",
    "start": "2027-03-09",
    "deliver": "no",
    "deposit": "100",
    "site": "Calle 80",
}
AGREED = USUAL | {"days": 3, "deliver": False}


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "business.yaml").write_text("name: Tornillo\ntimezone: America/Bogota\n")
    return tmp_path


@pytest.fixture
def desk(front_desk, shop):
    return front_desk(shop, agents=[AGENT])


def fill(desk, until=None, **answers):
    turn = desk.say("quiero alquilar")
    for name, answer in (USUAL | answers).items():
        turn = desk.say(answer)
        if name == until:
            break
    return turn


def agreed(desk):
    [offer] = [effect for effect in desk.say("sí").effects if isinstance(effect, Offer)]
    return offer.act.payload


@pytest.mark.parametrize(
    ("name", "said", "value"),
    [
        ("deposit", "50.000", "50000"),
        ("deposit", "50 mil", "50000"),
        ("deposit", "$1.250,50", "1250.5"),
        ("deposit", "un millón doscientos mil", "1200000"),
        ("deposit", "ciento cincuenta mil pesos", "150000"),
        ("days", "tres días", 3),
        ("days", "un día", 1),
        ("days", "treinta y cinco", 35),
        ("start", "mañana", "2027-03-02"),
        ("start", "el 5 de marzo", "2027-03-05"),
        ("start", "05/04/2027", "2027-04-05"),
        ("deliver", "sí por favor", True),
        ("machine", "andamio no, la mezcladora", "mezcladora"),
    ],
)
def test_a_value_is_read_as_meant(desk, name, said, value):
    fill(desk, **{name: said})
    assert agreed(desk) == AGREED | {name: value}


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("days", "2 weeks"),
        ("days", "el 5 de marzo"),
        ("days", "3 o 4"),
        ("days", "2 días y medio"),
        ("days", "un rato"),
        ("deposit", "50,000"),
        ("start", "la otra semana"),
        ("machine", "la mezcladora no"),
        ("machine", "cualquiera que no sea andamio"),
    ],
)
def test_a_doubtful_value_is_asked_for_again(desk, name, said):
    [question] = (m.words for m in Rent.model_fields[name].metadata if isinstance(m, Ask))
    assert fill(desk, until=name, **{name: said}).text.endswith(question)


def test_a_limit_is_said(desk):
    assert fill(desk, until="days", days="90").text == "El máximo es 60.\n\n¿Cuántos días?"


def test_a_bool_has_buttons(desk):
    yes, no = fill(desk, until="start").options
    assert (yes.title, no.title) == ("Sí", "No")
    desk.tap(yes)
    desk.say("100")
    desk.say("Calle 80")
    assert agreed(desk) == AGREED | {"deliver": True}


@pytest.mark.parametrize(
    ("said", "change"),
    [
        ("sí, pero 4 días", {"days": 4}),
        ("no, son cuatro días", {"days": 4}),
        ("¿pueden ser 4 días?", {"days": 4}),
        ("mejor la mezcladora", {"machine": "mezcladora"}),
        ("sí pero desde el viernes", {"start": "2027-03-05"}),
    ],
)
def test_a_correction_is_applied_and_confirmed_anew(desk, said, change):
    fill(desk)
    turn = desk.say(said)
    assert (turn.awaiting, turn.effects) == ("confirmation", ())
    assert agreed(desk) == AGREED | change


@pytest.mark.parametrize("said", ["sí, pero en la carrera 7", "sí pero 2 semanas", "sí, a mi casa"])
def test_an_unclear_correction_withdraws_the_offer(desk, said):
    fill(desk)
    turn = desk.say(said)
    assert turn.text == "¿Qué quieres cambiar?"
    assert desk.say("sí").effects == ()
    desk.say("¿Dirección?")
    desk.say("Carrera 7")
    assert agreed(desk) == AGREED | {"site": "Carrera 7"}


def test_nothing_need_change(desk):
    fill(desk)
    desk.tap(desk.say("sí, a mi casa").options[-1])
    assert agreed(desk) == AGREED


def test_a_refused_offer_is_forgotten(desk):
    fill(desk)
    desk.say("no")
    assert desk.say("quiero alquilar").text == "¿Qué equipo?"


def test_another_option_replaces_the_one_given(desk):
    assert fill(desk, until="days", days="mejor la mezcladora").text == "¿Cuántos días?"
    for answer in list(USUAL.values())[1:]:
        desk.say(answer)
    assert agreed(desk) == AGREED | {"machine": "mezcladora"}


def test_a_models_values_are_converted_too(front_desk, shop, scripted_model):
    said = USUAL | {"days": "tres", "start": "mañana", "deposit": "50.000"}
    scripted_model.replies = [reading("rent", parameters=said)]
    desk = front_desk(shop, agents=[AGENT], model=scripted_model)
    desk.say("un andamio tres días desde mañana para la Calle 80, lo recojo y abono 50.000")
    assert agreed(desk) == AGREED | {"start": "2027-03-02", "deposit": "50000"}


def test_a_reading_refuses_an_unknown_field():
    with pytest.raises(TypeError, match="no field 'days'"):
        reading("rent", days=3)
