"""Atiende inside your own program, with no server."""

import logging
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from traceback import extract_tb
from typing import Any

import structlog
from langchain_core.language_models import BaseChatModel
from langgraph.types import Checkpointer
from structlog.typing import EventDict

from atiende.agents.added.agent import Agent
from atiende.business.folder import find_business
from atiende.domain.bookings import Slot
from atiende.domain.dialogue import Awaiting
from atiende.domain.effects import Effect
from atiende.domain.messages import Option
from atiende.domain.turn import Records
from atiende.graph.team import Team
from atiende.graph.wiring import Graph, chat_graph
from atiende.runtime import databases
from atiende.runtime.rehearsal import Line, Rehearsal, rehearse
from atiende.runtime.setup.edited import as_served
from atiende.settings import Settings, load_settings
from atiende.tools.endpoint import Endpoint

CUSTOMER = "+573005550101"


@dataclass(frozen=True, slots=True)
class TurnResult:
    text: str  # empty when the desk keeps quiet
    options: tuple[Option, ...]
    intent: str | None
    awaiting: Awaiting | None
    effects: tuple[Effect, ...]  # already committed
    bookings: tuple[Slot, ...]  # the customer's, less those cancelled
    handoff: bool
    opted_out: bool
    model_calls: int


class FrontDesk:
    """Runs the server's own turns, and returns each reply in place of sending it."""

    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self.business = rehearsal.business

    async def say(self, *texts: str, sender: str = CUSTOMER, name: str | None = None) -> TurnResult:
        """Several texts are one burst."""
        return await self._turn(sender, text=list(texts), name=name)

    async def tap(self, option: Option, *, sender: str = CUSTOMER) -> TurnResult:
        return await self._turn(sender, tap=option.id)

    async def set_clock(self, now: datetime | str) -> list[tuple[str, str]]:
        """Stop the clock there. Return what fell due, as recipients and texts."""
        answer = await self._rehearsal.step(Line.model_validate({"at": now}))
        return [(reply["to"], reply["text"]) for reply in answer["replies"]]

    async def _turn(self, sender: str, **line: Any) -> TurnResult:
        answer = await self._rehearsal.step(Line.model_validate({"from": sender, **line}))
        outcomes, zone = self._rehearsal.outcomes, self.business.zone
        replies = [outcome.reply for outcome in outcomes if outcome.reply]
        return TurnResult(
            text="\n\n".join(reply.text for reply in replies),
            options=replies[-1].options if replies else (),
            intent=answer["understood"]["intent"],
            effects=tuple(effect for outcome in outcomes for effect in outcome.effects),
            bookings=tuple(
                Slot(**b | {"start": datetime.fromisoformat(b["start"]).replace(tzinfo=zone)})
                for b in answer["bookings"]
            ),
            **{key: answer[key] for key in ("awaiting", "handoff", "opted_out", "model_calls")},
        )


@asynccontextmanager
async def open_desk(
    business: str | Path,
    *,
    agents: Sequence[Agent] = (),
    model: BaseChatModel | None = None,
    database_url: str | None = None,
    settings: Settings | None = None,
    **adapters: Any,
) -> AsyncIterator[FrontDesk]:
    """A desk for a business folder or an example. Without `database_url`, nothing is kept."""
    _log_briefly()
    team = Team(find_business(str(business)), agents, **adapters)
    settings = settings or load_settings(team.folder)
    team, notes = as_served(team, database_url or databases.database_url(team.folder, settings))
    for note in notes:
        structlog.get_logger().warning("console_edits", note=note)
    async with rehearse(
        team, settings, effects=True, chat=model, database_url=database_url
    ) as rehearsal:
        yield FrontDesk(rehearsal)


def build_graph(
    business: str | Path,
    *,
    agents: Sequence[Agent] = (),
    model: BaseChatModel | None = None,
    records: Records | None = None,
    checkpointer: Checkpointer = None,
    **adapters: Any,
) -> Graph:
    """The compiled graph, over `messages`. It stores nothing: the caller applies its `effects`."""
    _log_briefly()
    team = Team(find_business(str(business)), agents, **adapters)
    endpoint = Endpoint(lambda: model, load_settings(team.folder)) if model else None
    context = replace(team.context, model=endpoint, records=records or team.context.records)
    return chat_graph(context, checkpointer)


def _log_briefly() -> None:
    """Left alone, structlog prints every local variable of a traceback, phones among them."""
    if not structlog.is_configured():
        structlog.configure(
            processors=[structlog.processors.add_log_level, _one_line],
            wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING),
            logger_factory=lambda *_: structlog.PrintLogger(sys.stderr),
        )


def _one_line(_: object, __: str, event: EventDict) -> str:
    info = event.pop("exc_info", None)
    error = info[1] if isinstance(info, tuple) else sys.exception() if info is True else info
    if isinstance(error, BaseException):  # its message can quote a customer
        places = (f" at {f.filename}:{f.lineno}" for f in extract_tb(error.__traceback__)[-1:])
        event["error"] = type(error).__name__ + "".join(places)
    return " ".join(f"{key}={value}" for key, value in event.items())
