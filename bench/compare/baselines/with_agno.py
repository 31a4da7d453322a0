"""An Agno agent, with its SQLite store and its default of three earlier runs as history."""

import os
from contextlib import asynccontextmanager

from agno.agent import Agent
from agno.db.sqlite import SqliteDb
from agno.models.openai import OpenAIChat
from agno.tools import tool

from bench.compare.baselines.tools import TOOLS


@asynccontextmanager
async def open_agents(prompts):
    shared = {
        "model": OpenAIChat(id=os.environ["MODEL_NAME"], reasoning_effort="none"),
        "db": SqliteDb(db_file="sessions.db"),
        "tools": [tool(function) for function in TOOLS],
        "add_history_to_context": True,
        "telemetry": False,
    }
    agents = {name: Agent(id=name, system_message=text, **shared) for name, text in prompts.items()}

    async def answer(business, thread, text):
        return (await agents[business].arun(text, session_id=thread)).content

    yield answer
