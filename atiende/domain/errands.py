"""Work outside the database that follows a commit: a CRM write, an alert, an agent's action."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from atiende.domain.errors import AtiendeError


@dataclass(frozen=True, slots=True)
class Errand:
    key: str  # the same on every attempt, so that a handler can tell that it has already run
    payload: dict[str, Any]
    attempt: int  # above 1, an earlier attempt may have worked


ErrandHandler = Callable[[Errand], Awaitable[None]]


class TryLater(AtiendeError):
    """Its message is shown to the owner, so it holds no customer's text and no secret."""

    def __init__(self, detail: str, seconds: float = 0, *, needs_owner: bool = False) -> None:
        super().__init__(detail)
        self.seconds = seconds
        self.needs_owner = needs_owner  # such as a dead credential


class GiveUp(AtiendeError):
    """No later attempt can work. The owner is shown its message."""
