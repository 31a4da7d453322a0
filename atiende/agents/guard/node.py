"""The node that every model-written sentence passes: one repair, and then a person."""

import structlog

from atiende.agents import handoff, prompt
from atiende.agents.guard.check import Grounds, Violation, check
from atiende.agents.turn import Turn, Unchecked
from atiende.domain.effects import SaveLead, Unanswered

log = structlog.get_logger()


async def guard(turn: Turn) -> None:
    draft = turn.draft
    checked: list[str | Unchecked] = []
    for line in draft.lines:
        text = await _vetted(turn, line) if isinstance(line, Unchecked) else line
        if text is None:
            # What code has done is committed with this reply, so its announcement stays.
            done = any(not isinstance(e, SaveLead | Unanswered) for e in draft.effects)
            draft.lines = [line for line in draft.lines if isinstance(line, str) and done]
            if not (turn.handed_off or draft.urgent):
                handoff.hand_off(turn, "guard")
            return
        if text not in checked:
            checked.append(text)
    draft.lines = checked


async def _vetted(turn: Turn, line: Unchecked) -> str | None:
    violation = _check(turn, line, line.text)
    if violation is None:
        return line.text.strip()
    repaired = await turn.ask_model(
        [
            *await prompt.answering(turn, line.question, line.sources, line.instructions),
            ("assistant", line.text or "(empty)"),
            ("user", prompt.REPAIR.format(detail=violation.detail)),
        ],
        lambda reply: reply.text.strip(),
    )
    if repaired is None or prompt.NO_ANSWER in repaired or _check(turn, line, repaired):
        return None
    return repaired


def _check(turn: Turn, line: Unchecked, text: str) -> Violation | None:
    customer = turn.situation.customer
    grounds = Grounds(
        turn.business,
        line.sources,
        line.question,
        instructions="\n".join(
            [prompt.RULES, prompt.ANSWERER, prompt.ANSWERING, line.instructions]
        ),
        customer=[detail for detail in (customer.name, customer.phone) if detail],
    )
    violation = check(text, grounds)
    turn.draft.verdicts.append(violation.rule if violation else "passed")
    if violation:
        log.warning("guard_blocked", rule=violation.rule)
    return violation
