"""One business's agents and what they know, ready to take turns."""

from collections import Counter
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from langsmith import tracing_context

from atiende.agents import handoff
from atiende.agents.added.agent import Agent, BadAgent
from atiende.agents.added.form import run_agent
from atiende.agents.answers.knowledge import Knowledge
from atiende.agents.answers.specialist import ANSWERS, or_an_order
from atiende.agents.reception import RECEPTION
from atiende.agents.scheduling.specialist import SPECIALISTS
from atiende.agents.supervisor import MOST_STEPS, conclude
from atiende.agents.turn import Context, Draft, Turn
from atiende.business.amending import CODE_KEYS
from atiende.business.folder import load_business
from atiende.business.model import ADAPTERS, Business
from atiende.domain.bookings import Taken
from atiende.domain.commands import Reading
from atiende.domain.model import Model
from atiende.domain.turn import Outcome, Records, Said, Situation
from atiende.graph.plugins import BadPlugin, Hurried, as_adapter, load_adapter, load_agents
from atiende.graph.wiring import turn_graph
from atiende.language.reader import Reader
from atiende.tools.knowledge.folder import FolderCatalog, FolderDocuments, FolderOrders

_SOURCES = ("catalog", "documents", "orders")


class NoRecords:
    """An empty diary and no history."""

    async def taken(self, resources: Sequence[str], start: datetime, end: datetime) -> list[Taken]:
        return []

    async def history(self, limit: int) -> list[Said]:
        return []


class Team:
    def __init__(self, folder: Path, agents: Sequence[Agent] = (), **adapters: Any) -> None:
        """`agents` and `adapters` replace the business file's of the same intent or kind."""
        if unknown := adapters.keys() - ADAPTERS.keys():
            raise BadPlugin(
                f"There is no adapter {unknown.pop()!r}. There are: {', '.join(ADAPTERS)}."
            )
        self.folder = folder
        self.business = business = load_business(folder)
        given = {
            kind: as_adapter(kind, one, ADAPTERS[kind])
            for kind, one in adapters.items()
            if one is not None
        }
        self.adapters = given | {
            kind: load_adapter(reference, folder, ADAPTERS[kind])
            for kind, reference in business.adapters.items()
            if kind not in given
        }
        self.agents = _by_intent(load_agents(business.agents, folder)) | _by_intent([*agents])
        self.specialists = RECEPTION | SPECIALISTS | ANSWERS
        self.specialists["inform"] = or_an_order(self.specialists["inform"])
        self.specialists |= {name: partial(run_agent, a) for name, a in self.agents.items()}
        self._sources = {
            k: _source(k, folder, business) for k in _SOURCES if k not in self.adapters
        }
        self._assemble()

    def revised(self, files: Path, parts: Collection[str]) -> "Team":
        """A team that has read these parts from other files, which need not outlast the call.

        Its code and its id stay this one's, so no edit can choose them.
        """
        team, old = copy(self), self.business
        kept = {key: getattr(old, key) for key in CODE_KEYS}
        team.business = new = load_business(files).model_copy(update=kept)
        if (new.country, new.currency) != (old.country, old.currency):
            parts = {*parts, "catalog", "orders"}  # their prices and phones are read by these
        team._sources = {
            kind: _source(kind, files, new).fixed() if kind in parts else source
            for kind, source in self._sources.items()
        }
        team._assemble()
        return team

    def _assemble(self) -> None:
        business = self.business
        self.reader = Reader(business)
        own = {kind: Hurried(adapter, business.country) for kind, adapter in self.adapters.items()}
        knowledge = Knowledge(business, *(own.get(k) or self._sources[k] for k in _SOURCES))
        self.context = Context(
            business, self.reader, self.specialists, self.agents, knowledge, NoRecords()
        )
        self.graph = turn_graph(self.context)

    async def take_turn(
        self,
        situation: Situation,
        records: Records,
        model: Model | None = None,
        reading: Reading | None = None,
    ) -> Outcome:
        """With a `reading`, the burst is not interpreted again."""
        state = {
            "situation": situation,
            "draft": Draft(situation.dialogue.model_copy(), reading=reading),
        }
        context = replace(self.context, records=records, model=model)
        # A tracing variable left in the environment must not upload customers' messages.
        with tracing_context(enabled=False):
            result = await self.graph.ainvoke(
                state, {"recursion_limit": 2 * MOST_STEPS + 10}, context=context
            )
        outcome: Outcome = result["outcome"]
        return outcome

    def give_up(self, situation: Situation) -> Outcome:
        """The outcome of a turn that crashed: a person is called."""
        dialogue = situation.dialogue.model_copy()
        dialogue.forget_task()  # it may be what crashed
        turn = Turn(self.context, situation, Draft(dialogue))
        if situation.nudge:
            handoff.flag(turn, "error")
        elif not situation.with_staff:
            handoff.hand_off(turn, "error")
        return conclude(turn)


def _source(kind: str, folder: Path, business: Business) -> Any:
    if kind == "documents":
        return FolderDocuments(folder)
    return (FolderCatalog if kind == "catalog" else FolderOrders)(folder, business)


def _by_intent(agents: list[Agent]) -> dict[str, Agent]:
    for agent in agents:
        if not isinstance(agent, Agent):
            raise BadAgent(f"{agent!r} is not an agent. Pass the object that Agent(…) returns.")
    distinct = list({id(agent): agent for agent in agents}.values())
    for intent, count in Counter(agent.intent for agent in distinct).items():
        if count > 1:
            raise BadAgent(f'Two agents have the intent "{intent}".')
    return {agent.intent: agent for agent in distinct}
