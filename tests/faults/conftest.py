import pytest

from tests.support import postgres, redis


@pytest.fixture
def servers_installed():
    """A run starts servers of its own, since it restarts them."""
    if not (postgres.programs() and redis.program()):
        pytest.skip("PostgreSQL's and Redis's servers are not both installed")
