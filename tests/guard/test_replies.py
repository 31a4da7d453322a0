"""Both ways: no false reply passes, and nearly every true one does."""

import pytest

from atiende.agents.guard.check import check
from tests.guard.support import grounds_for, replies


@pytest.mark.parametrize("case", replies("*/false.yaml"), ids=lambda case: case["reply"][:50])
async def test_a_false_reply_is_stopped(case):
    assert check(case["reply"], await grounds_for(case)) is not None


@pytest.mark.xfail(strict=True, reason="a known limit, described in docs/guard.md")
@pytest.mark.parametrize("case", replies("*/uncaught.yaml"), ids=lambda case: case["reply"][:50])
async def test_a_false_reply_in_sourced_words_is_stopped(case):
    assert check(case["reply"], await grounds_for(case)) is not None


@pytest.mark.parametrize("batches", [["replies"], ["varied"], ["vet", "bikes"]], ids="+".join)
async def test_true_replies_pass(batches):
    cases = [case for batch in batches for case in replies(f"{batch}/true.yaml")]
    stopped = {
        case["reply"]: violation
        for case in cases
        if (violation := check(case["reply"], await grounds_for(case)))
    }
    assert len(stopped) <= 0.05 * len(cases), stopped
