"""Runs the next command through the specialist that owns its intent."""

from langgraph.runtime import Runtime

from atiende.agents.turn import Context, Turn, TurnState


async def executor(state: TurnState, runtime: Runtime[Context]) -> TurnState:
    turn = Turn(runtime.context, state["situation"], state["draft"])
    assert turn.draft.todo
    command = turn.draft.todo.pop(0)
    turn.draft.steps += 1
    await runtime.context.specialists[command.intent](turn, command)
    return {"situation": turn.situation, "draft": turn.draft}
