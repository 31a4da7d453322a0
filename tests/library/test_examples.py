"""The worked examples, tested as a user would test an agent of their own."""

import json
import re
from pathlib import Path

import pytest

from atiende.testing import reading, tool_call

ROOT = Path(__file__).parents[2]
RETURNS, SALES = ROOT / "examples/returns", ROOT / "examples/sales"
SNIPPETS = re.findall(r"```python\n(.*?)```", (ROOT / "docs/library.md").read_text("utf-8"), re.S)


@pytest.fixture
def filed(tmp_path, monkeypatch):
    monkeypatch.setenv("RETURNS_FOLDER", str(tmp_path))
    return lambda: [json.loads(file.read_text()) for file in tmp_path.glob("*.json")]


@pytest.mark.parametrize("file", sorted(ROOT.glob("examples/*/*.py")), ids=lambda file: file.name)
def test_an_example_is_short(file):
    assert len(file.read_text("utf-8").splitlines()) < 60


def test_a_return_is_filed_once_and_only_after_a_yes(front_desk, filed):
    desk = front_desk(RETURNS)
    assert desk.say("hola, quisiera devolver el pedido 1043").intent == "return"
    asked = desk.say("no era el tamaño")
    assert (asked.awaiting, filed()) == ("confirmation", [])
    assert "solicité" in desk.say("sí").text
    desk.tap(asked.options[0])
    assert filed() == [{"phone": "+573005550101", "order": "1043", "reason": "no era el tamaño"}]


@pytest.mark.parametrize("answer", ["no", "sí, pero mañana", "déjame pensarlo"])
def test_anything_but_a_yes_files_nothing(front_desk, filed, answer):
    desk = front_desk(RETURNS)
    for text in ("quiero devolver", "1043", "muy amargo", answer):
        assert desk.say(text).text
    assert filed() == []


def test_a_wrong_value_is_asked_again_and_anothers_order_is_not_found(front_desk):
    desk = front_desk(RETURNS)
    assert desk.say("I want to return something").text == "What is the order number?"
    assert desk.say("the blue one").text.endswith("What is the order number?")
    desk.say("it's 1044")
    assert desk.say("too small").text == "I can't find that order."


def test_a_question_in_mid_form_is_answered_and_the_form_resumes(front_desk):
    desk = front_desk(RETURNS)
    desk.say("quiero devolver")
    text = desk.say("¿a qué hora abren?").text
    assert "10:00" in text
    assert text.endswith("¿Cuál es el número del pedido?")
    assert desk.say("1043").text == "¿Por qué quieres devolverlo?"


def test_the_model_fills_parameters_in_one_call(front_desk, scripted_model):
    scripted_model.replies = [reading("return", parameters={"order": "1043", "reason": "amargo"})]
    turn = front_desk(RETURNS, model=scripted_model).say("el 1043 me salió amargo, recójanlo")
    assert (turn.awaiting, turn.model_calls) == ("confirmation", 1)
    assert "wants to send back" in scripted_model.prompts[0][0].text


def test_a_large_buyer_is_saved_and_handed_to_a_person(front_desk):
    desk = front_desk(SALES)
    kinds = desk.say("buenas, ¿manejan mayoreo?").options
    desk.tap(kinds[1])
    desk.say("unos 40")
    turn = desk.say("compras@oficina.example")
    lead, handoff = turn.effects
    assert (lead.stage, lead.notes, turn.handoff) == ("qualified", "Oficina, 40 kg al mes", True)
    assert "compras@oficina.example" in handoff.summary


def small_buyer(desk):
    for text in ("al por mayor", "Cafetería", "5"):
        desk.say(text)
    return desk.say("a@cafe.example")


def test_with_no_model_a_small_buyer_is_quoted_the_row(front_desk):
    assert "$640" in small_buyer(front_desk(SALES)).text


@pytest.mark.parametrize(("days", "passes"), [(4, True), (2, False)])
def test_the_guard_holds_an_agents_answer_to_its_tools(front_desk, scripted_model, days, passes):
    answer = f"El kilo de Chiapas cuesta $640 y la entrega tarda {days} días."
    scripted_model.replies = [tool_call("delivery_days", city="Puebla"), answer, answer]
    turn = small_buyer(front_desk(SALES, model=scripted_model))
    assert (answer in turn.text, turn.handoff) == (passes, not passes)


@pytest.mark.parametrize("snippet", SNIPPETS, ids=lambda snippet: snippet.splitlines()[0])
def test_the_docs_snippets_run(snippet, request, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {"__name__": __name__}
    exec(snippet, names)
    for name, test in names.items():
        if name.startswith("test_"):
            arguments = test.__code__.co_varnames[: test.__code__.co_argcount]
            test(*map(request.getfixturevalue, arguments))
    assert names.keys() > {"__name__", "__builtins__"}
