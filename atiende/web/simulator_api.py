"""The simulator, for tools. Whoever holds the API's token shares one throw-away desk."""

from collections.abc import AsyncIterator
from datetime import datetime
from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict, Field

from atiende.domain.messages import Option
from atiende.runtime.simulation.stage import NAMES, Jump, Stage, Typed
from atiende.web.api_base import api_router
from atiende.web.tenants import tenant_of

_TOOLS = 2**62  # in place of a user's id

router = api_router("/simulator")


class Move(BaseModel):
    """Whichever of these are given happen in this order."""

    model_config = ConfigDict(extra="forbid")

    customer: int | None = Field(None, ge=0, lt=len(NAMES))
    clock: Jump | None = None
    tap: Typed | None = Field(None, description="An option's id")
    text: Typed | None = None


class SimulatedMessage(BaseModel):
    author: str
    text: str
    options: tuple[Option, ...]


class Simulation(BaseModel):
    now: datetime
    messages: list[SimulatedMessage]


async def _stage(request: Request) -> AsyncIterator[Stage]:
    async with tenant_of(request).stages.of(_TOOLS, acting=True) as stage:
        yield stage


@router.post("")
async def simulate(move: Move, stage: Annotated[Stage, Depends(_stage)]) -> Simulation:
    if move.customer is not None:
        stage.chosen = move.customer
    if move.clock:
        await stage.jump(move.clock)
    if move.tap:
        await stage.tap(move.tap)
    if move.text:
        await stage.say(stage.persona, move.text)
    messages = [
        SimulatedMessage(author=one.author, text=one.content.text, options=one.content.options)
        for one in (await stage.scene()).bubbles
    ]
    return Simulation(now=stage.clock(), messages=messages)


@router.delete("", status_code=204)
async def restart_simulation(request: Request) -> None:
    await tenant_of(request).stages.start_over(_TOOLS)
