"""A pytest plugin, loaded once Atiende is installed. It imports the desk only when a test asks."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from atiende import FrontDesk, Option, TurnResult
    from atiende.testing import ScriptedModel


class BlockingDesk:
    """A `FrontDesk` for plain test functions."""

    def __init__(self, desk: "FrontDesk", runner: asyncio.Runner) -> None:
        self._desk, self._run = desk, runner.run

    def say(self, *texts: str, **who: str) -> "TurnResult":
        return self._run(self._desk.say(*texts, **who))

    def tap(self, option: "Option", **who: str) -> "TurnResult":
        return self._run(self._desk.tap(option, **who))

    def set_clock(self, now: datetime | str) -> list[tuple[str, str]]:
        return self._run(self._desk.set_clock(now))


@pytest.fixture
def scripted_model() -> "ScriptedModel":
    from atiende.testing import ScriptedModel

    return ScriptedModel()


@pytest.fixture
def front_desk() -> Iterator[Callable[..., BlockingDesk]]:
    """Opens desks as `open_desk` does, on a stopped clock, and ignoring the environment's keys."""
    from atiende import Settings, open_desk

    stack = AsyncExitStack()
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:

        def open_one(
            business: str | Path, now: str = "2027-03-01T10:00", **more: Any
        ) -> BlockingDesk:
            opening = open_desk(business, **{"settings": Settings(), **more})
            desk = BlockingDesk(runner.run(stack.enter_async_context(opening)), runner)
            desk.set_clock(now)
            return desk

        yield open_one
        runner.run(stack.aclose())
