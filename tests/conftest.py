import os
from contextlib import AsyncExitStack, ExitStack

import pytest
import structlog
from hypothesis import settings

from atiende.settings import Settings
from tests.fakes import FakeMeta, FakeModel
from tests.support import postgres, redis
from tests.support.front import Front
from tests.support.talk import open_talk

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    """A developer's own keys must never reach a test."""
    for name in list(os.environ):
        if name.lower() in Settings.model_fields or name.startswith(("OPENAI_", "LANGSMITH_")):
            monkeypatch.delenv(name)
    # The default renderer spends seconds on a traceback's locals.
    structlog.configure(
        processors=[structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    )
    yield
    structlog.reset_defaults()


@pytest.fixture(scope="session")
def postgres_server():
    if postgres.programs() is None:
        pytest.skip("PostgreSQL's server is not installed")
    with postgres.running() as server:
        yield server


@pytest.fixture(scope="session")
def redis_server():
    if redis.program() is None:
        pytest.skip("Redis's server is not installed")
    with redis.running() as server:
        yield server


@pytest.fixture
def redis_url(redis_server):
    redis_server.empty()
    return redis_server.url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/desk.db"
    return request.getfixturevalue("postgres_server").new_database()


@pytest.fixture
def model():
    with FakeModel() as fake:
        yield fake
    assert fake.rejected == []


@pytest.fixture
def servers(request, database_url):
    """The settings of an installation: SQLite alone, or PostgreSQL with Redis."""
    if database_url.startswith("sqlite"):
        return {"DATABASE_URL": database_url}
    return {"DATABASE_URL": database_url, "REDIS_URL": request.getfixturevalue("redis_url")}


@pytest.fixture
async def open_front(servers):
    """Starts servers on one database and one fake provider: a second call is a second worker."""
    fronts = []
    with ExitStack() as fakes:

        async def start(business="studio", provider=FakeMeta, **env):
            fake = fronts[0].fake if fronts else fakes.enter_context(provider())
            front = Front(business, fake, servers | env, *fronts[:1])
            fronts.append(front)
            await front.start()
            return front

        yield start
        for front in fronts:
            await front.stop()


@pytest.fixture
async def front(open_front):
    return await open_front()


@pytest.fixture
async def talk():
    async with AsyncExitStack() as stack:
        yield lambda *args, **kwargs: stack.enter_async_context(open_talk(*args, **kwargs))
