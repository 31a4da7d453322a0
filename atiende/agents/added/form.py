"""Runs an added agent, once its parameters have been gathered over as many turns as it takes."""

from pydantic import ValidationError

from atiende.agents.added.agent import Agent, in_language, options_of, question_for
from atiende.agents.added.visit import Visit
from atiende.agents.turn import Turn
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice, Form


async def run_agent(agent: Agent, turn: Turn, command: Command) -> None:
    dialogue = turn.dialogue
    if dialogue.task and turn.open_question:  # one thing at a time
        if command not in dialogue.queued:
            dialogue.queued = (*dialogue.queued, command)[:3]
        turn.say("one_thing_first")
        turn.ask_again()
        return
    form = dialogue.form if dialogue.form and dialogue.form.intent == agent.intent else None
    values = _valid(agent, (form.values if form else {}) | command.parameters)
    fields = agent.parameters.model_fields
    missing = next(
        (name for name, f in fields.items() if f.is_required() and name not in values), None
    )
    if missing:
        _ask_for(agent, turn, values, missing, again=form is not None and form.asking == missing)
        return
    turn.end_task()
    await agent.run(Visit(turn, agent), agent.parameters.model_validate(values))


def _valid(agent: Agent, values: dict[str, str]) -> dict[str, str]:
    try:
        agent.parameters.model_validate(values)
    except ValidationError as error:
        places = [mistake["loc"] for mistake in error.errors()]
        if not all(places):  # they are wrong together, so start again
            if not any(field.is_required() for field in agent.parameters.model_fields.values()):
                raise  # there is nothing to ask for, and the defaults are not what was said
            return {}
        return {name: value for name, value in values.items() if name not in {p[0] for p in places}}
    return values


def _ask_for(agent: Agent, turn: Turn, values: dict[str, str], name: str, *, again: bool) -> None:
    field = agent.parameters.model_fields[name]
    if again:
        turn.say("not_understood")
        turn.draft.failed = True
    choices = [
        Choice(title=option, command=Command(intent=agent.intent, parameters={name: option}))
        for option in options_of(field)[:10]
    ]
    turn.dialogue.task = None
    turn.ask("detail", in_language(question_for(field) or name, turn.speaker.language), choices)
    turn.dialogue.form = Form(intent=agent.intent, values=values, asking=name)
