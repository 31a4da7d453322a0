"""One fake Meta with many numbers, each of which has its own clock, customers and log of sends."""

import asyncio
from datetime import UTC, datetime
from itertools import count
from time import perf_counter

from tests.fakes import FakeMeta


class Number(FakeMeta):
    """It never listens: the exchange passes it its requests."""

    def __init__(self, exchange, number_id):
        super().__init__()
        self.phone_number_id, self.url, self.rejected = number_id, exchange.url, exchange.rejected
        self._loop, self._http = exchange._loop, exchange._http
        self.receipts = ("sent", "delivered", "read")
        self.approve_templates()

    def set_clock(self, now):
        """It runs on from there. Return its lead over the real one, in seconds."""
        lead = now - datetime.now(UTC)
        self.clock = lambda: datetime.now(UTC) + lead
        return lead.total_seconds()

    def forget(self):
        self.sent.clear()
        self._by_person.clear()
        self._last_written.clear()

    def finish_receipts(self):
        async def finish():
            await asyncio.gather(*self._tasks)

        self._submit(finish()).result()

    def post_in_background(self, request):
        """A future of the status code, and of when it came."""

        async def post():
            return await self._post(request), perf_counter()

        return self._submit(post())


class Exchange(FakeMeta):
    def __init__(self):
        super().__init__()
        self._numbers, self._ids = {}, count(int(self.phone_number_id) + 1)

    def new_number(self):
        number = Number(self, str(next(self._ids)))
        self._numbers[number.phone_number_id] = number
        return number

    async def _messages(self, request):
        return await self._numbers[request.match_info["number"]]._messages(request)
