"""The interpreter's strict schema: every field is required, and an optional one is nullable."""

from collections.abc import Iterable, Mapping
from typing import Any

from atiende.agents.added.agent import Agent, options_of
from atiende.business.model import Business
from atiende.domain.commands import INTENTS

Schema = dict[str, Any]

_TEXT = {"type": ["string", "null"]}
_NUMBER = {"type": ["integer", "null"]}
_FLAG = {"type": "boolean"}
_PHRASES = {"type": "array", "items": {"type": "string"}}
_SCHEDULING = ("book", "availability", "reschedule", "cancel", "status", "waitlist", "inform")


def response_format(business: Business, agents: Mapping[str, Agent]) -> Schema:
    """Each kind of request has only its own fields, since the customer waits for every token."""
    scheduling = _request(
        _SCHEDULING,
        service=_one_of(business.services),
        resource=_one_of(r.id for r in business.resources.values() if r.name),
        any_resource=_FLAG,
        seats=_NUMBER,
        when=_PHRASES,
        avoid=_PHRASES,
        which=_TEXT,
        every=_FLAG,
        guest=_TEXT,
    )
    kinds = [
        scheduling,
        _request(["choose"], choice={"type": "integer"}),
        _request(["question"], text=_TEXT, answer=_TEXT, search=_FLAG, interest=_TEXT),
        _request(["lead"], text=_TEXT, interest=_TEXT, name=_TEXT, email=_TEXT),
        _request(
            name for name in INTENTS if name not in (*_SCHEDULING, "choose", "question", "lead")
        ),
        *(_request([agent.intent], parameters=_parameters(agent)) for agent in agents.values()),
    ]
    schema = _object(
        language=_one_of(["es", "pt", "en"]),
        requests={"type": "array", "items": {"anyOf": kinds}, "minItems": 1, "maxItems": 4},
    )
    return {
        "type": "json_schema",
        "json_schema": {"name": "reading", "strict": True, "schema": schema},
    }


def _parameters(agent: Agent) -> Schema:
    """All as text, which the agent's own model then validates."""
    return _object(
        **{
            name: (_one_of(options) if (options := options_of(field)) else _TEXT)
            | {"description": field.description or name}
            for name, field in agent.parameters.model_fields.items()
        }
    )


def _request(intents: Iterable[str], **fields: Schema) -> Schema:
    return _object(intent={"type": "string", "enum": list(intents)}, **fields)


def _object(**properties: Schema) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _one_of(values: Iterable[str]) -> Schema:
    listed, nothing = list(values), {"type": "null"}
    return {"anyOf": [{"type": "string", "enum": listed}, nothing]} if listed else nothing
