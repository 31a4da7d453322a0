"""What the processes of an installation share besides the database. Here, there is only one."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import AbstractAsyncContextManager, nullcontext
from time import monotonic


class Pace:
    """Spaces out one business's sends."""

    def __init__(self, per_second: float) -> None:
        self.gap = 1 / per_second
        self._free_at = 0.0

    async def wait(self, conversation: int) -> bool:
        """Until its turn. False if another process was already waiting on its behalf."""
        now = monotonic()
        slot = max(self._free_at, now)
        self._free_at = slot + self.gap
        if slot > now:
            await asyncio.sleep(slot - now)
        return True

    async def rest(self, seconds: float) -> None:
        self._free_at = max(self._free_at, monotonic() + seconds)


class Peers:
    def __init__(self) -> None:
        self.dock = asyncio.Lock()  # a process tries one turn at a time that may have killed others

    def pace(self, business: str, per_second: float) -> Pace:
        return Pace(per_second)

    def model_slot(
        self, business: str, most: int, seconds: float
    ) -> Callable[[], AbstractAsyncContextManager[None]]:
        """Each call to the model holds one, for `seconds` at the longest."""
        return nullcontext

    def hand_over(self, business: str, conversation: int) -> bool:
        """Offer a turn to whichever worker is free. False if it is for this process to run."""
        return False

    async def announce(self, changed: Collection[str]) -> None:
        """Tell the pages that are open on other processes."""
