import aiohttp
import pytest

from tests.channels.wiring import LUCIA_PHONE, channel_for, webhook_for
from tests.fakes import FakeMeta, FakeTwilio


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture(params=["meta", "twilio"])
def fake(request):
    """A test module or a test narrows this by parametrizing it indirectly."""
    name = request.param
    with FakeTwilio() if name == "twilio" else FakeMeta(relay=name == "relay") as fake:
        fake.open_window(LUCIA_PHONE)
        yield fake


@pytest.fixture
def channel(fake, http):
    return channel_for(fake, http)


@pytest.fixture
def receive(fake):
    """From a signed request to the events that the adapter reads in it."""
    return webhook_for(fake)
