"""Several processes, through Redis. It holds nothing that cannot be lost.

While it is down, each process keeps to the limits alone, and the sweep finds the work.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from math import ceil
from time import monotonic
from typing import Any
from uuid import uuid4

import structlog
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError
from taskiq import AcknowledgeType
from taskiq.exceptions import TaskiqError
from taskiq.receiver import Receiver
from taskiq_redis import RedisStreamBroker

from atiende.runtime.jobs import Jobs, every
from atiende.runtime.peers import Pace, Peers
from atiende.settings import SettingsError

log = structlog.get_logger()

_TIMEOUT_SECONDS = 1
_REST_SECONDS = 1  # after a failure, so that a dead Redis does not slow every call
_FULL_SECONDS = 0.05
_LONGEST_STREAM = 10_000
_CHANGES = "atiende:changes"

# The scripts keep time by Redis's clock, in microseconds, so the machines' own need not agree.
_NOW = "local time = redis.call('TIME'); local now = time[1] * 1e6 + time[2]\n"
_FREE_AT = _NOW + "local slot = math.max(tonumber(redis.call('GET', KEYS[1]) or 0), now)\n"
# Every worker's sweep finds the same backlog, and each conversation must take only one slot.
_TAKE_SEND_SLOT = (
    _FREE_AT
    + """
local queued = redis.call('PTTL', KEYS[2])
if queued > 0 then return {0, queued} end
local wait = math.floor((slot - now) / 1000)
redis.call('SET', KEYS[1], slot + ARGV[1], 'PX', wait + math.ceil(ARGV[1] / 1000) + 1000)
if wait > 0 then redis.call('SET', KEYS[2], 1, 'PX', wait) end
return {1, wait}"""
)
_REST = (
    _FREE_AT
    + """
slot = math.max(slot, now + ARGV[1])
return redis.call('SET', KEYS[1], slot, 'PX', math.ceil((slot - now) / 1000) + 1000)"""
)
_TAKE_MODEL_SLOT = (
    _NOW
    + """
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now)
if redis.call('ZCARD', KEYS[1]) >= tonumber(ARGV[2]) then return 0 end
redis.call('ZADD', KEYS[1], now + ARGV[3] * 1000, ARGV[1])
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return 1"""
)


class RedisPeers(Peers):
    def __init__(self, url: str, wake: Callable[[str, int], Awaitable[None]]) -> None:
        super().__init__()
        # One retry, for a pooled connection that a restart has closed.
        options: dict[str, Any] = {
            "socket_connect_timeout": _TIMEOUT_SECONDS,
            "retry": Retry(NoBackoff(), 1),
        }
        try:
            self._redis = Redis.from_url(url, socket_timeout=_TIMEOUT_SECONDS, **options)
        except ValueError:
            raise SettingsError("REDIS_URL must be redis://host:port/0 or rediss://….") from None
        self._broker = RedisStreamBroker(
            url, "atiende:turns", maxlen=_LONGEST_STREAM, xread_count=10, **options
        )

        async def take_turn(business: str, conversation: int) -> None:
            await wake(business, conversation)

        self._turn = self._broker.register_task(take_turn, "turn")
        self._offers = Jobs("offer", self._offer)
        self._name = uuid4().hex
        self._down_until = 0.0

    def pace(self, business: str, per_second: float) -> Pace:
        return _SharedPace(self, f"atiende:{{{business}}}:sends", per_second)

    def model_slot(
        self, business: str, most: int, seconds: float
    ) -> Callable[[], AbstractAsyncContextManager[None]]:
        return partial(self._holding, f"atiende:{{{business}}}:model", most, seconds)

    def hand_over(self, business: str, conversation: int) -> bool:
        self._offers.wake((business, conversation))
        return True

    async def announce(self, changed: Collection[str]) -> None:
        await self._try(lambda: self._redis.publish(_CHANGES, "\n".join([self._name, *changed])))

    async def hear_changes(self, heard: Callable[[str], None]) -> None:
        async def listen_for_changes() -> None:
            async with self._redis.pubsub(ignore_subscribe_messages=True) as news:
                await news.subscribe(_CHANGES)
                while True:
                    if message := await news.get_message(timeout=_TIMEOUT_SECONDS):
                        sender, *changed = message["data"].decode().split("\n")
                        for business in changed if sender != self._name else ():
                            heard(business)

        await every(_REST_SECONDS, listen_for_changes)

    async def work(self) -> None:
        async def listen_for_turns() -> None:
            # Starting again also makes the consumer group again, in a Redis that came back empty.
            receiver = Receiver(
                self._broker, max_async_tasks=100, ack_type=AcknowledgeType.WHEN_RECEIVED
            )
            await receiver.listen(asyncio.Event())

        await every(_REST_SECONDS, listen_for_turns)

    async def close(self) -> None:
        await self._offers.close(_TIMEOUT_SECONDS)
        await self._broker.shutdown()
        await self._redis.aclose()

    async def run(self, script: str, keys: list[str], *values: str | int) -> Any:
        """None if Redis is down."""
        return await self._try(lambda: self._redis.eval(script, len(keys), *keys, *values))

    async def _offer(self, turn: tuple[str, int]) -> None:
        await self._try(lambda: self._turn.kiq(*turn))

    @asynccontextmanager
    async def _holding(self, key: str, most: int, seconds: float) -> AsyncIterator[None]:
        call = uuid4().hex
        while await self.run(_TAKE_MODEL_SLOT, [key], call, most, ceil(seconds * 1000)) == 0:  # noqa: ASYNC110
            await asyncio.sleep(_FULL_SECONDS)
        try:
            yield
        finally:
            await self._try(lambda: self._redis.zrem(key, call))

    async def _try(self, call: Callable[[], Any]) -> Any:
        if monotonic() < self._down_until:
            return None
        try:
            async with asyncio.timeout(2 * _TIMEOUT_SECONDS):
                return await call()
        except (RedisError, TaskiqError, OSError) as error:
            log.warning("redis_unavailable", error=type(error).__name__)
            self._down_until = monotonic() + _REST_SECONDS
            return None


class _SharedPace(Pace):
    def __init__(self, peers: RedisPeers, key: str, per_second: float) -> None:
        super().__init__(per_second)
        self._peers, self._key = peers, key

    async def wait(self, conversation: int) -> bool:
        keys = [self._key, f"{self._key}:{conversation}"]
        answer = await self._peers.run(_TAKE_SEND_SLOT, keys, ceil(self.gap * 1e6))
        if answer is None:
            return await super().wait(conversation)
        ours, milliseconds = answer
        await asyncio.sleep(milliseconds / 1000)
        return bool(ours)

    async def rest(self, seconds: float) -> None:
        await super().rest(seconds)
        await self._peers.run(_REST, [self._key], ceil(seconds * 1e6))
