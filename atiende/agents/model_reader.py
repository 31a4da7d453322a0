"""The model's reading of a burst: one call, checked here before anything trusts it."""

from pydantic import BaseModel, Field

from atiende.agents import prompt
from atiende.agents.added.agent import is_free_text
from atiende.agents.answering import typed_texts
from atiende.agents.schema import response_format
from atiende.agents.turn import Turn
from atiende.domain.commands import INTENTS, Command, Reading, When
from atiende.domain.messages import Language
from atiende.language.tokens import fold

_REQUESTS = ("book", "availability", "inform", "reschedule", "cancel", "more", "status")
_FINER_POINTS = (
    "candidates",
    "new_service",
    "not_with",
    "someone_else",
    "fewer",
    "shift",
    "bad_day",
    "relation",
    "waitlist",
    "attending",
)


class _Request(BaseModel):
    intent: str
    service: str | None = None
    resource: str | None = None
    any_resource: bool = False
    seats: int | None = None
    when: list[str] = Field([], max_length=8)
    avoid: list[str] = Field([], max_length=8)
    which: str | None = None
    every: bool = False
    choice: int | None = None
    guest: str | None = None
    text: str | None = None
    answer: str | None = None
    search: bool = False
    interest: str | None = None
    name: str | None = None
    email: str | None = None
    parameters: dict[str, str | int | float | bool | None] = {}


class _Answer(BaseModel):
    language: Language | None = None
    requests: list[_Request] = Field(min_length=1, max_length=4)


async def read_with_model(turn: Turn, local: Reading) -> Reading | None:
    """None when the model is slow, down or talks nonsense; the local reading then stands."""
    answer = await turn.ask_model(
        await prompt.interpreting(turn, typed_texts(turn)),
        lambda reply: _Answer.model_validate_json(reply.text),
        response_format=response_format(turn.business, turn.context.agents),
    )
    if answer is None:
        return None
    commands = tuple(_command(turn, request) for request in answer.requests)
    commands = _with_local_details(commands, local)
    language = local.language or answer.language
    return local.model_copy(update={"commands": commands, "language": language, "by_model": True})


def _with_local_details(commands: tuple[Command, ...], local: Reading) -> tuple[Command, ...]:
    """The schema stays small, so the finer points of a single request are the local reader's."""
    theirs, ours = ([c for c in cs if c.intent in _REQUESTS] for cs in (commands, local.commands))
    if len(theirs) != 1 or len(ours) != 1:
        return commands
    request, found = theirs[0], ours[0]
    details = {name: getattr(found, name) for name in _FINER_POINTS}
    if found.new_service:
        details["service"] = found.service
    if found.not_with == request.resource:
        details["resource"] = None
    if found.shift:
        details["when"] = found.when
    if request.service:
        details["candidates"] = ()
    return tuple(c.model_copy(update=details) if c is request else c for c in commands)


def _command(turn: Turn, request: _Request) -> Command:
    business, known = turn.business, INTENTS.keys() | turn.context.agents.keys()
    which = _resolve(turn, [request.which] if request.which else [])
    return Command(
        intent=request.intent if request.intent in known else "other",
        service=request.service if request.service in business.services else None,
        resource=request.resource if request.resource in business.resources else None,
        any_resource=request.any_resource,
        seats=request.seats if request.seats and request.seats > 0 else None,
        when=_resolve(turn, request.when),
        avoid=_resolve(turn, request.avoid),
        which=which[0] if which else None,
        every=request.every,
        choice=request.choice,
        guest=_as_written(turn, request.guest),
        text=_as_written(turn, request.text, 1000) or "",
        answer=request.answer,
        search=request.search,
        interest=request.interest and " ".join(request.interest.split())[:200],
        name=_as_written(turn, request.name),
        email=_as_written(turn, request.email, 200),
        parameters=_parameters(turn, request),
    )


def _parameters(turn: Turn, request: _Request) -> dict[str, str]:
    """An agent may repeat a free text, so that too must be the customer's own words."""
    agent = turn.context.agents.get(request.intent)
    kept = {}
    for name, field in agent.parameters.model_fields.items() if agent else ():
        given = request.parameters.get(name)
        value = None if given is None else str(given)
        if value and (not is_free_text(field) or _as_written(turn, value)):
            kept[name] = value
    return kept


def _as_written(turn: Turn, words: str | None, longest: int = 60) -> str | None:
    """What is stored or repeated as the customer's must be the customer's own words."""
    return words[:longest] if words and fold(words) in fold(turn.text) else None


def _resolve(turn: Turn, phrases: list[str]) -> tuple[When, ...]:
    """Code works out the dates. A day that the model made up gives way to the one written."""
    reader, cue = turn.context.reader, turn.cue
    resolved: list[When] = []
    for phrase in phrases:
        quoted = fold(phrase) in fold(turn.text)
        written = [] if quoted else [w for w in reader.read_when(turn.text, cue) if w.day]
        for when in reader.read_when(phrase, cue):
            if when.day and len(written) == 1 and written[0].last_day == when.last_day:
                day = written[0].model_dump(include={"day", "last_day", "rival_day"})
                when = when.model_copy(update=day)
            resolved.append(when)
    return tuple(resolved)
