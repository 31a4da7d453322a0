"""Runs an added agent, once its parameters have been gathered over as many turns as it takes."""

from datetime import date
from decimal import Decimal
from textwrap import shorten

from babel.numbers import format_decimal
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from atiende.agents.added.agent import Agent, call, in_language, options_of, question_for
from atiende.agents.added.values import convert, is_of
from atiende.agents.added.visit import Visit
from atiende.agents.turn import Turn
from atiende.domain.commands import Command
from atiende.domain.dialogue import Choice, Form

COMPLETE = ""  # what a form is asking for while its values wait to be confirmed
_AS_IT_IS = 0  # the choice that changes nothing
_MOST_CHOICES = 10


async def run_agent(agent: Agent, turn: Turn, command: Command) -> None:
    dialogue = turn.dialogue
    if dialogue.task and turn.open_question:  # one thing at a time
        if command not in dialogue.queued:
            dialogue.queued = (*dialogue.queued, command)[:3]
        turn.say("one_thing_first")
        turn.ask_again()
        return
    form = _open_form(agent, turn)
    known, fields = form.values if form else {}, agent.parameters.model_fields
    said = {name: text for name, text in command.parameters.items() if name in fields}
    given = {name: text and convert(turn, name, fields[name], text) for name, text in said.items()}
    # A value that cannot be read still withdraws the one before it.
    values = _valid(agent, turn, {name: v for name, v in (known | given).items() if v})
    if form and form.asking == COMPLETE and values == known and command.choice != _AS_IT_IS:
        _ask_what_changes(agent, turn, values)
        return
    wanted = (n for n, f in fields.items() if f.is_required() or (n in said and question_for(f)))
    if missing := next((name for name in wanted if name not in values), None):
        if form and form.asking == missing and values == known:
            turn.draft.failed = True
            if not turn.draft.lines:
                turn.say("not_understood")
        _ask_for(agent, turn, values, missing)
        return
    turn.end_task()
    await call(agent.run, Visit(turn, agent), agent.parameters.model_validate(values))
    if fields and dialogue.question and dialogue.question.topic == "proposal":
        dialogue.form = Form(intent=agent.intent, values=values, asking=COMPLETE)


def _open_form(agent: Agent, turn: Turn) -> Form | None:
    form = turn.dialogue.form
    if form is None or form.intent != agent.intent:
        return None
    return None if form.asking == COMPLETE and not turn.open_question else form


def _valid(agent: Agent, turn: Turn, values: dict[str, str]) -> dict[str, str]:
    try:
        agent.parameters.model_validate(values)
    except ValidationError as error:
        places = [mistake["loc"] for mistake in error.errors()]
        if not all(places):  # they are wrong together, so start again
            if not any(field.is_required() for field in agent.parameters.model_fields.values()):
                raise  # there is nothing to ask for, and the defaults are not what was said
            return {}
        for mistake in error.errors():
            _say_limit(turn, mistake)
        return {name: value for name, value in values.items() if name not in {p[0] for p in places}}
    return values


def _say_limit(turn: Turn, mistake: ErrorDetails) -> None:
    for kind, limit in mistake.get("ctx", {}).items():
        if kind in ("ge", "gt", "le", "lt", "min_length", "max_length"):
            if isinstance(limit, int | float | Decimal):
                limit = format_decimal(limit, locale=turn.speaker.locale)
            elif isinstance(limit, date):
                limit = turn.speaker.day(limit)
            turn.say(f"form.{kind}", limit=limit)


def _ask_for(agent: Agent, turn: Turn, values: dict[str, str], name: str) -> None:
    field, speaker = agent.parameters.model_fields[name], turn.speaker
    titles = {option: option for option in options_of(field)[:_MOST_CHOICES]}
    if is_of(field, bool):
        titles = {answer: speaker.say(f"form.answer_{answer}") for answer in ("yes", "no")}
    choices = [
        Choice(title=title, command=Command(intent=agent.intent, parameters={name: value}))
        for value, title in titles.items()
    ]
    turn.dialogue.task = None
    turn.ask("detail", in_language(question_for(field) or name, speaker.language), choices)
    turn.dialogue.form = Form(intent=agent.intent, values=values, asking=name)


def _ask_what_changes(agent: Agent, turn: Turn, values: dict[str, str]) -> None:
    """The offer is withdrawn, so that no later yes can take the old values."""
    speaker = turn.speaker
    choices = [
        Choice(
            title=shorten(in_language(words, speaker.language), 24, placeholder="…"),
            description=values.get(name, "")[:72] if is_of(field, str) else "",
            command=Command(intent=agent.intent, parameters={name: ""}),
        )
        for name, field in agent.parameters.model_fields.items()
        if (words := question_for(field))
    ]
    keep = Command(intent=agent.intent, choice=_AS_IT_IS)
    choices[_MOST_CHOICES - 1 :] = [Choice(title=speaker.say("form.nothing"), command=keep)]
    turn.ask("detail", speaker.say("form.what_changes"), choices)
    turn.dialogue.form = Form(intent=agent.intent, values=values, asking=COMPLETE)
