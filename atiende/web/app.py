"""The HTTP application."""

import asyncio

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.telemetry import TelemetryConfig
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from atiende.domain.errors import AtiendeError
from atiende.runtime.hosting.installation import Installation
from atiende.runtime.staff import NotAllowed, NotSent
from atiende.store.businesses import Taken
from atiende.store.database import NotFound
from atiende.store.revisions import Outdated
from atiende.web import (
    api,
    api_agenda,
    api_businesses,
    api_deliveries,
    api_setup,
    feeds,
    inbox_api,
    monitoring,
    simulator_api,
    webhooks,
)
from atiende.web.console.site import add_console, show_error
from atiende.web.tenants import Doorway

LARGEST_BODY = 4 * 1024 * 1024  # Meta's batches stop at 3 MB
_STATUS: dict[type[Exception], int] = {NotFound: 404}
_STATUS |= dict.fromkeys((NotAllowed, Outdated, NotSent, Taken), 409)


def create_monitor(installation: Installation) -> FastAPI:
    """All that a worker serves."""
    # No telemetry, which would export addresses, and they can hold tokens.
    quiet: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False}
    app = FastAPI(title="Atiende", openapi_url=None, redirect_slashes=False, telemetry=quiet)
    app.state.installation = installation
    app.state.closing = asyncio.Event()  # ends the pages' event streams
    app.include_router(monitoring.router, include_in_schema=False)
    app.add_middleware(Doorway, installation=installation)
    return app


def create_app(installation: Installation) -> FastAPI:
    app = create_monitor(installation)
    app.state.demo_secret = None  # set only by the demo, which has no login
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)
    webhooks.add_routes(app)
    app.include_router(api_businesses.router)
    app.include_router(api.router)
    app.include_router(api_agenda.router)
    app.include_router(api_deliveries.router)
    app.include_router(api_setup.router)
    app.include_router(inbox_api.router)
    app.include_router(simulator_api.router)
    add_console(app)
    app.include_router(feeds.private)
    app.include_router(feeds.public)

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
