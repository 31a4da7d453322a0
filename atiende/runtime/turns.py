"""Runs a conversation's turns: claim, wait out the burst, run the graph, commit."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime
from time import perf_counter
from uuid import uuid4

import structlog
from sqlalchemy.exc import OperationalError

from atiende.domain.bookings import Refused, Taken
from atiende.domain.channel import Channel
from atiende.domain.effects import Proposal
from atiende.domain.turn import Outcome, Said
from atiende.graph.team import Team
from atiende.runtime.burst import SHORT_WAIT, quiet_at
from atiende.runtime.metering import Metered
from atiende.store import inbox, ledger, turns
from atiende.store.database import Store
from atiende.store.turns import Claim, LeaseLost, Superseded
from atiende.tools.endpoint import Endpoint

log = structlog.get_logger()

MOST_DROPS = 2
_TYPING_AFTER = 0.15  # a reply that comes sooner needs no "typing", which is a call of its own


@dataclass(frozen=True, slots=True)
class StoredRecords:
    store: Store
    conversation: int

    async def taken(self, resources: Sequence[str], start: datetime, end: datetime) -> list[Taken]:
        return await self.store.read(ledger.taken, resources, start, end)

    async def history(self, limit: int) -> list[Said]:
        return await self.store.read(inbox.history, self.conversation, limit)


@dataclass(slots=True)
class Turns:
    store: Store
    team: Team
    model: Endpoint | None
    channels: Mapping[str, Channel]
    burst_seconds: float
    committed: Callable[[int, Outcome], None]
    lease: str = field(default_factory=lambda: uuid4().hex)

    async def run(self, conversation: int) -> None:
        drops = 0
        while claim := await self.store.write(turns.claim, conversation, self.lease):
            burst = claim.situation.burst
            quiet = quiet_at(burst, claim.arrivals, self.team.reader, self.burst_seconds)
            insist = drops >= MOST_DROPS
            overdue = False
            try:
                async with self._typing(claim):
                    # Interpret during the last of the wait, and not once for every fragment.
                    waited = await self._sleep_until(quiet, less=SHORT_WAIT)
                    if waited and not insist and not await self.store.read(turns.is_current, claim):
                        continue
                    started = perf_counter()
                    outcome = await self._think(claim)
                    # A turn dropped inside the wait is the wait doing its job.
                    overdue = outcome.urgent or not await self._sleep_until(quiet)
                    outcome, more = await self._commit(claim, outcome, insist)
            except (Superseded, LeaseLost) as dropped:
                drops += overdue
                log.info("turn_dropped", why=type(dropped).__name__)
                continue
            self._report(claim, outcome, started)
            drops = 0
            if not more:
                return

    async def _think(self, claim: Claim, earlier: Outcome | None = None) -> Outcome:
        records = StoredRecords(self.store, claim.conversation)
        # A second run keeps the first one's reading, and makes no model call.
        model = (
            Metered(self.model, self.store, claim.contact) if self.model and not earlier else None
        )
        reading = earlier.reading if earlier else None
        try:
            outcome = await self.team.take_turn(claim.situation, records, model, reading)
        except OperationalError:  # the database's trouble, not the message's: try again later
            raise
        except Exception:
            log.exception("turn_failed")
            return self.team.give_up(claim.situation, records)
        return replace(outcome, model_calls=earlier.model_calls) if earlier else outcome

    async def _commit(self, claim: Claim, outcome: Outcome, insist: bool) -> tuple[Outcome, bool]:
        """If the write is refused, the graph runs once more and may only offer."""
        try:
            return outcome, await self._write(claim, outcome, insist)
        except Refused as refused:
            situation = replace(claim.situation, refusal=refused.reason)
            if refused.reason == "gone":
                bookings = await self.store.read(ledger.upcoming, claim.contact)
                situation = replace(
                    situation, customer=replace(situation.customer, bookings=bookings)
                )
        except Superseded:
            if not (insist or outcome.urgent):
                raise
            situation = replace(claim.situation, refusal="superseded")
        outcome = await self._think(replace(claim, situation=situation), outcome)
        assert not any(isinstance(effect, Proposal) for effect in outcome.effects)
        return outcome, await self._write(claim, outcome, insist)

    async def _write(self, claim: Claim, outcome: Outcome, insist: bool) -> bool:
        channel, reply = self.channels.get(claim.channel), outcome.reply
        parts = [] if reply is None else channel.split(reply) if channel else [reply]
        business, insist = self.team.business, insist or outcome.urgent
        return await self.store.write(turns.commit, business, claim, outcome, parts, insist=insist)

    async def _sleep_until(self, instant: datetime, less: float = 0) -> bool:
        seconds = (instant - self.store.clock()).total_seconds() - less
        if seconds > 0:
            await asyncio.sleep(seconds)
        return seconds > 0

    @asynccontextmanager
    async def _typing(self, claim: Claim) -> AsyncIterator[None]:
        async def show() -> None:
            await asyncio.sleep(_TYPING_AFTER)
            last, channel = claim.situation.burst[-1], self.channels.get(claim.channel)
            if (
                channel
                and not claim.situation.with_staff
                and last.kind not in ("reaction", "sticker")
            ):
                await channel.show_typing(last.provider_id)

        task = asyncio.create_task(show())
        try:
            yield
        finally:
            task.cancel()

    def _report(self, claim: Claim, outcome: Outcome, started: float) -> None:
        self.committed(claim.conversation, outcome)
        log.info(
            "turn",
            messages=len(claim.arrivals),
            intents=[command.intent for command in outcome.reading.commands],
            effects=[type(effect).__name__ for effect in outcome.effects],
            model_calls=outcome.model_calls,
            ms=round((perf_counter() - started) * 1000),
        )
