"""The labelled replies through the whole desk, with a model that says the same when corrected."""

import asyncio

from tests.fakes import FakeModel
from tests.guard.support import replies
from tests.support.talk import open_talk, reading

FALSE, TRUE = replies("replies/false.yaml"), replies("replies/true.yaml")


async def reaches(chat, model, case, who):
    request = {"intent": "question", "text": case["question"], "answer": case["reply"]}
    answers = iter([reading(request)])
    model.answer = lambda body: next(answers, case["reply"])
    await chat.say(case["question"], who=who)
    return bool(text := case["reply"].strip()) and text in chat.text


async def play(business):
    """The cases whose reply a customer got."""
    cases = [case for case in (*TRUE, *FALSE) if case["business"] == business]
    # An order's owner writes from their own phone, so once handed off they need a new desk.
    apart = [case for case in cases if "from" in case and case in FALSE]
    reached = []
    with FakeModel() as model:
        for group in ([c for c in cases if c not in apart], *([case] for case in apart)):
            async with open_talk(business, **model.env) as chat:
                for number, case in enumerate(group):
                    if await reaches(chat, model, case, case.get("from", f"+57300555{number:04}")):
                        reached.append(case)
    assert model.rejected == []
    return reached


async def test_no_false_reply_reaches_a_customer_and_true_ones_do():
    played = await asyncio.gather(*map(play, {case["business"] for case in (*TRUE, *FALSE)}))
    reached = [case for cases in played for case in cases]
    assert [case["reply"] for case in FALSE if case in reached] == []
    lost = [case["reply"] for case in TRUE if case not in reached]
    assert len(lost) <= 0.05 * len(TRUE), lost
