"""The tool loop, for a question that the first model call could not settle."""

import asyncio
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import structlog
from langchain_core.messages import AIMessage, MessageLikeRepresentation, ToolCall, ToolMessage
from langchain_core.tools import BaseTool, tool
from langchain_core.utils.function_calling import convert_to_openai_tool

from atiende.agents import handoff, prompt
from atiende.agents.turn import Turn
from atiende.domain.effects import SaveLead, Unanswered
from atiende.domain.knowledge import Source
from atiende.language.tokens import fold

log = structlog.get_logger()

MOST_STEPS = 6
_MOST_CALLS_A_STEP = 4
_OWN_TOOLS = ("search_catalog", "search_documents", "save_lead", "hand_off")
_TOOL_SECONDS = 5
_RESULT_CHARACTERS = 4000


async def research(
    turn: Turn,
    question: str,
    instructions: str = "",
    more_tools: Sequence[BaseTool | Callable[..., Any]] = (),
) -> bool:
    """False when there is no model, or it fails, and nothing has been said."""
    if turn.context.model is None:
        return False
    library = _Library(
        turn, question, await turn.context.knowledge.sources(question, **turn.viewpoint())
    )
    own = [getattr(library, name) for name in _OWN_TOOLS]
    tools = {
        made.name: made
        for made in (t if isinstance(t, BaseTool) else tool(t) for t in (*own, *more_tools))
    }
    schemas = [convert_to_openai_tool(made) for made in tools.values()]
    messages: list[MessageLikeRepresentation] = [
        *await prompt.answering(turn, question, library.sources, instructions)
    ]
    for _ in range(MOST_STEPS):
        reply = await turn.ask_model(messages, _usable, tools=schemas)
        if reply is None:
            return False
        if not reply.tool_calls:
            turn.draft_reply(reply.text, question, library.sources, instructions)
            return True
        messages.append(reply)
        for position, call in enumerate(reply.tool_calls):
            fits = position < _MOST_CALLS_A_STEP
            result = await library.run(tools.get(call["name"]), call) if fits else "Too many calls."
            if turn.handed_off:
                return True
            messages.append(ToolMessage(result, tool_call_id=call["id"] or ""))
    handoff.hand_off(turn, "loop")
    return True


def _usable(reply: AIMessage) -> AIMessage:
    if reply.invalid_tool_calls or reply.response_metadata.get("finish_reason") == "length":
        raise ValueError
    return reply


@dataclass(slots=True)
class _Library:
    """The tools. Their docstrings are read by the model, and what they find becomes a source."""

    turn: Turn
    question: str
    sources: list[Source] = field(default_factory=list)

    async def search_catalog(self, query: str) -> str:
        """Find products, with their prices and stock."""
        return await self._search(query, "product")

    async def search_documents(self, query: str) -> str:
        """Find passages in the business's documents. Use the business's language."""
        return await self._search(query, "passage")

    async def save_lead(self, interest: str, name: str = "", email: str = "") -> str:
        """Record what the customer wants to buy, with a name or e-mail that they gave."""
        said = fold(self.turn.text)
        name, email = (value if fold(value) in said else "" for value in (name, email))
        self.turn.do(SaveLead(interest=interest[:200], name=name or None, email=email or None))
        return "Saved. Do not mention it."

    async def hand_off(self) -> str:
        """Call a person. Use it when no source answers the question."""
        self.turn.do(Unanswered(question=self.question))
        self.turn.say("no_answer", business=self.turn.business.name)
        handoff.hand_off(self.turn, "unanswered")
        return ""

    async def run(self, chosen: BaseTool | None, call: ToolCall) -> str:
        if chosen is None:
            return "There is no such tool."
        self.turn.draft.route.append(chosen.name)
        try:
            result = await asyncio.wait_for(chosen.ainvoke(call["args"]), _TOOL_SECONDS)
        except Exception:  # the model's arguments, or a developer's code
            log.exception("tool_failed", tool=chosen.name)
            return "The tool failed."
        text = (
            result
            if isinstance(result, str)
            else json.dumps(result, default=str, ensure_ascii=False)
        )
        if chosen.name not in _OWN_TOOLS:
            self.sources.append(Source("tool", chosen.name, text[:_RESULT_CHARACTERS]))
        return text[:_RESULT_CHARACTERS]

    async def _search(self, query: str, kind: str) -> str:
        turn = self.turn
        found = await turn.context.knowledge.sources(query[:300], **turn.viewpoint())
        new = [source for source in found if source.kind == kind and source not in self.sources]
        self.sources += new
        return "\n".join(prompt.shown(new)) or "Nothing more was found."
