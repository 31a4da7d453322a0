"""Strict stand-ins for the outside services: real HTTP servers on loopback.

They import none of the product's rules, so a mistake there is not repeated here.
"""

from tests.fakes.hubspot import FakeHubSpot
from tests.fakes.meta import FakeMeta
from tests.fakes.model import CutOff, FakeModel, ModelError, Refusal, ToolCall
from tests.fakes.provider import FakeProvider, Message, Request
from tests.fakes.twilio import FakeTwilio

__all__ = [
    "CutOff",
    "FakeHubSpot",
    "FakeMeta",
    "FakeModel",
    "FakeProvider",
    "FakeTwilio",
    "Message",
    "ModelError",
    "Refusal",
    "Request",
    "ToolCall",
]
