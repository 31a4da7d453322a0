import pytest
import yaml

from tests.answers.desk import HERE, knowledge_of, scene, verdict

QUESTIONS = yaml.safe_load((HERE / "questions.yaml").read_text("utf-8"))


async def ask(name, text, language=None, **changes):
    knowledge = knowledge_of(name)
    return await knowledge.quote(text, **scene(knowledge, language, **changes))


@pytest.mark.parametrize(
    ("name", "line"), [(name, line) for name, lines in QUESTIONS.items() for line in lines]
)
async def test_question(name, line):
    language, text = line.split(" ", 1)
    quote = await ask(name, text, language)
    assert verdict(quote, QUESTIONS[name][line]) == "right", quote


async def test_a_bare_price_question_is_about_the_service_under_discussion():
    quote = await ask("studio", "¿y cuánto cuesta?", service="private")
    assert quote.about == "Clase privada"
    assert "90.000" in quote.text


async def test_several_candidates_are_about_no_one_item():
    assert (await ask("shop", "¿tienen café?")).about is None


async def test_anothers_order_reads_like_one_that_does_not_exist():
    assert await ask("vet", "mi pedido 343") == await ask("vet", "mi pedido 999")


async def test_a_customer_with_no_phone_has_no_orders():
    assert "No encuentro" in (await ask("vet", "¿cómo va mi pedido?", phone=None)).text


@pytest.mark.parametrize("text", ["", " ", "???", "☕", "9" * 5000, "y " * 5000, "{price} \x00"])
async def test_noise_breaks_nothing(text):
    knowledge = knowledge_of("vet")
    await knowledge.quote(text, **scene(knowledge))
    assert await knowledge.sources(text, **scene(knowledge))
