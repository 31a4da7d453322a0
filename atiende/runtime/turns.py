"""Runs a conversation's turns: claim, wait out the burst, run the graph, commit."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from uuid import uuid4

import structlog

from atiende.agents.turn import MOST_MODEL_CALLS
from atiende.domain.bookings import DiaryUnreadable, Refused, Taken
from atiende.domain.channel import Channel
from atiende.domain.turn import Outcome, Said
from atiende.graph.team import Team
from atiende.runtime import metrics
from atiende.runtime.burst import SHORT_WAIT, quiet_at
from atiende.runtime.calendar.reader import CalendarReader
from atiende.runtime.jobs import Jobs
from atiende.runtime.metering import Metered, Payer
from atiende.runtime.voice import Listener
from atiende.store import diary, inbox, ledger, turns
from atiende.store.database import LEASE, Store
from atiende.store.engines import Outage
from atiende.store.turns import GUILTY, SUSPECT, Claim, LeaseLost, Superseded
from atiende.tools.endpoint import Endpoint

log = structlog.get_logger()

MOST_DROPS = 2
_TURN_SECONDS = 20
_SEND_SECONDS = 0.5
_GLANCE = timedelta(days=20)  # of one resource's diary: a few hundred bookings at most
_TYPING_AFTER = 0.15  # a reply that comes sooner needs no "typing", which is a call of its own


class _StillTyping(Exception):
    """Another fragment came during the wait, which is the wait doing its job."""


class _KillsItsProcess(Exception):
    pass


@dataclass(frozen=True, slots=True)
class StoredRecords:
    store: Store
    conversation: int
    contact: int
    calendars: CalendarReader | None = None

    async def taken(self, resources: Sequence[str], start: datetime, end: datetime) -> list[Taken]:
        if self.calendars:
            await self.calendars.require_recent(resources)
        read = self.store.glance if len(resources) * (end - start) <= _GLANCE else self.store.read
        return await read(diary.taken, resources, start, end, self.contact)

    async def history(self, limit: int) -> list[Said]:
        return await self.store.glance(inbox.history, self.conversation, limit)


@dataclass(slots=True)
class Turns:
    store: Store
    team: Team
    model: Endpoint | None
    listener: Listener
    calendars: CalendarReader
    channels: Mapping[str, Channel]
    burst_seconds: float
    committed: Callable[[int, Outcome], None]
    payer: Payer | None  # by default, the contact
    dock: asyncio.Lock  # for the process's one suspect
    lease: str = field(default_factory=lambda: uuid4().hex)
    jobs: Jobs[int] = field(init=False)

    def __post_init__(self) -> None:
        self.jobs = Jobs("turn", self._run, business=self.store.business)

    async def _run(self, conversation: int) -> None:
        try:
            await self._outlast_outage(conversation)
        except Outage:  # no fault of the message, which gets another turn
            raise
        except Exception:
            log.exception("turn_abandoned")
            metrics.FAILED_TURNS.labels(self.store.business).inc()
            await self.store.write(turns.abandon, conversation, self.lease)

    async def _outlast_outage(self, conversation: int) -> None:
        """A lease that was left to lapse would delay the turn, and count against it as a crash."""
        for _ in range(LEASE.seconds):
            with suppress(Outage):
                return await self._take_turns(conversation)
            await asyncio.sleep(1)
        return await self._take_turns(conversation)

    async def _take_turns(self, conversation: int) -> None:
        drops = 0
        while claim := await self.store.jot(
            turns.claim, self.team.business, conversation, self.lease
        ):
            structlog.contextvars.bind_contextvars(trace=claim.cause)
            try:
                async with self._watched(claim), self._typing(claim):
                    more = await self._take_turn(
                        claim, insist=drops >= MOST_DROPS and bool(claim.arrivals)
                    )
            except _StillTyping:
                continue
            except (Superseded, LeaseLost) as dropped:
                drops += 1
                log.info("turn_dropped", why=type(dropped).__name__)
                continue
            drops = 0
            if not more:
                return

    @asynccontextmanager
    async def _watched(self, claim: Claim) -> AsyncIterator[None]:
        if claim.crashes > GUILTY:  # even the apology kills
            raise _KillsItsProcess
        if SUSPECT <= claim.crashes < GUILTY:
            async with self.dock:
                await self.store.write(turns.put_on_trial, claim)
                yield
                await asyncio.sleep(_SEND_SECONDS)  # the next may kill, and leave its send in doubt
        else:
            yield

    async def _take_turn(self, claim: Claim, *, insist: bool) -> bool:
        """Return whether more messages wait."""
        try:
            if claim.crashes == GUILTY:
                raise _KillsItsProcess
            if any(message.kind == "audio" for message in claim.situation.burst):
                claim = await self.listener.transcribe(claim, self.channels.get(claim.channel))
            outcome = await self._think_while_waiting(claim, insist)
            return await self._commit(claim, outcome, insist or outcome.urgent)
        except (_StillTyping, Superseded, LeaseLost, Outage):
            raise
        except Exception:
            log.exception("turn_failed")
            metrics.FAILED_TURNS.labels(self.store.business).inc()
            outcome = self.team.give_up(claim.situation)
            return await self._write(claim, outcome, insist=True)

    async def _think_while_waiting(self, claim: Claim, insist: bool) -> Outcome:
        burst = claim.situation.burst
        if nudge := claim.situation.nudge:
            if nudge.booking:  # after an outage, the owner's edits must be seen before a reminder
                with suppress(DiaryUnreadable):
                    await self.calendars.require_recent([nudge.booking.slot.resource])
            return await self.team.take_turn(claim.situation, self._records(claim))
        quiet = quiet_at(burst, claim.arrivals, self.team.reader, self.burst_seconds)
        # Interpret during the last of the wait, and not once for every fragment.
        if not insist:
            await self._wait_until(claim, quiet - timedelta(seconds=SHORT_WAIT))
        payer = self.payer or (self.store, claim.contact)
        model = Metered(self.model, *payer) if self.model else None
        thinking = MOST_MODEL_CALLS * self.model.settings.model_timeout_seconds if self.model else 0
        async with asyncio.timeout(thinking + _TURN_SECONDS):  # a user's agent may never return
            outcome = await self.team.take_turn(claim.situation, self._records(claim), model)
        if not (insist or outcome.urgent):
            await self._wait_until(claim, quiet)
        return replace(outcome, model_usd=sum(model.costs)) if model else outcome

    async def _wait_until(self, claim: Claim, instant: datetime) -> None:
        seconds = (instant - self.store.clock()).total_seconds()
        # A message that another worker stored wakes nobody here, so the version is read too.
        if seconds > 0 and (
            await self.jobs.nap(claim.conversation, seconds)
            or not await self.store.glance(turns.is_current, claim)
        ):
            raise _StillTyping

    async def _commit(self, claim: Claim, outcome: Outcome, insist: bool) -> bool:
        """If the write is not made, the graph runs once more, with no model, and may only offer."""
        situation = claim.situation
        try:
            await self.calendars.before_commit(outcome.effects)
            return await self._write(claim, outcome, insist=insist)
        except Refused as refused:
            bookings = await self.store.read(ledger.upcoming, claim.contact)
            customer = replace(situation.customer, bookings=bookings)
            situation = replace(situation, customer=customer, refusal=refused.reason)
        except Superseded:
            if not insist:
                raise
            situation = replace(situation, refusal="superseded")
        offer = await self.team.take_turn(situation, self._records(claim), reading=outcome.reading)
        offer = replace(offer, model_calls=outcome.model_calls, model_usd=outcome.model_usd)
        return await self._write(claim, offer, insist=insist)

    async def _write(self, claim: Claim, outcome: Outcome, *, insist: bool) -> bool:
        channel, reply = self.channels.get(claim.channel), outcome.reply
        parts = [] if reply is None else channel.split(reply) if channel else [reply]
        business = self.team.business
        more = await self.store.jot(turns.commit, business, claim, outcome, parts, insist=insist)
        self.committed(claim.conversation, outcome)
        self._report(claim, outcome)
        return more

    def _report(self, claim: Claim, outcome: Outcome) -> None:
        since = max(claim.arrivals, default=claim.situation.now)
        seconds = (self.store.clock() - since).total_seconds()
        log.info(
            "turn",
            burst=[inbox.trace(message) for message in claim.messages],
            intents=[command.intent for command in outcome.reading.commands],
            effects=[type(effect).__name__ for effect in outcome.effects],
            route=outcome.route,
            guard=outcome.verdicts,
            model_calls=outcome.model_calls,
            seconds=round(seconds, 3),
        )
        if claim.arrivals:
            metrics.TURN_SECONDS.labels(claim.channel).observe(seconds)
        blocks = sum(verdict != "passed" for verdict in outcome.verdicts)
        metrics.GUARD_BLOCKS.labels(self.store.business).inc(blocks)

    def _records(self, claim: Claim) -> StoredRecords:
        return StoredRecords(self.store, claim.conversation, claim.contact, self.calendars)

    @asynccontextmanager
    async def _typing(self, claim: Claim) -> AsyncIterator[None]:
        async def show() -> None:
            await asyncio.sleep(_TYPING_AFTER)
            if not claim.situation.burst:
                return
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
