"""What was read from some files, read again when they change."""

import asyncio
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, TypeVar

import structlog

from atiende.business.mistakes import BusinessError

T = TypeVar("T")
log = structlog.get_logger()

CHECK_SECONDS = 1.0


class Watched(Generic[T]):
    def __init__(self, files: Callable[[], Iterable[Path | None]], load: Callable[[], T]) -> None:
        self._files, self._load = files, load
        try:
            self._seen: object = self._stamps()
            self._value = load()
        except OSError as error:
            raise BusinessError(f"{error.filename}: {error.strerror}.") from error
        self._due = time.monotonic() + CHECK_SECONDS
        self._is_checking = False
        self.problem: str | None = None  # why the value is older than the files

    async def get(self) -> T:
        """One caller waits for a reload; the others meanwhile get the version before it."""
        if time.monotonic() >= self._due and not self._is_checking:
            self._is_checking = True
            # Shielded, or a dropped turn could leave the flag set with no thread to clear it.
            await asyncio.shield(asyncio.get_running_loop().run_in_executor(None, self._refresh))
        return self._value

    def stop(self) -> None:
        """Keep what was read, whatever becomes of the files."""
        self._due = float("inf")

    def _refresh(self) -> None:
        stamps = None
        try:
            if (stamps := self._stamps()) != self._seen:
                self._seen = stamps  # first, so that a bad file is reported once
                self._value = self._load()
                self.problem = None
        except (BusinessError, OSError) as error:
            if isinstance(error, OSError) or stamps is None:  # perhaps locked while being saved
                self._seen = None
            if str(error) != self.problem:
                log.warning("kept the last good version of a business file", problem=str(error))
            self.problem = str(error)
        finally:
            self._due, self._is_checking = time.monotonic() + CHECK_SECONDS, False

    def _stamps(self) -> list[tuple[Path, int, int]]:
        stats = ((path, path.stat()) for path in self._files() if path)
        return [(path, stat.st_mtime_ns, stat.st_size) for path, stat in stats]
