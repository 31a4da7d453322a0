"""The parameters that each OpenAI-compatible server reads. Another's are ignored or refused."""

import re
from typing import Any
from urllib.parse import urlsplit

from atiende.settings import Settings

_ANSWER_TOKENS = 700
_REASONING_TOKENS = 4000  # hidden, and taken from the same cap
_REASONS = re.compile(r"gpt-[56]")
_ALWAYS_REASONS = re.compile(r"gpt-6\.\d+-sol|gpt-.*-astra")


def chat_parameters(settings: Settings) -> dict[str, Any]:
    """As `ChatOpenAI` takes them."""
    host = urlsplit(settings.openai_base_url).hostname or ""
    effort = settings.model_reasoning_effort or least_effort(settings.model_name)
    cap = _ANSWER_TOKENS + (0 if effort in (None, "none") else _REASONING_TOKENS)
    parameters: dict[str, Any] = {"reasoning_effort": effort}
    if host == "api.openai.com":
        return parameters | {"max_completion_tokens": cap, "store": False}
    # On Azure a model goes by its deployment's name, which may be anything.
    if host.endswith(".azure.com") or _REASONS.match(settings.model_name):
        return parameters | {"max_completion_tokens": cap}
    # Ollama reads only `max_tokens`, which LangChain would rename if given as an argument.
    body: dict[str, Any] = {"max_tokens": cap}
    if host == "openrouter.ai":  # or it may choose a provider that ignores the schema
        body["provider"] = {"require_parameters": True}
    return parameters | {"extra_body": body}


def tool_parameters(settings: Settings) -> dict[str, Any]:
    """OpenAI's models take tools only while they do not reason."""
    return {"reasoning_effort": "none"} if least_effort(settings.model_name) == "none" else {}


def least_effort(model: str) -> str | None:
    """None for a model that is not known to take the parameter."""
    name = model.rpartition("/")[2]  # a gateway puts the vendor first
    if _ALWAYS_REASONS.match(name):
        return "low"
    return "none" if _REASONS.match(name) else None
