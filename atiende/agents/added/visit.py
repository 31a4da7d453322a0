"""What an added agent can see and do during a turn. None of it is written until the commit."""

from inspect import iscoroutinefunction, signature
from types import MethodType
from typing import Any

from langchain_core.tools import BaseTool, StructuredTool
from pydantic_core import to_jsonable_python

from atiende.agents import handoff
from atiende.agents.added.agent import Agent, BadAgent, Words, in_language
from atiende.agents.answers.orders import own_orders
from atiende.agents.answers.research import research
from atiende.agents.answers.specialist import quote
from atiende.agents.turn import Turn
from atiende.business.model import Business
from atiende.domain.dialogue import Choice
from atiende.domain.effects import Act, Offer, SaveLead
from atiende.domain.knowledge import Order, Product, Source
from atiende.domain.leads import Stage
from atiende.domain.messages import Language
from atiende.domain.turn import Customer


class Visit:
    def __init__(self, turn: Turn, agent: Agent) -> None:
        self._turn = turn
        self._agent = agent

    @property
    def business(self) -> Business:
        return self._turn.business

    @property
    def customer(self) -> Customer:
        """Who is writing, as the channel says and never as a message claims."""
        return self._turn.situation.customer

    @property
    def text(self) -> str:
        return self._turn.text

    @property
    def language(self) -> Language:
        return self._turn.speaker.language

    async def orders(self) -> list[Order]:
        """The customer's own."""
        return await own_orders(self._turn.context.knowledge.orders, self.customer.phone, "")

    async def products(self, query: str, limit: int = 5) -> list[Product]:
        return await self._turn.context.knowledge.catalog.search(query, limit)

    def say(self, words: Words) -> None:
        """For words that you wrote. A model's go through `draft`."""
        self._turn.draft.lines.append(in_language(words, self.language))

    async def draft(self, text: str, *facts: str) -> None:
        """Say a model's text if the guard finds it true to the business's data and these facts."""
        given = [Source("tool", self._agent.intent, fact) for fact in facts]
        self._turn.draft_reply(text, self.text, [*await self._turn.sources(), *given])

    async def answer(self, question: str = "", instructions: str = "") -> None:
        """Let the model answer with this agent's tools, behind the guard; with none, quote."""
        question = question or self.text
        if not await research(
            self._turn, question, instructions, [self._bound(t) for t in self._agent.tools]
        ):
            await quote(self._turn, question)

    def save_lead(
        self,
        *,
        stage: Stage = "interested",
        name: str | None = None,
        email: str | None = None,
        interest: str | None = None,
        notes: str | None = None,
    ) -> None:
        self._turn.do(SaveLead(stage=stage, name=name, email=email, interest=interest, notes=notes))

    def hand_off(self, note: str = "") -> None:
        """Call a person, who is shown the note. The customer is told."""
        handoff.hand_off(self._turn, "agent", note=note)

    def do(self, **payload: Any) -> None:
        """Run the agent's effect once this turn is committed."""
        self._turn.do(self._act(payload))

    def confirm(self, question: Words, done: Words, **payload: Any) -> None:
        """Ask first. On a clear yes, say `done` and run the effect."""
        turn = self._turn
        offer = Offer(act=self._act(payload), done=in_language(done, self.language))
        yes = Choice(title=turn.speaker.say("button.confirm"), proposal=offer)
        turn.ask(
            "proposal",
            in_language(question, self.language),
            [yes, turn.button("no_person", "drop")],
        )

    def _bound(self, function: Any) -> Any:
        """A tool whose first parameter is `visit` gets this one, which the model cannot choose."""
        if (
            isinstance(function, BaseTool)
            or next(iter(signature(function).parameters), "") != "visit"
        ):
            return function
        bound = MethodType(function, self)
        how: dict[str, Any] = {"coroutine" if iscoroutinefunction(function) else "func": bound}
        return StructuredTool.from_function(**how)

    def _act(self, payload: dict[str, Any]) -> Act:
        if self._agent.effect is None:
            raise BadAgent(f'The agent "{self._agent.intent}" has no effect to run.')
        return Act(agent=self._agent.intent, payload=to_jsonable_python(payload))
