"""One business's front desk: it takes events in, and keeps turns and sends moving."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from time import monotonic
from typing import Any

import structlog
from sqlalchemy.exc import DBAPIError

from atiende.business.model import Business
from atiende.channels.meta import MetaChannel
from atiende.domain.calendar import Calendar
from atiende.domain.channel import Channel, Echo, Event, Receipt, Renumbered, Revoked
from atiende.domain.errands import ErrandHandler
from atiende.domain.leads import Crm
from atiende.domain.messages import Incoming
from atiende.domain.turn import Outcome
from atiende.graph.team import Team
from atiende.runtime import metrics
from atiende.runtime.alerts import Herald, connect_alerts, remind_of_waiting
from atiende.runtime.calendar.reader import CalendarReader
from atiende.runtime.calendar.writer import CalendarWriter
from atiende.runtime.crm import CrmMirror
from atiende.runtime.errands import Courier
from atiende.runtime.jobs import Jobs, every, in_background
from atiende.runtime.media import MediaFetcher
from atiende.runtime.metering import Payer
from atiende.runtime.outages import Monitored
from atiende.runtime.peers import Peers
from atiende.runtime.sender import Sender
from atiende.runtime.setup.keeper import Keeper
from atiende.runtime.turns import Turns
from atiende.runtime.voice import Listener
from atiende.settings import Settings
from atiende.store import (
    attachments,
    errands,
    handoffs,
    inbox,
    leads,
    ledger,
    outbox,
    receipts,
    reminders,
    timers,
    turns,
    waitlist,
)
from atiende.store.calendar import feeds, health
from atiende.store.database import Clock, Database, Store, Tx
from atiende.tools.models import Models

log = structlog.get_logger()

_HEARTBEAT_SECONDS = 2
_CATCH_UP_OVERLAP = timedelta(minutes=10)  # a provider's list can lag behind its webhooks
_TURN_GRACE_SECONDS, _SEND_GRACE_SECONDS, _ERRAND_GRACE_SECONDS = 10, 11, 5
_BACKLOG_GRACE_SECONDS = 2
_MOST_ROUNDS = 100
_FEW_EVENTS = 10


def system_clock() -> datetime:
    return datetime.now(UTC)


class Desk:
    def __init__(
        self,
        team: Team,
        database: Database,
        settings: Settings,
        channels: Sequence[Channel],
        models: Models,
        clock: Clock = system_clock,
        crm: Crm | None = None,
        effects: bool = True,
        calendar: Calendar | None = None,
        payer: Payer | None = None,
        peers: Peers | None = None,
    ) -> None:
        self._peers = peers = peers or Peers()
        self.team = team
        self.business = business = team.business
        handlers: dict[str, ErrandHandler] = {
            f"agent:{name}": agent.effect
            for name, agent in team.agents.items()
            if agent.effect and effects
        }
        self.store = Store(database, business.id, clock, errand_kinds=handlers)
        if crm:
            handlers[leads.CRM] = CrmMirror(self.store, business, crm)
        if calendar:
            handlers[ledger.CALENDAR] = CalendarWriter(self.store, business, calendar)
        self.calendars = CalendarReader(self.store, business, calendar)
        self._handlers, self._settings = handlers, settings
        self.channels = {channel.name: channel for channel in channels}
        self.models, self.effects = models, effects
        handlers[attachments.FETCH] = MediaFetcher(self.store, self.channels)
        self.observers: list[Callable[[int, Outcome], None]] = []
        self._reconcile = timedelta(seconds=settings.reconcile_seconds)
        listener = Listener(self.store, models.transcriber, settings, business)
        self._turns = Turns(
            self.store,
            self.team,
            models.chat,
            listener,
            self.calendars,
            self.channels,
            settings.burst_seconds,
            self._committed,
            payer,
            peers.dock,
        )
        self._monitored = {channel.name: Monitored(channel, self.store) for channel in channels}
        pace = peers.pace(business.id, settings.send_per_second)
        self._sender = Sender(self.store, self._monitored, pace, self._reconcile)
        self._courier = Courier(self.store, handlers)
        self.turns = self._turns.jobs
        self.sends = Jobs("send", self._sender.run, business=business.id)
        self.errands = Jobs("errand", self._courier.run, business=business.id)
        self._held: tuple[set[int], ...] = (set(), set(), set())
        self._beat_at = 0.0
        self.files = Keeper(self, settings)

    @property
    def _jobs(self) -> tuple[Jobs[Any], ...]:
        return self.turns, self.sends, self.errands

    @asynccontextmanager
    async def open(self, *, live: bool = True, folder: Path | None = None) -> AsyncIterator[None]:
        """A `live` desk follows its stored files, and `folder` if given, and alerts its owner.

        Nothing is swept between calls: that is for `Rounds`, or for a caller who moves the clock.
        """
        async with AsyncExitStack() as stack:
            if live:  # first, since the folder's business may be older than the console's
                self.files.folder = folder
                await self.files.keep_up()
                connecting = connect_alerts(self.store, self.business, self._settings)
                self._handlers.update(await stack.enter_async_context(connecting))
                heartbeat = every(_HEARTBEAT_SECONDS, self._renew_leases)
                await stack.enter_async_context(in_background(heartbeat))
            if folder:  # its rules may have been edited while no desk ran
                await self.store.write(reminders.plan_again, self.business)
            await self.store.write(_adopt, self.business)
            await self.restart_waits()
            stack.push_async_callback(self._finish)
            yield

    async def _finish(self) -> None:
        """Whatever is left stays due, for another worker or the next start."""
        cut = await self.turns.close(_TURN_GRACE_SECONDS)
        with suppress(TimeoutError, DBAPIError):  # leases also run out by themselves
            async with asyncio.timeout(_BACKLOG_GRACE_SECONDS):
                if cut:
                    await self.store.write(turns.release, self._turns.lease, cut)
                await self.sends.idle()
        await asyncio.gather(self._stop_sending(), self.errands.close(_ERRAND_GRACE_SECONDS))

    async def _stop_sending(self) -> None:
        await self._sender.stop(_SEND_GRACE_SECONDS)
        await self.sends.close(0)

    async def restart_waits(self) -> None:
        await self.store.write(outbox.restart_waits, self._reconcile)

    async def take_up(self, team: Team, calendar: Calendar | None = None) -> None:
        """Carry on with a revised team. Whatever holds the business or the team follows here."""
        business, calendar = team.business, calendar or self.calendars.calendar
        if business != self.business:
            await self.store.write(_adopt, business)
        if business.booking != self.business.booking:
            await self.store.write(reminders.plan_again, business)
        self.team = self._turns.team = team
        self.business = business
        self.calendars = self._turns.calendars = CalendarReader(self.store, business, calendar)
        self._turns.listener.expect(business)
        if calendar:
            self._handlers[ledger.CALENDAR] = CalendarWriter(self.store, business, calendar)
        for kind, handler in self._handlers.items():
            if isinstance(handler, CrmMirror | Herald):
                self._handlers[kind] = replace(handler, business=business)

    async def receive(self, channel: str, events: Sequence[Event]) -> None:
        """Once this returns, the events are stored and the provider may be told so."""
        if not events:
            return
        accepted, traced = await self.store.take_in(
            lambda tx: self._store_events(tx, channel, events), brief=len(events) <= _FEW_EVENTS
        )
        business = self.store.business
        for conversation, message in accepted:
            log.info("received", business=business, trace=inbox.trace(message), channel=channel)
            metrics.RECEIVED.labels(business, channel).inc()
            if conversation in self.turns.running or not self._peers.hand_over(
                business, conversation
            ):
                self.turns.wake(conversation)
        for trace, status in traced:
            log.info("receipt", business=business, trace=trace, status=status)
            metrics.RECEIPTS.labels(business, status).inc()
        if monitored := self._monitored.get(channel):
            await monitored.hear(events)

    async def sweep(self) -> None:
        """Wake whatever is due, including the work of a process that died."""
        lapsed, due = await self.store.read(lambda tx: (waitlist.has_lapsed(tx), _due(tx)))
        if lapsed:
            await self.store.write(waitlist.pass_on, self.business)
            due = await self.store.read(_due)
        for jobs, keys in zip(self._jobs, due, strict=True):
            jobs.wake_idle(keys)

    async def hand_back_left(self) -> None:
        if await self.store.read(handoffs.left, self.business):
            await self.store.write(handoffs.hand_back_left, self.business)

    async def drain(self) -> None:
        """Do all that is due, and all that follows from it. For a clock that stands still."""
        await self.idle()
        await self.hand_back_left()
        for _ in range(_MOST_ROUNDS):
            await self.sweep()
            if not any(jobs.running for jobs in self._jobs):
                return
            await self.idle()

    async def idle(self) -> None:
        while any(jobs.running for jobs in self._jobs):
            for jobs in self._jobs:
                await jobs.idle()

    async def remind_owner(self) -> None:
        await remind_of_waiting(self.store, self.business)

    async def catch_up(self) -> None:
        """Fetch the messages whose webhooks came while we were down."""
        for name, channel in self.channels.items():
            if isinstance(channel, MetaChannel):  # it lists nothing, and repeats its webhooks
                continue
            now = self.store.clock()
            since = await self.store.read(inbox.read_until, name) or now
            await self.receive(name, await channel.missed(since - _CATCH_UP_OVERLAP))
            await self.store.write(inbox.mark_read_until, name, now)

    def _store_events(
        self, tx: Tx, channel: str, events: Sequence[Event]
    ) -> tuple[list[inbox.Accepted], list[tuple[str, str]]]:
        """Return the new messages, and the trace and status of each receipt."""
        if len(events) > 1:  # two batches could lock the same conversations in opposite orders
            tx.take_turns("batch")
        accepted, traced = [], []
        for event in events:
            match event:
                case Incoming():
                    if new := inbox.accept(tx, channel, event):
                        accepted.append(new)
                case Receipt():
                    if trace := receipts.record(tx, event, self._reconcile):
                        traced.append((trace, str(event.status)))
                case Echo():
                    inbox.accept_echo(tx, event)
                case Revoked():
                    inbox.revoke(tx, event.provider_id)
                case Renumbered():
                    inbox.accept_renumbering(tx, event)
        return accepted, traced

    def _committed(self, conversation: int, outcome: Outcome) -> None:
        if outcome.reply:
            self.sends.wake(conversation)
        for observe in self.observers:
            observe(conversation, outcome)

    async def _renew_leases(self) -> None:
        """Only of work that has lasted since the last beat: most ends well within its lease."""
        held = set(self.turns.running), set(self._sender.held), set(self._courier.held)
        late = monotonic() - self._beat_at > 1.5 * _HEARTBEAT_SECONDS  # so any of it may be old
        older = held if late else self._held
        thinking, parts, running = (list(a & b) for a, b in zip(held, older, strict=True))
        self._held, self._beat_at = held, monotonic()

        def renew(tx: Tx) -> None:
            turns.renew(tx, self._turns.lease, thinking)
            outbox.renew(tx, parts)
            errands.renew(tx, running)

        if thinking or parts or running:
            await self.store.write_first(renew)


def _due(tx: Tx) -> tuple[Sequence[int], Sequence[int], Sequence[str]]:
    return [*turns.due(tx), *timers.due(tx)], outbox.due(tx), errands.due(tx)


def _adopt(tx: Tx, business: Business) -> None:
    ledger.adopt(tx, business)
    health.adopt(tx, business)
    feeds.keep_only(tx, business.resources)
