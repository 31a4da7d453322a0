"""One run, from starting the processes to gathering the records."""

import asyncio
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from random import Random

from atiende.store.database import Database
from tests.faults import cluster, model, provider, records
from tests.faults.customers import Crowd
from tests.faults.faults import Faults
from tests.faults.mishaps import Mishaps
from tests.faults.salons import new_salon

_SETTLING_SECONDS = 90


@contextmanager
def installation(plan, folder):
    """The cluster, its businesses, and the mishaps of their provider and model."""
    random = Random(plan.seed)
    of_sends = Mishaps(plan.among(provider.MISHAPS), 25, random)
    of_model = Mishaps(plan.among(model.MISHAPS), 8, random)
    salons = [new_salon(number, of_sends) for number in range(plan.businesses)]
    with ExitStack() as stack:
        for salon in salons:
            stack.enter_context(salon.meta)
        running = stack.enter_context(cluster.running(folder, plan, of_model))
        for salon in salons:
            running.host(salon)
        yield running, salons, (of_sends, of_model)


async def run(plan, folder):
    with installation(plan, folder) as (running, salons, mishaps):
        crowd = Crowd(plan, salons)
        faults = Faults(plan, running, crowd)
        await faults.strike_the_crowd()
        await _settle(running)
        fired = Counter()
        for source in (faults, crowd, *mishaps):
            fired.update(source.fired)
        return records.gather(plan, fired, running, salons, crowd.visits)


async def _settle(running):
    """Until nothing waits. What still does at the end is for the judge to name."""
    with closing(Database(running.database_url)) as database:
        for _ in range(_SETTLING_SECONDS):
            await asyncio.sleep(1)  # first, so that a worker just thawed has its say
            if records.is_settled(database):
                return
