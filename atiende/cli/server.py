"""`atiende serve`."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import closing
from typing import Any

import uvicorn

from atiende.business.folder import find_business
from atiende.business.model import Business
from atiende.channels.twilio import webhook_url
from atiende.cli.places import database_url
from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.runtime.logs import configure_logs
from atiende.settings import Settings, load_settings
from atiende.store import accounts
from atiende.store.database import Database
from atiende.web.app import open_app


class CannotListen(AtiendeError):
    pass


class Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # asyncio leaves Nagle's rule on for our listeners, which holds each body back for 40 ms.
        for listener in sockets or ():
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        app: Any = self.config.app
        app.state.closing.set()  # or open pages would hold the server open
        await super().shutdown(sockets)


def run_server(name: str, host: str, port: int) -> None:
    folder = find_business(name)
    team, settings = Team(folder), load_settings(folder)
    configure_logs()
    with (
        _listen(host, port) as listener,
        closing(Database(database_url(folder, settings))) as database,
    ):
        database.migrate()
        loop_factory = uvicorn.Config("").get_loop_factory()
        with asyncio.Runner(loop_factory=loop_factory) as runner:
            runner.run(_serve(team, database, settings, listener))


async def _serve(
    team: Team, database: Database, settings: Settings, listener: socket.socket
) -> None:
    # Uvicorn raises the signal again once it has stopped, and the desk has yet to finish its turns.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: None)
    async with open_app(team, database, settings) as app:
        # No access log: Meta's handshake puts the verify token in the query.
        config = uvicorn.Config(
            app, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=5
        )
        gc.freeze()  # the libraries' objects live for ever, so no collection need walk them
        print(_greeting(app.state.desk.business, settings, listener), flush=True)
        if problems := app.state.desk.files.problems:
            print(problems, file=sys.stderr, flush=True)
        if token := await app.state.desk.store.write(accounts.invite_first_owner):
            site = settings.public_url or local_url(listener)
            print(f"Create the owner's account, once, at {site}/welcome/{token}", flush=True)
        await Server(config).serve([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise CannotListen(
            f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port."
        ) from None


def local_url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _greeting(business: Business, settings: Settings, listener: socket.socket) -> str:
    local = local_url(listener)
    public = settings.public_url or local
    parts = (
        ("Meta", "META_APP_SECRET", f"{public}/meta/whatsapp"),
        ("Twilio", "TWILIO_AUTH_TOKEN", webhook_url(public)),
        ("Relay", "RELAY_SIGNING_KEY", f"{public}/relay/whatsapp"),
        ("API", "API_TOKEN", f"{public}/api"),
        ("Model", "OPENAI_API_KEY", settings.model_name),
    )
    lines = (
        f"  {part:7} {value if getattr(settings, switch.lower()) else f'off: no {switch}'}"
        for part, switch, value in parts
    )
    return "\n".join([f"{business.name} is open at {local}", *lines])
