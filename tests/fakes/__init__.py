"""Strict stand-ins for the outside services: real HTTP servers on loopback.

They import none of the product's rules, so a mistake there is not repeated here.
"""

from tests.fakes.google import FakeGoogle
from tests.fakes.hubspot import FakeHubSpot
from tests.fakes.meta import FakeMeta
from tests.fakes.model import CutOff, FakeModel, ModelError, Refusal, ToolCall
from tests.fakes.owner import FakeAlertWebhook, FakeTelegram
from tests.fakes.provider import FakeProvider, Message, Request
from tests.fakes.twilio import FakeTwilio

__all__ = [
    "CutOff",
    "FakeAlertWebhook",
    "FakeGoogle",
    "FakeHubSpot",
    "FakeMeta",
    "FakeModel",
    "FakeProvider",
    "FakeTelegram",
    "FakeTwilio",
    "Message",
    "ModelError",
    "Refusal",
    "Request",
    "ToolCall",
]
