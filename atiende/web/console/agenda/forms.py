"""What the agenda's pages share: the values that they take, and how they explain a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from typing import Annotated

from pydantic import BeforeValidator, Field

from atiende.business.phones import BadPhone
from atiende.runtime.staff import NotAllowed, UnknownName
from atiende.web.console.visitor import Mistake, Visitor
from atiende.web.schemas import Day

_BLANK_IS_NONE = BeforeValidator(lambda given: given or None)
MaybeDay = Annotated[Day | None, _BLANK_IS_NONE]
MaybeTime = Annotated[time | None, _BLANK_IS_NONE]
Words = Annotated[str, Field(max_length=200, pattern=r"^[^\x00]*$")]


def today(visitor: Visitor) -> date:
    return day_of(visitor, visitor.store.clock())


def day_of(visitor: Visitor, instant: datetime) -> date:
    zone = visitor.business.zone
    return (instant.astimezone(zone) if instant.tzinfo else instant).date()


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except NotAllowed as refusal:
        raise Mistake(f"agenda.refused_{refusal.reason}", 409) from None
    except UnknownName:
        raise Mistake("error.not_found", 404) from None
    except BadPhone:
        raise Mistake("agenda.bad_phone") from None
