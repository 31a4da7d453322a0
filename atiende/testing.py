"""For your own tests: a chat model that says what a test tells it to."""

import json
from typing import Any
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import ConfigDict, Field

from atiende.agents.model_reader import _Request


def reading(intent: str, **fields: Any) -> AIMessage:
    """The interpreter's answer: `reading("book", service="salsa", when=["el jueves"])`."""
    if unknown := fields.keys() - _Request.model_fields.keys():
        raise TypeError(
            f"A reading has no field {min(unknown)!r}. It has: {', '.join(_Request.model_fields)}. "
            "An agent's own go in parameters={…}."
        )
    return AIMessage(json.dumps({"requests": [{"intent": intent, **fields}]}))


def tool_call(name: str, /, **arguments: Any) -> AIMessage:
    return AIMessage("", tool_calls=[{"name": name, "args": arguments, "id": uuid4().hex}])


class ScriptedModel(BaseChatModel):
    """Gives its replies in order, raising any that is an exception. After the last, it is down."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    replies: list[str | AIMessage | Exception] = Field(default_factory=list)
    prompts: list[list[BaseMessage]] = Field(default_factory=list)  # what it was asked

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def _generate(self, messages: list[BaseMessage], *args: Any, **options: Any) -> ChatResult:
        self.prompts.append(messages)
        reply = self.replies.pop(0) if self.replies else RuntimeError("The script has ended.")
        if isinstance(reply, Exception):
            raise reply
        message = AIMessage(reply) if isinstance(reply, str) else reply
        return ChatResult(generations=[ChatGeneration(message=message)])
