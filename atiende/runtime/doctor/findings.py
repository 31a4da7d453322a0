"""What a check finds."""

from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    state: Literal["ok", "warn", "FAIL", "off"]
    detail: str  # with the mend, unless all is well


# A subject, and its check. An `AtiendeError` that it raises is a failure.
Check = tuple[str, Callable[[], Awaitable[Finding]]]


def known(subject: str, finding: Finding) -> Check:
    async def check() -> Finding:
        return finding

    return subject, check


def off(subject: str, switch: str) -> Check:
    return known(subject, Finding("off", f"No {switch}."))
