"""The two ends that let the graph speak LangGraph's own `messages`, inside another or in Studio."""

from datetime import UTC, datetime
from itertools import takewhile
from typing import Annotated, Any, NotRequired

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from langgraph.graph import add_messages
from pydantic import TypeAdapter
from typing_extensions import TypedDict  # pydantic cannot describe 3.11's own

from atiende.domain.dialogue import Dialogue
from atiende.domain.effects import HandOff
from atiende.domain.messages import Address, Incoming
from atiende.domain.turn import Customer, Outcome, Situation

_CUSTOMER = TypeAdapter(Customer)


class ChatState(TypedDict):
    """Only plain JSON and messages, so that any checkpointer can keep it."""

    messages: Annotated[list[AnyMessage], add_messages]
    dialogue: NotRequired[dict[str, Any]]  # pass back what the last turn returned
    customer: NotRequired[dict[str, Any]]  # the fields of `Customer`
    handoff: NotRequired[bool]  # once true, the desk keeps quiet until you set it back
    now: NotRequired[str]  # ISO 8601; by default, the present
    effects: NotRequired[list[dict[str, Any]]]  # what the reply announces, for the caller to apply


def listen(state: ChatState) -> Situation:
    latest = takewhile(
        lambda message: isinstance(message, HumanMessage), reversed(state["messages"])
    )
    now = (
        datetime.fromisoformat(state["now"]).astimezone(UTC)
        if "now" in state
        else datetime.now(UTC)
    )
    customer = _CUSTOMER.validate_python(state.get("customer") or {})
    dialogue = Dialogue.model_validate(state.get("dialogue") or {})
    burst = [Incoming(m.id or "", Address(customer.phone), now, text=m.text) for m in latest]
    if not burst:
        raise ValueError("The last of the messages must be the customer's.")
    seen = dialogue.question.number if dialogue.question else None
    return Situation(
        now, tuple(reversed(burst)), customer, dialogue, seen, state.get("handoff", False)
    )


def speak(situation: Situation, outcome: Outcome) -> dict[str, Any]:
    said = []
    if reply := outcome.reply:
        numbered = (f"{n}. {option.title}" for n, option in enumerate(reply.options, 1))
        said.append(AIMessage("\n".join([reply.text, *numbered])))
    return {
        "messages": said,
        "dialogue": outcome.dialogue.model_dump(mode="json"),
        "handoff": situation.with_staff or any(isinstance(e, HandOff) for e in outcome.effects),
        "effects": [
            {"type": type(effect).__name__, **effect.model_dump(mode="json")}
            for effect in outcome.effects
        ],
    }
