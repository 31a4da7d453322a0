import asyncio
import json

import pytest

from tests.fakes import ModelError, Refusal
from tests.support.talk import BRUNO, reading

UNSURE = "quiero una privada el jueves a las 5 zzxq"
WISH = reading({"intent": "book", "service": "private", "when": ["el jueves a las 5"]})


@pytest.mark.parametrize(
    ("answer", "requests", "cause"),
    [
        (ModelError(429, "insufficient_quota"), 1, "no credit"),
        (ModelError(401, "invalid_api_key"), 1, "OPENAI_API_KEY"),
        (ModelError(503, "server_is_overloaded"), 4, "503"),
        (ModelError(400, "bad_request"), 2, "400"),
        (Refusal(), 2, "model"),
        ("Listo, reservé.", 2, "could not be used"),
    ],
    ids=repr,
)
async def test_a_failing_model_leaves_buttons_and_one_alert(
    open_front, model, answer, requests, cause
):
    model.answer = lambda body: answer
    front = await open_front(**model.env)
    assert (await front.say(UNSURE)).options
    assert (await front.say(UNSURE, BRUNO)).options
    [alert] = await front.items("alerts", open=True)
    assert (len(model.requests), alert["times"]) == (requests, 2)
    assert cause in alert["detail"]


async def test_a_passing_error_is_retried_once(open_front, model):
    answers = iter([ModelError(429, "rate_limit_exceeded"), reading("human")])
    model.answer = lambda body: next(answers)
    front = await open_front(**model.env)
    assert "persona" in (await front.say(UNSURE)).text
    assert await front.items("alerts") == []


async def test_the_alert_clears_once_the_model_has_worked_for_a_while(open_front, model):
    model.answer = lambda body: "nonsense"
    front = await open_front(**model.env)
    await front.say(UNSURE)
    model.answer = lambda body: WISH
    await front.say(UNSURE)
    assert len(await front.items("alerts", open=True)) == 1
    front.clock.skip(hours=1)
    await front.say(UNSURE)
    assert await front.items("alerts", open=True) == []


@pytest.mark.parametrize(
    ("limit", "value", "others_too", "wait"),
    [
        ("MODEL_CONTACT_CALLS_PER_MINUTE", 1, False, {"minutes": 1}),
        ("MODEL_CALLS_PER_MINUTE", 1, True, {"minutes": 1}),
        ("MODEL_CONTACT_DAILY_USD", 0.00001, False, {"days": 1}),
        ("MODEL_DAILY_USD", 0.00001, True, {"days": 1}),
    ],
)
async def test_past_a_limit_the_local_reader_answers(
    open_front, model, limit, value, others_too, wait
):
    model.answer = lambda body: WISH
    front = await open_front(**model.env, **{limit: value})
    await front.say(UNSURE)
    assert "jueves 4" in (await front.say(UNSURE)).text
    await front.say(UNSURE, BRUNO)
    calls = len(model.requests)
    assert calls == (1 if others_too else 2)
    assert [limit in alert["detail"] for alert in await front.items("alerts")] == [
        True
    ] * others_too
    front.clock.skip(**wait)
    await front.say(UNSURE)
    assert len(model.requests) == calls + 1


async def test_calls_at_one_time_are_limited(open_front, model):
    model.answer, model.delay = lambda body: WISH, 30
    front = await open_front(**model.env, MODEL_CONCURRENCY=2, MODEL_TIMEOUT_SECONDS=2)
    replies = asyncio.gather(*(front.say(UNSURE, f"+5730055502{n:02}") for n in range(5)))
    await asyncio.sleep(1)
    assert len(model.requests) <= 2
    assert all(reply.options for reply in await replies)


async def test_after_a_hand_back_the_model_sees_staffs_words_as_staffs(open_front, model):
    model.answer = lambda body: WISH
    front = await open_front(**model.env)
    await front.say("hola")
    await front.staff("reply", text="Quedamos el sábado")
    await front.replies(2)
    await front.staff("hand-back")
    await front.say(UNSURE)
    system, user = (message["content"] for message in model.requests[0]["messages"])
    assert json.loads(user)["history"][-1] == {"staff": "Quedamos el sábado"}
    assert "handed the conversation back" in system


async def test_a_prompt_written_to_the_cache_costs_a_quarter_more(open_front, model):
    model.answer = lambda body: WISH
    front = await open_front(**model.env, MODEL_INPUT_USD=1, MODEL_OUTPUT_USD=0)
    await front.say(UNSURE)
    tokens = len(json.dumps(model.requests[0], ensure_ascii=False, separators=",:").encode()) / 4
    spent = max(row.usd for row in await front.rows("usage"))
    assert spent == pytest.approx(1.25 * tokens / 1e6, rel=0.02)
