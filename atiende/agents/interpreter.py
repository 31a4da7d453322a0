"""Turns a burst into commands: the local reader when it is sure, otherwise one model call."""

from langgraph.runtime import Runtime

from atiende.agents.answering import commands_for
from atiende.agents.model_reader import read_with_model
from atiende.agents.scheduling.times import settle_hours
from atiende.agents.turn import Context, Turn, TurnState


async def interpreter(state: TurnState, runtime: Runtime[Context]) -> TurnState:
    turn = Turn(runtime.context, state["situation"], state["draft"])
    local = state["local"]
    reading = state.get("reading")
    if reading is None and not local.sure and runtime.context.model:
        reading = await read_with_model(turn, local)
    reading = settle_hours(turn, reading or local)
    turn.dialogue.language = reading.language or turn.dialogue.language
    turn.draft.todo = commands_for(turn, reading, settle_hours(turn, local))
    return {"situation": turn.situation, "reading": reading, "draft": turn.draft}
