"""Runs an added agent, once its parameters have been gathered over as many turns as it takes."""

from pydantic import ValidationError

from atiende.agents.added.agent import Agent, in_language, options_of, question_for
from atiende.agents.added.visit import Visit
from atiende.agents.turn import Turn
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice, Form


async def run_agent(agent: Agent, turn: Turn, command: Command) -> None:
    form = turn.dialogue.form
    earlier = form.values if form and form.intent == agent.intent else {}
    values = earlier | command.parameters
    try:
        parameters = agent.parameters.model_validate(values)
    except ValidationError as error:
        wrong = {str(mistake["loc"][0]) for mistake in error.errors() if mistake["loc"]}
        await _ask_for(agent, turn, {k: v for k, v in values.items() if wrong and k not in wrong})
        return
    if form:
        turn.end_task()
    await agent.run(Visit(turn, agent), parameters)
    if turn.dialogue.task:  # it was an aside in a booking
        turn.ask_again()


async def _ask_for(agent: Agent, turn: Turn, values: dict[str, str]) -> None:
    """Ask for the first that is missing. An optional one that was not valid is left out."""
    fields, form = agent.parameters.model_fields, turn.dialogue.form
    name = next((n for n, field in fields.items() if field.is_required() and n not in values), None)
    if name is None:
        await agent.run(Visit(turn, agent), agent.parameters.model_validate(values))
        return
    if form and (form.intent, form.asking) == (agent.intent, name):
        turn.say("not_understood")
        turn.draft.failed = True
    choices = [
        Choice(title=option, command=Command(intent=agent.intent, parameters={name: option}))
        for option in options_of(fields[name])[:10]
    ]
    turn.dialogue.task = None
    turn.ask(
        "detail", in_language(question_for(fields[name]) or name, turn.speaker.language), choices
    )
    turn.dialogue.form = Form(intent=agent.intent, values=values, asking=name)
