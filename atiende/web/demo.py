"""The demo's application: a sample week, no login, and no way out but the model."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from secrets import token_hex

from fastapi import FastAPI
from starlette.middleware.trustedhost import TrustedHostMiddleware

from atiende.graph.team import Team
from atiende.runtime.hosting.installation import Installation, Tenant
from atiende.runtime.hosting.rounds import Rounds
from atiende.runtime.providers import Providers
from atiende.runtime.simulation.sample import opening_moment, play_week
from atiende.runtime.simulation.stage import MovingClock, Stage, stage_desk
from atiende.runtime.simulation.stages import Stages
from atiende.settings import Settings
from atiende.store.simulation import scratch_database
from atiende.tools.models import Models, connect_models
from atiende.web.app import create_app

MODEL_SETTINGS = ("OPENAI_", "MODEL_")  # the only ones that the demo reads


@asynccontextmanager
async def open_demo(team: Team, settings: Settings, now: datetime) -> AsyncIterator[FastAPI]:
    clock = MovingClock(now)
    with scratch_database() as database:
        # The sample week is played with no model, so that it is quick and costs nothing.
        desk = stage_desk(team, database, settings, Models(None, None), clock)
        async with desk.open(live=False):
            waiting = await play_week(Stage(desk, clock), opening_moment(team.business, now))
        async with connect_models(settings) as models:
            desk = stage_desk(team, database, settings, models, clock)
            installation, stages = Installation(database, settings, clock), Stages(desk, settings)
            installation.move_in(Tenant(desk, Providers(), settings, stages))
            rounds = Rounds(installation)
            async with desk.open(folder=team.folder), rounds.open(working=True):
                app = create_app(installation)
                app.state.demo_secret = token_hex(32)
                app.state.demo_conversation = waiting
                app.state.demo_stage = Stage(desk, clock)
                # With no login, a site that points its own name at loopback could read it all.
                app.add_middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"])
                yield app
