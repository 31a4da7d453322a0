import json

import pytest

from atiende.store import tables
from tests.fakes import ToolCall
from tests.support.talk import BRUNO, reading

PRICE = "¿cuánto vale la clase de salsa?"
TRUE, FALSE = "La clase de salsa cuesta $35.000.", "La clase de salsa cuesta $20.000."


def script(model, *answers):
    remaining = iter(answers)
    model.answer = lambda body: next(remaining, answers[-1])


def drafted(answer, **more):
    return reading({"intent": "question", "answer": answer, **more})


async def rows(chat, table):
    return await chat.rehearsal.desk.store.read(lambda tx: tx.query(table.select()).all())


async def test_an_open_question_costs_one_model_call(talk, model):
    script(model, drafted(TRUE))
    chat = await talk(**model.env)
    assert (await chat.say(PRICE))["model_calls"] == len(model.requests) == 1
    assert chat.text == TRUE
    assert "35.000" in model.requests[0]["messages"][1]["content"]


async def test_a_false_answer_gets_one_repair(talk, model):
    script(model, drafted(FALSE), TRUE)
    chat = await talk(**model.env)
    answer = await chat.say(PRICE)
    assert (chat.text, answer["model_calls"], answer["handoff"]) == (TRUE, 2, False)


@pytest.mark.parametrize(
    "lie",
    [FALSE, "", "Te comunico con una asesora ahora mismo.", "Listo, cancelé tu clase del jueves."],
)
async def test_after_a_failed_repair_nothing_leaves_but_the_hand_off(talk, model, lie):
    script(model, drafted(lie), lie)
    chat = await talk(**model.env)
    await chat.book("salsa", "2027-03-04T19:00")
    answer = await chat.say(PRICE)
    assert chat.text.startswith("Te paso con una persona")
    assert (answer["handoff"], answer["model_calls"], len(chat.bookings)) == (True, 2, 1)
    assert (await chat.staff_view()).reason == "guard"


async def test_a_blocked_answer_does_not_hide_the_booking_made_with_it(talk, model):
    script(model, reading("yes", {"intent": "question", "answer": FALSE}), FALSE)
    chat = await talk(**model.env)
    await chat.say("salsa el jueves", f"sí. {PRICE}")
    assert (len(chat.bookings), "confirmada" in chat.text, "20.000" in chat.text) == (
        1,
        True,
        False,
    )


async def test_a_turn_that_never_ends(talk, model):
    script(model, drafted(None, search=True), ToolCall("search_catalog", {"query": "clase"}))
    chat = await talk(**model.env)
    answer = await chat.say(PRICE)
    assert (answer["model_calls"], len(answer["replies"])) == (7, 1)
    assert "persona del equipo" in chat.text
    assert (await chat.staff_view()).reason == "loop"


async def test_the_tool_loop_finds_what_the_first_call_was_not_shown(talk, model, tmp_path):
    (tmp_path / "business.yaml").write_text("name: Ferretería\ntimezone: America/Bogota")
    products = [f"Tornillo {n},{1000 + n}" for n in range(200)]
    (tmp_path / "catalog.csv").write_text(
        "\n".join(["nombre,precio", *products, "Berbiquí,77000"]), "utf-8"
    )
    found = "El berbiquí cuesta $77.000."
    script(
        model, drafted(None, search=True), ToolCall("search_catalog", {"query": "berbiqui"}), found
    )
    chat = await talk(tmp_path, **model.env)
    await chat.say("¿cuánto vale la manivela para hacer huecos?")
    assert "77.000" not in json.dumps(model.requests[0])
    assert chat.text == found


async def test_after_a_hand_back_an_empty_reply_goes_back_to_staff(open_front, model):
    script(model, "")
    front = await open_front(**model.env)
    await front.say("hola")
    await front.staff("take-over")
    await front.staff("hand-back")
    await front.say("¿tienen duchas?")
    assert (await front.conversation())["handler"] == "waiting"


async def test_with_no_source_it_says_so_offers_a_person_and_keeps_the_question(front):
    reply = await front.say("¿Tienen duchas?")
    assert reply.text.startswith("No tengo ese dato")
    await front.say("tienen duchas?", BRUNO)
    assert [(q["text"], q["times"]) for q in await front.items("questions")] == [
        ("¿Tienen duchas?", 2)
    ]
    await front.tap(reply.options[0])
    assert (await front.conversation())["handler"] == "waiting"


async def test_asking_a_price_and_leaving_an_email_make_a_lead(talk):
    chat = await talk("shop")
    await chat.say("¿cuánto cuesta el molino?", "mi correo es ana.paz@mail.example")
    [lead] = await rows(chat, tables.contacts)
    assert (lead.stage, lead.interest, lead.email) == (
        "interested",
        "Molino manual",
        "ana.paz@mail.example",
    )


async def test_a_buyer_is_told_the_price_and_offered_a_person(talk):
    chat = await talk("shop")
    await chat.say("quiero comprar la prensa francesa")
    assert "549" in chat.text
    assert (await chat.say("sí"))["handoff"]
    assert [row.stage for row in await rows(chat, tables.contacts)] == ["qualified"]


async def test_an_email_that_the_model_made_up_is_not_saved(talk, model):
    script(model, reading({"intent": "lead", "email": "x@mail.example", "interest": "Molino"}))
    chat = await talk("shop", **model.env)
    await chat.say("zzxq me late el molino")
    assert [(row.email, row.interest) for row in await rows(chat, tables.contacts)] == [
        (None, "Molino")
    ]


async def test_a_blocked_answer_does_not_silence_an_emergency(talk, model):
    script(model, reading({"intent": "question", "answer": FALSE}, "emergency"), FALSE)
    chat = await talk(**model.env)
    await chat.say(PRICE)
    assert chat.text.startswith("Si hay peligro")


async def test_a_turn_has_a_budget_of_model_calls(talk, model):
    looking = {"intent": "question", "answer": None, "search": True}
    steps = [ToolCall("search_catalog", {"query": "clase"})] * 4 + [TRUE]
    script(model, reading(*[looking] * 4), *steps * 4)
    chat = await talk(**model.env)
    assert (await chat.say(PRICE))["model_calls"] == 8


async def test_a_model_cannot_undo_an_opt_out(talk, model):
    script(model, reading("opt_in"))
    chat = await talk(**model.env)
    assert (await chat.say("BAJA", "zzxq no gracias"))["opted_out"]
