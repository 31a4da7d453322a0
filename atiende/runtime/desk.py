"""One business's front desk: it takes events in, and keeps turns and sends moving."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

import structlog

from atiende.business.model import Business
from atiende.domain.calendar import Calendar
from atiende.domain.channel import Channel, Echo, Event, Receipt, Renumbered, Revoked
from atiende.domain.errands import ErrandHandler
from atiende.domain.leads import Crm
from atiende.domain.messages import Incoming
from atiende.domain.turn import Outcome
from atiende.graph.team import Team
from atiende.runtime.alerts import Herald, connect_alerts, remind_of_waiting
from atiende.runtime.calendar.reader import CalendarReader
from atiende.runtime.calendar.writer import CalendarWriter
from atiende.runtime.crm import CrmMirror
from atiende.runtime.errands import Courier
from atiende.runtime.jobs import Jobs
from atiende.runtime.media import MediaFetcher
from atiende.runtime.metering import Payer
from atiende.runtime.outages import Monitored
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

_SWEEP_SECONDS = 0.25
_HEARTBEAT_SECONDS = 2
_CALENDAR_SECONDS = 2  # between looks for a calendar whose poll is due
_CATCH_UP_SECONDS = 60
_CATCH_UP_OVERLAP = timedelta(minutes=10)  # a provider's list can lag behind its webhooks
_WAITING_SECONDS = 5
_FILES_SECONDS = 1
_GRACE_SECONDS = 5
_MOST_ROUNDS = 100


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
    ) -> None:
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
        )
        self._monitored = {channel.name: Monitored(channel, self.store) for channel in channels}
        sender = Sender(self.store, self._monitored, settings.send_per_second, self._reconcile)
        self.turns = self._turns.jobs
        self.sends = Jobs("send", sender.run)
        self.errands = Jobs("errand", Courier(self.store, handlers).run)
        self.files = Keeper(self, settings)

    @property
    def _jobs(self) -> tuple[Jobs[Any], ...]:
        return self.turns, self.sends, self.errands

    @asynccontextmanager
    async def open(self, *, watch: bool = True) -> AsyncIterator[None]:
        """Without `watch`, nothing happens between calls: for a clock that the caller moves."""
        if watch:  # first, since the folder's business may be older than the console's
            await self.files.keep_up()
            # Its rules may have been edited while no desk ran.
            await self.store.write(reminders.plan_again, self.business)
        await self.store.write(_adopt, self.business)
        await self.store.write(outbox.restart_waits, self._reconcile)
        routes = AsyncExitStack()
        if watch:  # a rehearsal alerts nobody
            connecting = connect_alerts(self.store, self.business, self._settings)
            self._handlers.update(await routes.enter_async_context(connecting))
        chores = (
            (_SWEEP_SECONDS, self.sweep),
            (_HEARTBEAT_SECONDS, self._renew_leases),
            (_CATCH_UP_SECONDS, self.catch_up),
            (_FILES_SECONDS, self.files.keep_up),
            (_WAITING_SECONDS, self.remind_owner),
            (_CALENDAR_SECONDS, self._poll_calendars),
        )
        tasks = [asyncio.create_task(_every(*chore)) for chore in chores if watch]
        try:
            yield
        finally:
            for jobs in self._jobs:
                await jobs.close(_GRACE_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await routes.aclose()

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
        if events:
            for conversation in await self.store.write(self._store_events, channel, events):
                self.turns.wake(conversation)
            if monitored := self._monitored.get(channel):
                await monitored.hear(events)

    async def sweep(self) -> None:
        """Wake whatever is due, including the work of a process that died."""
        if await self.store.read(handoffs.left, self.business):
            await self.store.write(handoffs.hand_back_left, self.business)
        if await self.store.read(waitlist.has_lapsed):
            await self.store.write(waitlist.pass_on, self.business)
        due = await self.store.read(
            lambda tx: ([*turns.due(tx), *timers.due(tx)], outbox.due(tx), errands.due(tx))
        )
        for jobs, keys in zip(self._jobs, due, strict=True):
            jobs.wake_idle(keys)

    async def drain(self) -> None:
        """Do all that is due, and all that follows from it. For a clock that stands still."""
        await self.idle()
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
            now = self.store.clock()
            since = await self.store.read(inbox.read_until, name) or now
            await self.receive(name, await channel.missed(since - _CATCH_UP_OVERLAP))
            await self.store.write(inbox.mark_read_until, name, now)

    def _store_events(self, tx: Tx, channel: str, events: Sequence[Event]) -> set[int]:
        if len(events) > 1:  # two batches could lock the same conversations in opposite orders
            tx.take_turns("batch")
        woken = set()
        for event in events:
            match event:
                case Incoming():
                    if conversation := inbox.accept(tx, channel, event):
                        woken.add(conversation)
                case Receipt():
                    receipts.record(tx, event, self._reconcile)
                case Echo():
                    inbox.accept_echo(tx, event)
                case Revoked():
                    inbox.revoke(tx, event.provider_id)
                case Renumbered():
                    inbox.accept_renumbering(tx, event)
        return woken

    def _committed(self, conversation: int, outcome: Outcome) -> None:
        if outcome.reply:
            self.sends.wake(conversation)
        for observe in self.observers:
            observe(conversation, outcome)

    async def _poll_calendars(self) -> None:
        await self.calendars.poll()

    async def _renew_leases(self) -> None:
        if self.turns.running:
            await self.store.write(turns.renew, self._turns.lease, list(self.turns.running))
        if self.sends.running:
            await self.store.write(outbox.renew, list(self.sends.running))
        if self.errands.running:
            await self.store.write(errands.renew, list(self.errands.running))


def _adopt(tx: Tx, business: Business) -> None:
    ledger.adopt(tx, business)
    health.adopt(tx, business)
    feeds.keep_only(tx, business.resources)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            log.exception("chore_failed", chore=chore.__name__)
        await asyncio.sleep(seconds)
