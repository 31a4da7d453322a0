"""The supervisor is code: it routes on the state, caps the steps, and composes the one reply."""

from typing import Literal

from langgraph.runtime import Runtime
from langgraph.types import Command as Route

from atiende.agents import handoff
from atiende.agents.turn import Context, Turn, TurnState
from atiende.domain.commands import Reading
from atiende.domain.effects import HandOff
from atiende.domain.messages import Reply
from atiende.domain.turn import Outcome

MOST_STEPS = 8
MOST_FAILURES = 3


async def supervisor(
    state: TurnState, runtime: Runtime[Context]
) -> Route[Literal["interpreter", "executor", "__end__"]]:
    turn = Turn(runtime.context, state["situation"], state["draft"])
    if turn.draft.todo is None:
        return Route(goto="interpreter")
    if turn.draft.todo and turn.draft.steps < MOST_STEPS:
        return Route(goto="executor")
    _count_failures(turn)
    outcome = conclude(turn, state.get("reading", state["local"]))
    return Route(goto="__end__", update={"outcome": outcome})


def _count_failures(turn: Turn) -> None:
    draft = turn.draft
    turn.dialogue.failures = turn.dialogue.failures + 1 if draft.failed else 0
    if any(isinstance(effect, HandOff) for effect in draft.effects):
        return
    if draft.todo or turn.dialogue.failures >= MOST_FAILURES:
        if not draft.effects:  # otherwise the lines announce them
            draft.lines.clear()
        handoff.hand_off(turn, "misunderstood")


def conclude(turn: Turn, reading: Reading) -> Outcome:
    draft, speaker = turn.draft, turn.speaker
    question = turn.dialogue.question if draft.asks else None
    text = "\n\n".join([*draft.lines, question.text] if question else draft.lines)
    options = question.options if question else ()
    return Outcome(
        dialogue=turn.dialogue,
        reading=reading,
        reply=Reply(text, options, speaker.say("button.menu"), speaker.language) if text else None,
        question=question.number if question else None,
        effects=tuple(draft.effects),
        model_calls=draft.model_calls,
        urgent=draft.urgent,
    )
