"""Turns a burst into commands: the local reader when it is sure, otherwise one model call."""

from atiende.agents.answering import commands_for
from atiende.agents.model_reader import read_with_model
from atiende.agents.scheduling.times import settle_hours
from atiende.agents.turn import Turn


async def interpreter(turn: Turn) -> None:
    draft = turn.draft
    if draft.reading is None and not draft.local.sure and turn.context.model:
        draft.reading = await read_with_model(turn, draft.local)
    draft.reading = settle_hours(turn, draft.reading or draft.local)
    turn.dialogue.language = draft.reading.language or turn.dialogue.language
    draft.todo = commands_for(turn, draft.reading, settle_hours(turn, draft.local))
