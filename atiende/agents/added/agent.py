"""All that an added agent declares."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from inspect import isawaitable, iscoroutinefunction
from typing import TYPE_CHECKING, Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from atiende.domain.commands import INTENTS
from atiende.domain.errands import ErrandHandler
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Language

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

    from atiende.agents.added.visit import Visit

Words = str | Mapping[str, str]  # one text, or one for each language

_NODES = {"screen", "supervisor", "interpreter", "executor", "guard", "listen", "speak"}


class BadAgent(AtiendeError):
    pass


def in_language(words: Words, language: Language) -> str:
    return words if isinstance(words, str) else words.get(language) or next(iter(words.values()))


async def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """A user's function. A plain one runs in a thread, so that it holds up no other customer."""
    if iscoroutinefunction(function):
        return await function(*arguments)
    result = await asyncio.to_thread(function, *arguments)
    return await result if isawaitable(result) else result


class Ask:
    """The question that gets a missing parameter: `Annotated[str, Ask(es="…", en="…")]`."""

    def __init__(self, text: str = "", /, **by_language: str) -> None:
        self.words: Words = by_language or text


class NoParameters(BaseModel):
    pass


@dataclass(frozen=True, kw_only=True)
class Agent:
    intent: str
    description: str  # completes "the customer…", for the model
    run: Callable[["Visit", Any], Awaitable[None] | None]  # its node, given the parameters
    examples: Sequence[str] = ()  # short phrases, by which it is recognised with no model
    parameters: type[BaseModel] = NoParameters
    tools: Sequence["BaseTool | Callable[..., Any]"] = ()  # for `Visit.answer`
    effect: ErrandHandler | None = None  # run after the commit, for `Visit.do` and `Visit.confirm`

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z][a-z0-9_]{0,39}", self.intent):
            raise BadAgent(
                f'The intent "{self.intent}" must be a lower-case word, such as "return".'
            )
        if self.intent in INTENTS or self.intent in _NODES:
            raise BadAgent(f'The intent "{self.intent}" is built in. Choose another name.')
        if isinstance(self.examples, str):
            raise BadAgent(f'The examples of "{self.intent}" must be a list of phrases.')
        if self.effect and not iscoroutinefunction(self.effect):
            object.__setattr__(self, "effect", partial(call, self.effect))
        for name, field in self.parameters.model_fields.items():
            if field.is_required() and question_for(field) is None:
                raise BadAgent(
                    f'The parameter "{name}" of "{self.intent}" needs a default, or a question: '
                    f'{name}: Annotated[…, Ask("…")].'
                )


def question_for(field: FieldInfo) -> Words | None:
    return next((mark.words for mark in field.metadata if isinstance(mark, Ask)), None)


def options_of(field: FieldInfo) -> list[str]:
    """The values of a `Literal`, which become buttons."""
    kinds = (field.annotation, *get_args(field.annotation))
    return [str(value) for kind in kinds if get_origin(kind) is Literal for value in get_args(kind)]


def is_free_text(field: FieldInfo) -> bool:
    return str in (field.annotation, *get_args(field.annotation)) or field.annotation is Any
