"""Whatever goes wrong in a calendar adapter, which may be a user's own, becomes `TryLater`."""

import asyncio
from collections.abc import Awaitable
from typing import TypeVar

import structlog

from atiende.domain.calendar import EventChanged
from atiende.domain.errands import GiveUp, TryLater

log = structlog.get_logger()
T = TypeVar("T")

_DEADLINE_SECONDS = 15


async def guarded(call: Awaitable[T]) -> T:
    try:
        async with asyncio.timeout(_DEADLINE_SECONDS):
            return await call
    except (TryLater, EventChanged):
        raise
    except GiveUp as error:
        raise TryLater(str(error), needs_owner=True) from None
    except TimeoutError:
        raise TryLater("The calendar did not answer in time.") from None
    except Exception as error:
        log.exception("calendar_failed")
        raise TryLater(f"The calendar's adapter raised {type(error).__name__}.") from None
