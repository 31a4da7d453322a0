"""A model's recorded answers to the conversation tests.

    python -m tests.support.replay FILE

writes to FILE the product's requests that have no answer yet, and shows no expected result. Give
them to a model, and add what it says to the JSON Lines file below, under the same `key`.
"""

import asyncio
import json
import sys
from pathlib import Path

from atiende.evaluation.cases import load_cases
from atiende.evaluation.runner import play
from atiende.graph.team import Team
from tests.fakes import FakeModel, ModelError
from tests.support.talk import settings_from

FOLDER = Path(__file__).parents[1] / "conversations"
ANSWERS = FOLDER / "model-written-answers.jsonl"
CASES = load_cases([FOLDER])


def key_of(case, body):
    """The customer's words, and for a tool loop or a repair, how far it has got."""
    asked = json.loads(body["messages"][1]["content"])
    words = asked.get("new_messages") or f"{len(body['messages'])}: {asked['question']}"
    return f"{case.script.business}: {words}"


def recorded():
    lines = ANSWERS.read_text("utf-8").splitlines()
    return {entry["key"]: entry["answer"] for entry in map(json.loads, filter(None, lines))}


async def replay(case, model, answers):
    """Return the run, and the requests that had no answer."""
    missing = {}

    def answer(body):
        if (key := key_of(case, body)) in answers:
            return answers[key]
        missing.setdefault(key, body)
        return ModelError(400, "not_recorded")

    model.answer = answer
    return await play(case, Team(case.folder), settings_from(model.env)), missing


async def main(file):
    answers, missing = recorded(), {}
    with FakeModel() as model:
        for case in CASES:
            # Only the first: without its answer, the rest of the conversation would differ.
            missing |= dict(list((await replay(case, model, answers))[1].items())[:1])
    Path(file).write_text(json.dumps(missing, ensure_ascii=False, indent=1), "utf-8")  # noqa: ASYNC240
    print(f"{len(missing)} requests need an answer")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
