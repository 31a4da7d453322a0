"""Two processes on PostgreSQL and Redis."""

import asyncio
from itertools import pairwise
from time import perf_counter

from atiende.runtime.hosting import rounds
from tests.hosting.support import AGENCY, on_postgres
from tests.support.front import eventually
from tests.support.talk import LUCIA, reading

pytestmark = on_postgres
CUSTOMERS = [f"+5730055501{number:02}" for number in range(24)]


async def write_all(fronts, text):
    await asyncio.gather(*(fronts[n % 2].write(text, who) for n, who in enumerate(CUSTOMERS)))
    await eventually(lambda: len(fronts[0].fake.sent) == len(CUSTOMERS), seconds=30)


async def test_the_send_rate_is_one_for_all_processes(open_front):
    fronts = [await open_front(SEND_PER_SECOND=8) for _ in range(2)]
    started = perf_counter()
    await write_all(fronts, "hola")
    assert fronts[0].fake.sent[-1].at - started >= (len(CUSTOMERS) - 1) / 8


async def test_the_model_s_concurrency_is_one_for_all_processes(open_front, model):
    begun = []
    model.answer = lambda body: begun.append(perf_counter()) or reading("greeting")
    model.delay = 0.2
    fronts = [await open_front(**model.env, MODEL_CONCURRENCY=2) for _ in range(2)]
    await write_all(fronts, "zzxq wubba lorem")
    assert len(begun) == len(CUSTOMERS)
    assert min(later - first for first, later in pairwise(begun[::2])) >= 0.2


async def test_the_stream_carries_turns_with_no_sweep_and_after_redis_comes_back_empty(
    open_front, redis_server, monkeypatch
):
    monkeypatch.setattr(rounds, "_SWEEP_SECONDS", 3600)
    front = await open_front()

    async def answered():
        await front.write("hola")
        await asyncio.sleep(0.3)
        return len(front.fake.sent) > before

    for before in (0, 1):
        before = len(front.fake.sent)
        await eventually(answered, seconds=20)
        await front.desk.idle()
        await asyncio.to_thread(redis_server.restart)


async def test_customers_are_answered_while_redis_is_down(open_front, redis_server, model):
    model.answer = lambda body: reading("greeting")
    front = await open_front(**model.env)
    redis_server.stop()
    try:
        assert front.business.name in (await front.say("zzxq wubba lorem")).text
    finally:
        redis_server.start()


async def test_open_pages_hear_of_their_own_business_s_changes_only(open_front, agency, enrol):
    other = await open_front(None, **AGENCY)
    await enrol(agency, "alba")
    await enrol(agency, "brisa")
    alba, brisa = [(await other.installation.tenant(one)).desk.store for one in ("alba", "brisa")]
    await asyncio.sleep(1)
    before = alba.heard, brisa.heard
    await agency.installation.tenants["alba"].desk.store.write(lambda tx: None)
    await eventually(lambda: alba.heard > before[0])
    assert brisa.heard == before[1]


async def test_a_process_with_no_folder_works_only_with_the_same_credentials(open_front):
    front = await open_front()
    stranger = await open_front(None, **front.fake.env | {"META_PHONE_NUMBER_ID": "7"})
    colleague = await open_front(None, **front.fake.env)
    assert stranger.installation.home is None
    await front.stop()
    assert front.business.name in (await colleague.say("hola", LUCIA)).text
