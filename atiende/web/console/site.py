"""Mounts the console: its pages, its headers, and how its errors are shown."""

from urllib.parse import quote

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from atiende.domain.errors import AtiendeError
from atiende.store.database import NotFound
from atiende.web.console import (
    access,
    account,
    agenda,
    contacts,
    inbox,
    live,
    results,
    setup,
    simulator,
)
from atiende.web.console.pages import FOLDER, go, render, say
from atiende.web.console.visitor import LOGGED_IN, Mistake, NotLoggedIn, language_of

PAGES: list[APIRouter] = [
    account.router,
    agenda.router,
    results.router,
    contacts.router,
    inbox.router,
    live.router,
    setup.router,
    simulator.router,
]

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "media-src 'self'; connect-src 'self'; frame-src 'self'; frame-ancestors 'self'; "
        "form-action 'self'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def add_console(app: FastAPI) -> None:
    app.mount("/static", StaticFiles(directory=FOLDER / "static"))
    app.include_router(access.router, include_in_schema=False)
    for router in PAGES:
        app.include_router(router, dependencies=[LOGGED_IN], include_in_schema=False)
    app.add_middleware(_SafeHeaders)

    @app.get("/", include_in_schema=False)
    async def home(request: Request) -> Response:
        return go("/simulator" if request.app.state.demo_secret else "/inbox")

    @app.exception_handler(NotLoggedIn)
    async def to_login(request: Request, error: NotLoggedIn) -> Response:
        if request.method != "GET" and _is_scripted(request):  # so that what was typed is kept
            return show_error(request, Mistake("error.logged_out", 401))
        path = request.url.path
        return go(
            f"/login?next={quote(path)}"
            if path.count("/") > 1 and request.method == "GET"
            else "/login"
        )


def show_error(request: Request, error: AtiendeError | RequestValidationError) -> Response:
    if isinstance(error, NotFound):
        error = Mistake("error.not_found", 404)
    elif isinstance(error, RequestValidationError):
        in_path = any(mistake["loc"][0] == "path" for mistake in error.errors())
        error = Mistake("error.not_found", 404) if in_path else Mistake("error.invalid")
    text, status = str(error), 409
    if isinstance(error, Mistake):
        text, status = say(language_of(request), error.key, **error.values), error.status
    if _is_scripted(request):
        return PlainTextResponse(text, status)
    return render(request, "error.html", status, text=text)


def _is_scripted(request: Request) -> bool:
    return "x-scripted" in request.headers


class _SafeHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                kept = scope["path"].startswith("/static/") and scope["query_string"]
                caching = {"Cache-Control": "max-age=31536000, immutable" if kept else "no-store"}
                for name, value in (_HEADERS | caching).items():
                    headers.setdefault(name, value)
                if (place := headers.get("location", "")).startswith("/") and scope["tenant"]:
                    headers["location"] = scope["tenant"].prefix + place
            await send(message)

        webhook = scope["type"] != "http" or scope["path"].endswith("/whatsapp")
        await self.app(scope, receive, send if webhook else with_headers)
