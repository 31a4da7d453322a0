"""The HTTP application, and the desk that lives as long as it does."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import ClientSession, TCPConnector
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.runtime.desk import Desk, system_clock
from atiende.runtime.providers import Providers, connect_providers
from atiende.runtime.simulation.stages import Stages
from atiende.runtime.staff import NotAllowed, NotSent
from atiende.settings import Settings
from atiende.store.database import Clock, Database, NotFound
from atiende.store.revisions import Outdated
from atiende.tools.models import connect_models
from atiende.web import api, api_agenda, api_setup, feeds, inbox_api, simulator_api, webhooks
from atiende.web.console.site import add_console, show_error

LARGEST_BODY = 4 * 1024 * 1024  # Meta's batches stop at 3 MB
_STATUS: dict[type[Exception], int] = {NotFound: 404, NotAllowed: 409, Outdated: 409, NotSent: 409}


def create_app(desk: Desk, providers: Providers, settings: Settings) -> FastAPI:
    app = FastAPI(title="Atiende", openapi_url=None)
    app.state.desk = desk
    app.state.api_token = settings.api_token
    app.state.settings = settings
    app.state.demo_secret = None  # set only by the demo, which has no login
    app.state.stages = Stages(desk, settings)
    app.state.closing = asyncio.Event()  # ends the pages' event streams
    app.state.public_url = settings.public_url
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)
    webhooks.add_routes(app, desk, providers)
    app.include_router(api.router)
    app.include_router(api_agenda.router)
    app.include_router(api_setup.router)
    app.include_router(inbox_api.router)
    app.include_router(simulator_api.router)
    add_console(app)
    app.include_router(feeds.private)
    app.include_router(feeds.public)

    @app.get("/healthz", include_in_schema=False)
    async def health() -> dict[str, str]:
        await desk.store.read(lambda tx: tx.connection.exec_driver_sql("SELECT 1").all())
        return {"status": "ok"}

    @app.exception_handler(AtiendeError)
    async def explain(request: Request, error: AtiendeError) -> Response:
        if not _is_api(request):
            return show_error(request, error)
        return JSONResponse({"detail": str(error)}, _STATUS.get(type(error), 422))

    @app.exception_handler(RequestValidationError)
    async def name_mistakes(request: Request, error: RequestValidationError) -> Response:
        if not _is_api(request):
            return show_error(request, error)
        # Without the input, which may be huge or hold half an emoji that cannot be encoded.
        mistakes = [{key: found[key] for key in ("loc", "msg", "type")} for found in error.errors()]
        return JSONResponse({"detail": mistakes}, 422)

    return app


def _is_api(request: Request) -> bool:
    return str(request.scope["path"]).startswith(("/api/", "/feeds/"))


@asynccontextmanager
async def open_app(
    team: Team, database: Database, settings: Settings, clock: Clock = system_clock
) -> AsyncIterator[FastAPI]:
    async with (
        ClientSession(connector=TCPConnector(limit=0)) as http,
        connect_models(settings) as models,
    ):
        providers = connect_providers(team, settings, http, clock)
        desk = Desk(
            team,
            database,
            settings,
            providers.channels,
            models,
            clock,
            providers.crm,
            calendar=providers.calendar,
        )
        async with desk.open():
            app = create_app(desk, providers, settings)
            async with app.state.stages.open():
                yield app
