from dataclasses import replace

import pytest

from tests.faults.faults import FREEZE
from tests.faults.judge import ANSWERED_TWICE, OVERSOLD, STORED_TWICE, judge
from tests.faults.plan import Plan
from tests.faults.run import run

SHORT = Plan(businesses=4, customers=40, rounds=1, reconcile_seconds=6)
TINY = Plan(businesses=2, customers=20, messages_each=4, webs=1, rounds=1, only=())


async def test_several_processes_keep_every_promise(tmp_path, servers_installed):
    verdict = judge(await run(SHORT, tmp_path))
    assert not verdict.violations, str(verdict)


async def test_one_sqlite_process_keeps_every_promise(tmp_path):
    verdict = judge(await run(replace(SHORT, sqlite=True, rounds=2), tmp_path))
    assert not verdict.violations, str(verdict)


@pytest.mark.parametrize(
    ("broken", "violation"), [("dedupe", STORED_TWICE), ("capacity", OVERSOLD)]
)
async def test_a_broken_check_fails_the_run(tmp_path, broken, violation):
    verdict = judge(await run(replace(TINY, sqlite=True, broken=broken), tmp_path))
    assert violation in verdict.violations, str(verdict)


async def test_a_broken_fence_fails_the_run(tmp_path, servers_installed):
    plan = replace(TINY, broken="fence", only=(FREEZE,))
    verdict = judge(await run(plan, tmp_path))
    assert ANSWERED_TWICE in verdict.violations, str(verdict)
