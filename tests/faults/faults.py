"""What is done to the processes and servers while the customers write."""

import asyncio
from collections import Counter
from random import Random

from atiende.store.database import LEASE

FREEZE = "worker frozen past its lease"
_FROZEN_SECONDS = LEASE.total_seconds() + 4
_SHARE = 0.8  # of the messages, by which the last fault is due


class Faults:
    """Each is due by the customers' progress, so that all fall under load. They may overlap."""

    def __init__(self, plan, cluster, crowd):
        self._plan, self._cluster, self._crowd = plan, cluster, crowd
        self._random = Random(plan.seed)
        self._kinds = {"web process killed": lambda: self._kill(cluster.webs)}
        if not plan.sqlite:
            self._kinds |= {
                "worker killed": lambda: self._kill(cluster.workers),
                FREEZE: self._freeze,
                "Redis restarted empty": lambda: self._restart(cluster.redis),
                "PostgreSQL restarted": lambda: self._restart(cluster.postgres),
            }
        self.fired = Counter(dict.fromkeys(plan.among(self._kinds), 0))
        self._down, self._restarts, self._over = set(), 0, False

    async def strike_the_crowd(self):
        """Return once the customers have finished, and all is running again."""
        kinds, random = list(self.fired), self._random
        order = [k for _ in range(self._plan.rounds) for k in random.sample(kinds, len(kinds))]
        stride = self._plan.messages * _SHARE / (len(order) + 1)
        async with asyncio.TaskGroup() as tasks:
            strikes = [
                tasks.create_task(self._fire(kind, (place + random.uniform(0.5, 1.5)) * stride))
                for place, kind in enumerate(order)
            ]
            await self._crowd.run(go_on=lambda: not all(strike.done() for strike in strikes))
            self._over = True

    async def _fire(self, kind, progress):
        if await self._until(lambda: self._crowd.acknowledged >= progress):
            struck = await self._kinds[kind]()
            self.fired[kind] += struck

    async def _kill(self, processes):
        ready = await self._until(lambda: [process for process in processes if process.ready])
        if ready:
            victim = self._random.choice(ready)
            victim.kill()
            await asyncio.sleep(self._random.uniform(0, 2))
            await self._start(victim)
        return bool(ready)

    async def _start(self, process):
        """As a supervisor would: a process that finds no database ends, and is started again."""
        while not process.ready:
            restarts = self._restarts
            process.launch()
            try:
                await asyncio.to_thread(process.wait_until_ready)
            except RuntimeError:
                if not process.has_ended or (restarts == self._restarts and not self._down):
                    raise

    async def _freeze(self):
        """In mid-turn, and while another worker can take that turn over."""
        workers = self._cluster.workers
        busy = await self._until(
            lambda: all(w.ready for w in workers) and [w for w in workers if w.model.is_thinking]
        )
        if busy:
            busy[0].freeze()
            await asyncio.sleep(_FROZEN_SECONDS)
            busy[0].thaw()
        return bool(busy)

    async def _restart(self, server):
        if not await self._until(lambda: server not in self._down):
            return False
        self._down.add(server)
        await asyncio.to_thread(server.stop)
        await asyncio.sleep(self._random.uniform(0.5, 3))
        await asyncio.to_thread(server.start)
        self._down.remove(server)
        self._restarts += 1
        return True

    async def _until(self, find):
        """What it finds, or None if the traffic ends first."""
        while not self._over:
            if found := find():
                return found
            await asyncio.sleep(0.05)
        return None
