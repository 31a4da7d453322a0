"""screen → supervisor ⇄ interpreter | executor. One call is one turn, and it writes nothing."""

from functools import cache

from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph

from atiende.agents.executor import executor
from atiende.agents.interpreter import interpreter
from atiende.agents.screen import screen
from atiende.agents.supervisor import supervisor
from atiende.agents.turn import Context, TurnState


@cache
def compiled_graph() -> CompiledStateGraph[TurnState, Context, TurnState, TurnState]:
    graph = StateGraph(TurnState, context_schema=Context)
    graph.add_node(supervisor)
    for node in (screen, interpreter, executor):
        graph.add_node(node)
        graph.add_edge(node.__name__, "supervisor")
    graph.add_edge(START, "screen")
    return graph.compile(name="atiende")
