from contextlib import ExitStack

import pytest

from tests.fakes import FakeMeta
from tests.hosting.support import AGENCY, Client, definition


@pytest.fixture
async def agency(open_front):
    return await open_front(None, **AGENCY)


@pytest.fixture
def new_client():
    """A business with a provider of its own, not yet added."""
    with ExitStack() as fakes:
        made = []

        def make(front, name, provider=FakeMeta):
            made.append(fake := fakes.enter_context(provider()))
            fake.phone_number_id = f"8000000000001{len(made):02}"
            fake.app_secret, fake.access_token = f"secret-of-{name}", f"token-of-{name}"
            fake.clock, fake.webhook_url = front.clock, f"{front.url}/b/{name}"
            return Client(name, fake, front)

        yield make


@pytest.fixture
def enrol(new_client):
    async def add(front, name, provider=FakeMeta, **settings):
        client = new_client(front, name, provider)
        body = {
            "id": name,
            "files": {"business.yaml": definition(name)},
            "settings": client.fake.env | {"API_TOKEN": f"api-of-{name}", **settings},
        }
        response = await front.http.post("/api/businesses", json=body, headers=client.admin)
        assert response.status_code == 201, response.text
        return client

    return add
