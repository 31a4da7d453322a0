"""Runs errands through their handlers, at least once each."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field

import structlog

from atiende.domain.errands import ErrandHandler, GiveUp, TryLater
from atiende.store import attempts
from atiende.store.attempts import Claimed
from atiende.store.database import Store

log = structlog.get_logger()

_DEADLINE_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Courier:
    store: Store
    handlers: Mapping[str, ErrandHandler]
    held: set[int] = field(default_factory=set)

    async def run(self, lane: str) -> None:
        while claimed := await self.store.write(attempts.claim_next, lane):
            self.held.add(claimed.id)
            try:
                await self.store.write(attempts.settle, claimed, await self._attempt(claimed))
            finally:
                self.held.discard(claimed.id)

    async def _attempt(self, claimed: Claimed) -> TryLater | GiveUp | None:
        handler = self.handlers.get(claimed.kind)
        if handler is None:
            return TryLater(f"Nothing is configured to handle {claimed.kind}.")
        try:
            async with asyncio.timeout(_DEADLINE_SECONDS):
                await handler(claimed.errand)
        except (TryLater, GiveUp) as failure:
            log.warning("errand_failed", kind=claimed.kind, detail=str(failure))
            return failure
        except Exception as error:
            log.exception("errand_failed", kind=claimed.kind)
            return TryLater(f"The handler of {claimed.kind} raised {type(error).__name__}.")
        return None
