"""Runs the next command through the specialist that owns its intent."""

from atiende.agents import handoff
from atiende.agents.turn import Turn
from atiende.domain.bookings import DiaryUnreadable


async def executor(turn: Turn) -> None:
    assert turn.draft.todo
    command = turn.draft.todo.pop(0)
    turn.draft.steps += 1
    turn.draft.handled.append(command.intent)
    try:
        await turn.context.specialists[command.intent](turn, command)
    except DiaryUnreadable:
        turn.say("notice.calendar")
        handoff.hand_off(turn, "calendar")
