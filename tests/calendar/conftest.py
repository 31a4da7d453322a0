import pytest

from atiende.runtime.hosting import rounds
from tests.calendar.support import LAURA, MATEO, studio
from tests.fakes import FakeGoogle
from tests.support.front import eventually


@pytest.fixture
def google(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with FakeGoogle() as fake:
        fake.calendar(LAURA), fake.calendar(MATEO)
        yield fake
    assert fake.rejected == []


@pytest.fixture
def laura(google):
    return google.calendar(LAURA)


@pytest.fixture
def mateo(google):
    return google.calendar(MATEO)


@pytest.fixture
def open_studio(google, open_front, tmp_path, monkeypatch):
    """After the poll at the start, a test says when the next one comes."""
    monkeypatch.setitem(rounds._LOOKS, "calendar", (3600, *rounds._LOOKS["calendar"][1:]))

    async def start(**changes):
        front = await open_front(studio(tmp_path / "studio", **changes), **google.env)
        front.fake.approve_templates()

        async def polled():
            rows = await front.rows("calendars")
            return all(r.poll_at > front.clock() and (r.read_at or r.error) for r in rows)

        await eventually(polled)
        return front

    return start


@pytest.fixture
async def front(open_studio):
    return await open_studio()
