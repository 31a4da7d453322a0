"""One baseline's server: `python -m bench.compare.baselines NAME FOLDER... PORT`."""

import gc
import sys
from contextlib import asynccontextmanager
from importlib import import_module
from pathlib import Path

import uvicorn

from bench.compare.baselines.prompt import system_prompt
from bench.compare.baselines.webhook import create_app

name, *folders, port = sys.argv[1:]
library = import_module(f"bench.compare.baselines.with_{name}")
prompts = {Path(folder).name: system_prompt(Path(folder)) for folder in folders}


@asynccontextmanager
async def open_agents():
    async with library.open_agents(prompts) as answer:
        gc.freeze()  # as Atiende does
        yield answer


uvicorn.run(create_app(open_agents), port=int(port), loop="uvloop", log_level="warning")
