"""A `langgraph-supervisor` over the LangChain agent. It answers by itself what needs no tool."""

from functools import partial

from langchain.agents import create_agent
from langgraph_supervisor import create_supervisor

from bench.compare.baselines import with_langchain
from bench.compare.baselines.tools import TOOLS

ROUTING = "Pass whatever needs the diary or the orders to the bookings agent. Answer the rest."


def _supervisor(model, prompt, checkpointer):
    agent = create_agent(model, TOOLS, system_prompt=prompt, name="bookings")
    team = create_supervisor([agent], model=model, prompt=f"{prompt}\n\n{ROUTING}")
    return team.compile(checkpointer=checkpointer)


open_agents = partial(with_langchain.open_agents, build=_supervisor)
