"""The supervisor is code: it routes on the state, caps the steps, and composes the one reply."""

from atiende.agents import handoff
from atiende.agents.turn import Turn, Unchecked
from atiende.domain.commands import STALE
from atiende.domain.dialogue import Question
from atiende.domain.effects import SaveLead
from atiende.domain.messages import Reply
from atiende.domain.turn import Outcome

MOST_STEPS = 8
MOST_FAILURES = 3


def next_node(turn: Turn) -> str | None:
    """None when the turn can be concluded."""
    draft = turn.draft
    if draft.todo is None:
        return "interpreter"
    if draft.todo and draft.steps < MOST_STEPS:
        intent = draft.todo[0].intent
        return intent if intent in turn.context.agents else "executor"
    return "guard" if any(isinstance(line, Unchecked) for line in draft.lines) else None


def conclude(turn: Turn) -> Outcome:
    _note_interest(turn)
    _count_failures(turn)
    draft, speaker = turn.draft, turn.speaker
    if (
        not (draft.lines or draft.asks)
        and draft.route[-1:]
        and draft.route[-1] in turn.context.agents
    ):
        turn.say("acknowledged")  # an added agent said nothing
    question = turn.dialogue.question if draft.asks else None
    lines = [line for line in draft.lines if isinstance(line, str)]
    text = "\n\n".join([*lines, _wording(turn, question)] if question else lines)
    options = question.options if question else ()
    return Outcome(
        dialogue=turn.dialogue,
        reading=draft.reading or draft.local,
        reply=Reply(text, options, speaker.say("button.menu"), speaker.language, draft.template)
        if text
        else None,
        question=question.number if question else None,
        effects=tuple(draft.effects),
        model_calls=draft.model_calls,
        urgent=draft.urgent,
        route=tuple(draft.route),
        verdicts=tuple(draft.verdicts),
        handled=tuple(draft.handled),
    )


def _wording(turn: Turn, question: Question) -> str:
    """After an aside its options come again, and the full text is still on the screen."""
    draft = turn.draft
    is_lost = draft.failed or STALE in draft.handled
    is_aside = draft.lines and not (draft.asked_anew or is_lost or turn.situation.nudge)
    return (is_aside and question.brief) or question.text


def _note_interest(turn: Turn) -> None:
    """Whoever starts on a booking is a lead, whether or not they finish it."""
    before, task = turn.situation.dialogue.task, turn.dialogue.task
    if (
        task
        and task.intent == "book"
        and task.service != (before and before.service)
        and task.service
    ):
        turn.do(SaveLead(interest=turn.speaker.service(task.service)))


def _count_failures(turn: Turn) -> None:
    draft = turn.draft
    turn.dialogue.failures = turn.dialogue.failures + 1 if draft.failed else 0
    if not turn.handed_off and (draft.todo or turn.dialogue.failures >= MOST_FAILURES):
        if not turn.writes:  # otherwise the lines announce it
            draft.lines.clear()
        handoff.hand_off(turn, "misunderstood")
