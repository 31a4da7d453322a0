"""Strict stand-ins for Meta, Twilio and the model: real HTTP servers on loopback.

They import nothing from the product, so a mistake there is not repeated here.
"""

from tests.fakes.meta import FakeMeta
from tests.fakes.model import CutOff, FakeModel, ModelError, Refusal, ToolCall
from tests.fakes.provider import FakeProvider, Message, Request
from tests.fakes.twilio import FakeTwilio

__all__ = [
    "CutOff",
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
