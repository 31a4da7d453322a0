"""LangChain's `create_agent`, with the SQLite checkpointer."""

import os
from contextlib import asynccontextmanager

from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from bench.compare.baselines.tools import TOOLS


def _agent(model, prompt, checkpointer):
    return create_agent(model, TOOLS, system_prompt=prompt, checkpointer=checkpointer)


@asynccontextmanager
async def open_agents(prompts, build=_agent):
    name = os.environ["MODEL_NAME"]
    model = ChatOpenAI(model=name, reasoning_effort="none", use_responses_api=False)
    async with AsyncSqliteSaver.from_conn_string("checkpoints.db") as checkpointer:
        agents = {business: build(model, text, checkpointer) for business, text in prompts.items()}

        async def answer(business, thread, text):
            state = await agents[business].ainvoke(
                {"messages": [{"role": "user", "content": text}]},
                {"configurable": {"thread_id": thread}},
                durability="exit",  # one checkpoint a turn, which is the cheapest setting
            )
            return state["messages"][-1].text

        yield answer
