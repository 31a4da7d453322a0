"""The simulator's page and its forms."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Form, Response

from atiende.channels.options import fits_buttons, fitted_options, menu_label
from atiende.runtime.simulation.stage import NAMES, Jump, NoReminder, Stage, Typed
from atiende.runtime.simulation.stages import StagesBusy
from atiende.web.console.pages import Times, emphasized, go, render
from atiende.web.console.simulator import wording
from atiende.web.console.visitor import Mistake, Staff, Visitor
from atiende.web.tenants import tenant_of

router = APIRouter(prefix="/simulator")


@router.get("")
async def simulator(visitor: Staff) -> Response:
    async with _stage(visitor, acting=False) as stage:
        scene = await stage.scene()
    return render(
        visitor,
        "simulator/page.html",
        stage=stage,
        scene=scene,
        pretend=Times(visitor.speaker, stage.clock()),
        turns=[wording.explain(trace, visitor) for trace in scene.traces],
        suggestions=[] if scene.bubbles else wording.suggestions(visitor),
        follow=wording.place_to_look(scene, visitor.business),
        has_model=stage.desk.models.chat is not None,
        formatted=emphasized,
        fits_buttons=fits_buttons,
        fitted_options=fitted_options,
        menu_label=menu_label,
    )


@router.post("/say")
async def say(visitor: Staff, text: Annotated[Typed, Form()]) -> Response:
    async with _stage(visitor) as stage:
        await stage.say(stage.persona, text)
    return _done(visitor)


@router.post("/tap")
async def tap(visitor: Staff, option: Annotated[Typed, Form()]) -> Response:
    async with _stage(visitor) as stage:
        await stage.tap(option)
    return _done(visitor)


@router.post("/clock")
async def move_clock(visitor: Staff, by: Annotated[Jump, Form()]) -> Response:
    async with _stage(visitor) as stage:
        try:
            await stage.jump(by)
        except NoReminder:
            raise Mistake("simulator.no_reminder", 409) from None
    return _done(visitor)


@router.post("/customer")
async def be_another(visitor: Staff, who: Annotated[int, Form(ge=0, lt=len(NAMES))]) -> Response:
    async with _stage(visitor) as stage:
        stage.chosen = who
    return _done(visitor)


@router.post("/restart")
async def start_over(visitor: Staff) -> Response:
    state = visitor.request.app.state
    if visitor.user is None:  # the sample week stays
        state.demo_stage.renumber()
    else:
        await tenant_of(visitor.request).stages.start_over(visitor.user)
    return _done(visitor)


@asynccontextmanager
async def _stage(visitor: Visitor, *, acting: bool = True) -> AsyncIterator[Stage]:
    state = visitor.request.app.state
    if visitor.user is None:
        yield state.demo_stage
        return
    try:
        async with tenant_of(visitor.request).stages.of(visitor.user, acting=acting) as stage:
            yield stage
    except StagesBusy:
        raise Mistake("simulator.busy", 429) from None


def _done(visitor: Visitor) -> Response:
    """The page's script refreshes it in place, so that the framed console is left alone."""
    scripted = "x-scripted" in visitor.request.headers
    return Response(status_code=204) if scripted else go("/simulator")
