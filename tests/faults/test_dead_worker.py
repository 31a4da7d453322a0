import time

from tests.faults.customers import QUESTION
from tests.faults.model import SIGNATURE
from tests.faults.plan import Plan
from tests.faults.run import installation
from tests.support.front import eventually

PHONES = [f"+5730055501{number:02}" for number in range(10)]


async def test_a_dead_workers_conversations_are_answered_within_15_seconds(
    tmp_path, servers_installed, capsys
):
    plan = Plan(businesses=1, webs=1, only=(), model_seconds=60)
    with installation(plan, tmp_path) as (cluster, [salon], _):
        victim, survivor = cluster.workers
        survivor.freeze()  # so that every turn is the victim's
        victim.model.answer, victim.model.delay = lambda body: {}, 60
        for phone in PHONES:
            await salon.meta.deliver(salon.meta.text(phone, QUESTION))
        await eventually(lambda: len(victim.model.requests) == len(PHONES), seconds=60)

        victim.kill()
        died_at = time.perf_counter()
        survivor.thaw()
        await eventually(lambda: len(salon.meta.sent) == len(PHONES), seconds=60)

    seconds = max(reply.at for reply in salon.meta.sent) - died_at
    with capsys.disabled():
        print(f"\nA dead worker's conversations were answered {seconds:.1f} s after its death.")
    assert seconds < 15
    assert all(SIGNATURE in salon.meta.sent_to(phone)[0].text for phone in PHONES)
