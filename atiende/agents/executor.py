"""Runs the next command through the specialist that owns its intent."""

from atiende.agents.turn import Turn


async def executor(turn: Turn) -> None:
    assert turn.draft.todo
    command = turn.draft.todo.pop(0)
    turn.draft.steps += 1
    await turn.context.specialists[command.intent](turn, command)
