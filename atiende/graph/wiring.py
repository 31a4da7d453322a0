"""screen → supervisor ⇄ interpreter | executor | added agents | guard.

One call is one turn, and it writes nothing.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any, NotRequired

from langgraph.channels import UntrackedValue
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Checkpointer
from langgraph.types import Command as Route
from typing_extensions import TypedDict

from atiende.agents.executor import executor
from atiende.agents.guard.node import guard
from atiende.agents.interpreter import interpreter
from atiende.agents.screen import screen
from atiende.agents.supervisor import conclude, next_node
from atiende.agents.turn import Context, Draft, Turn
from atiende.domain.turn import Outcome, Situation
from atiende.graph.chat import ChatState, listen, speak

Graph = CompiledStateGraph[Any, Any, Any, Any]


class TurnState(TypedDict):
    """It lasts for one turn, so no checkpointer keeps it."""

    situation: Annotated[Situation, UntrackedValue]
    draft: Annotated[Draft, UntrackedValue]
    outcome: NotRequired[Annotated[Outcome, UntrackedValue]]


class _ChatTurnState(ChatState, TurnState):
    pass


def turn_graph(default: Context) -> Graph:
    """From a `Situation` to an `Outcome`."""
    graph = _wire(StateGraph(TurnState), default, END)
    return graph.add_edge(START, "screen").compile(name="atiende")


def chat_graph(default: Context, checkpointer: Checkpointer = None) -> Graph:
    """The same nodes, from `messages` to `messages`."""

    def hear(state: ChatState) -> dict[str, Any]:
        situation = listen(state)
        return {"situation": situation, "draft": Draft(situation.dialogue.model_copy())}

    def answer(state: TurnState) -> dict[str, Any]:
        return speak(state["situation"], state["outcome"])

    graph = StateGraph(_ChatTurnState, input_schema=ChatState, output_schema=ChatState)
    _wire(graph, default, "speak").add_node("listen", hear).add_node("speak", answer)
    graph.add_edge(START, "listen").add_edge("listen", "screen").add_edge("speak", END)
    return graph.compile(checkpointer, name="atiende")


def _wire(
    graph: StateGraph[Any, Any, Any, Any], default: Context, last: str
) -> StateGraph[Any, Any, Any, Any]:
    def turn_of(state: TurnState, runtime: Runtime[Any]) -> Turn:
        # Inside another graph, the runtime's context is that graph's.
        context = runtime.context if isinstance(runtime.context, Context) else default
        return Turn(context, state["situation"], state["draft"])

    def add(name: str, step: Callable[[Turn], Awaitable[None]]) -> None:
        async def node(state: TurnState, runtime: Runtime[Any]) -> dict[str, Any]:
            state["draft"].route.append(name)
            await step(turn_of(state, runtime))
            return {"draft": state["draft"]}

        graph.add_node(name, node).add_edge(name, "supervisor")

    async def supervisor(state: TurnState, runtime: Runtime[Any]) -> Route[Any]:
        turn = turn_of(state, runtime)
        if name := next_node(turn):
            return Route(goto=name)
        return Route(goto=last, update={"outcome": conclude(turn)})

    workers = {"interpreter": interpreter, "executor": executor, "guard": guard}
    workers |= dict.fromkeys(default.agents, executor)
    for name, step in {"screen": screen, **workers}.items():
        add(name, step)
    return graph.add_node("supervisor", supervisor, destinations=(*workers, last))
