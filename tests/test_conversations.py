"""The conversation tests, with no key and with a capable model's answers replayed."""

import pytest

from atiende.evaluation.runner import play
from atiende.graph.team import Team
from atiende.settings import Settings
from tests.support.replay import CASES, recorded, replay

every_case = pytest.mark.parametrize(
    "case",
    CASES,
    ids=lambda case: f"{case.file.stem}: {case.script.name}",
)


@every_case
async def test_with_no_key(case):
    run = await play(case, Team(case.folder), Settings())
    assert run.failure is None, "\n".join(run.transcript)


@every_case
async def test_with_a_models_answers(case, model):
    run, missing = await replay(case, model, recorded())
    assert list(missing) == [], "Record these: see tests/support/replay.py"
    assert run.failure is None, "\n".join(run.transcript)
