"""A desk that invented customers write to, on a clock that can be moved forward."""

import asyncio
from collections import defaultdict, deque
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from time import perf_counter
from typing import Annotated, Literal
from uuid import uuid4

from pydantic import StringConstraints

from atiende.channels.simulator import Simulator
from atiende.domain.channel import Sent
from atiende.domain.commands import NOTIFY
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Address, Incoming, Kind, Reply
from atiende.domain.turn import Outcome
from atiende.graph.team import Team
from atiende.runtime.desk import Desk, system_clock
from atiende.runtime.metering import Payer
from atiende.settings import Settings
from atiende.store import simulation
from atiende.store.database import Database, NotFound
from atiende.store.simulation import Bubble
from atiende.tools.models import Models

Jump = Literal["hour", "day", "reminder"]
Typed = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=4096, pattern=r"^[^\x00]*$"),
]

NAMES = ("Ana Ejemplo", "Bruno Exemplo", "Chloe Sample")
_SHORTEST_HOP = timedelta(minutes=30)  # a timer that keeps being put off must not stall a jump
_MOST_TRACES = 30
_UNPACED = {"burst_seconds": 0, "send_per_second": 10**9}


class NoReminder(AtiendeError):
    pass


class MovingClock:
    """It runs as the real one does, from wherever it was set."""

    def __init__(self, start: datetime) -> None:
        self.set(start)

    def __call__(self) -> datetime:
        return system_clock() + self._ahead

    def set(self, instant: datetime) -> None:
        self._ahead = instant.astimezone(UTC) - system_clock()


@dataclass(frozen=True, slots=True)
class Persona:
    name: str
    phone: str


@dataclass(frozen=True, slots=True)
class Trace:
    """One turn. If the desk wrote first, nothing was said and nobody waited."""

    outcome: Outcome
    at: datetime
    said: str | None = None
    tapped: bool = False
    seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Scene:
    """The chosen customer's chat."""

    conversation: int | None = None
    bubbles: tuple[Bubble, ...] = ()
    traces: tuple[Trace, ...] = ()  # the latest first
    reminder: datetime | None = None
    with_staff: bool = False


class _Phone(Simulator):
    """The page reads the thread from the database, so nothing is kept here."""

    async def send(self, to: Address, reply: Reply, tag: str) -> Sent:
        return Sent(f"sim.{uuid4().hex}", billed=reply.template is not None)


def fictional_phone(area: int, number: int) -> str:
    """North America keeps 555-0100 to 555-0199 for fiction."""
    return f"+1{area}55501{number % 100:02}"


def stage_desk(
    team: Team,
    database: Database,
    settings: Settings,
    models: Models,
    clock: MovingClock,
    payer: Payer | None = None,
) -> Desk:
    """It reaches no provider, calendar or CRM, and runs no added agent's effect."""
    settings = settings.model_copy(update=_UNPACED)
    return Desk(team, database, settings, [_Phone()], models, clock, effects=False, payer=payer)


class Stage:
    def __init__(self, desk: Desk, clock: MovingClock) -> None:
        self.desk, self.clock = desk, clock
        self.personas = [Persona(name, fictional_phone(212, n)) for n, name in enumerate(NAMES)]
        self.chosen = 0
        self.traces: dict[int, deque[Trace]] = defaultdict(lambda: deque(maxlen=_MOST_TRACES))
        self.busy = asyncio.Lock()  # a jump in mid-turn would end that turn's lease
        self._numbers = len(NAMES)
        self._asked: tuple[Incoming, float] | None = None
        desk.observers.append(self._observe)

    @property
    def persona(self) -> Persona:
        return self.personas[self.chosen]

    def renumber(self) -> None:
        """With a new number, the chosen customer is a stranger to the desk."""
        self.personas[self.chosen] = Persona(self.persona.name, fictional_phone(212, self._numbers))
        self._numbers += 1

    async def say(self, who: Persona, text: str, tap: str | None = None) -> None:
        kind: Kind = "tap" if tap else "text"
        message = Incoming(uuid4().hex, Address(who.phone), None, kind, text, tap, who.name)
        async with self.busy:
            self._asked = message, perf_counter()
            await self.desk.receive(Simulator.name, [message])
            await self.desk.drain()

    async def tap(self, option: str) -> None:
        offered = (one for bubble in (await self.scene()).bubbles for one in bubble.content.options)
        if (title := next((one.title for one in offered if one.id == option), None)) is None:
            raise NotFound("This customer was offered no such option.")
        await self.say(self.persona, title, option)

    async def scene(self) -> Scene:
        store = self.desk.store
        thread = await store.read(simulation.conversation_at, self.persona.phone)
        if thread is None:
            return Scene()
        return Scene(
            thread.id,
            tuple(await store.read(simulation.bubbles, thread.id)),
            tuple(self.traces[thread.id]),
            await store.read(simulation.next_reminder, thread.id),
            thread.handler != "bot",
        )

    async def jump(self, by: Jump) -> None:
        if by != "reminder":
            await self.move_to(self.clock() + timedelta(hours=1 if by == "hour" else 24))
        elif due := (await self.scene()).reminder:
            await self.move_to(due)
        else:
            raise NoReminder("No reminder is coming for this customer.")

    async def move_to(self, target: datetime) -> None:
        """It stops on the way for whatever falls due, so that each notice goes in its time."""
        async with self.busy:
            await self.desk.idle()
            while (now := self.clock()) < target:
                due = await self.desk.store.read(simulation.next_due) or target
                self.clock.set(min(target, max(due, now + _SHORTEST_HOP)))
                if due <= self.clock():
                    await self.desk.drain()
            await self.desk.drain()

    def _observe(self, conversation: int, outcome: Outcome) -> None:
        trace = Trace(outcome, self.clock())
        if self._asked and NOTIFY not in outcome.handled:
            (message, began), self._asked = self._asked, None
            trace = Trace(
                outcome, trace.at, message.text, bool(message.tap), perf_counter() - began
            )
        self.traces[conversation].appendleft(trace)
