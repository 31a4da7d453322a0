"""What the agents need from a language model."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar

from atiende.domain.errors import AtiendeError

if TYPE_CHECKING:
    from langchain_core.messages import AIMessage, MessageLikeRepresentation

T = TypeVar("T")
Outage = Literal["timeout", "no_credit", "credentials", "unavailable", "nonsense", "limit"]


class ModelFailed(AtiendeError):
    def __init__(self, outage: Outage, detail: str, *, called: bool = True) -> None:
        super().__init__(detail)
        self.outage = outage
        self.called = called  # False when no request was made


class Model(Protocol):
    async def ask(
        self,
        messages: Sequence["MessageLikeRepresentation"],
        parse: Callable[["AIMessage"], T],
        **options: Any,
    ) -> T:
        """One call, within its deadline. Raises `ModelFailed`, also if `parse` refuses it."""
