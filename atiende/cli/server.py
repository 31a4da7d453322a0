"""`atiende serve` and `atiende worker`."""

import asyncio
import faulthandler
import gc
import socket
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import Any

import uvicorn

from atiende.business.folder import FILE_NAME, find_business
from atiende.channels.twilio import webhook_url
from atiende.cli.listening import listen, local_url, serve_until, stop_signal
from atiende.graph.team import Team
from atiende.runtime.databases import database_url, is_missing, migrated
from atiende.runtime.hosting.enrolment import Registrar
from atiende.runtime.hosting.installation import NEEDS_ITS_SETTINGS, Installation
from atiende.runtime.hosting.rounds import running
from atiende.runtime.jobs import every, in_background
from atiende.runtime.logs import configure_logs
from atiende.settings import Settings, SettingsError, load_settings
from atiende.store import accounts
from atiende.web.app import create_app, create_monitor

_STUCK_SECONDS = 120


def run_server(name: str, host: str, port: int, *, workers: bool) -> None:
    team, settings, url = _set_up(name)
    if not workers:
        _require_redis(settings, url, "--no-workers")

    async def serve(installation: Installation, listener: socket.socket) -> None:
        stop = stop_signal()
        await Registrar(installation.database, settings).require_key()
        async with running(installation, team, working=workers), _watchdog():
            await _greet(installation, listener)
            await serve_until(stop, create_app(installation), listener)

    with listen(host, port) as listener, migrated(url, serving=True) as database:
        _run(serve(Installation(database, settings), listener))


def run_worker(name: str, host: str, port: int | None) -> None:
    team, settings, url = _set_up(name, required=False)
    _require_redis(settings, url, "atiende worker")

    async def work(installation: Installation, listener: socket.socket | None) -> None:
        stop = stop_signal()
        await Registrar(installation.database, settings).require_key()
        async with running(installation, team, watch=False), _watchdog():
            served = len({*installation.rows, *installation.tenants})
            if installation.unserved and not served:
                raise SettingsError(f'"{installation.unserved[0]}" {NEEDS_ITS_SETTINGS}')
            print(f"Working for {served} business{'' if served == 1 else 'es'}.", flush=True)
            if listener:
                await serve_until(stop, create_monitor(installation), listener)
            await stop.wait()

    with (
        nullcontext() if port is None else listen(host, port) as listener,
        migrated(url, serving=True) as database,
    ):
        _run(work(Installation(database, settings), listener))


def _set_up(name: str, *, required: bool = True) -> tuple[Team | None, Settings, str]:
    """With no folder, it serves the businesses of a database that it was clearly pointed at."""
    folder = find_business(name)
    settings = load_settings(folder)
    url = database_url(folder, settings)
    hosting = settings.database_url or not is_missing(url) or not required
    homeless = name == "." and hosting and not Path(FILE_NAME).exists()
    team = None if homeless else Team(folder)
    configure_logs()
    if settings.openai_api_key or settings.encryption_key:  # a hosted business may have a key
        import_module("langchain_openai")  # now, and not while customers wait
    return team, settings, url


def _require_redis(settings: Settings, url: str, needer: str) -> None:
    if not (url.startswith("postgres") and settings.redis_url):
        raise SettingsError(
            f"{needer} needs PostgreSQL and Redis: set DATABASE_URL and REDIS_URL. "
            'On SQLite, "atiende serve" does all the work itself.'
        )


def _run(main: Coroutine[Any, Any, None]) -> None:
    with asyncio.Runner(
        loop_factory=uvicorn.Config("", log_config=None).get_loop_factory()
    ) as runner:
        runner.run(main)


@asynccontextmanager
async def _watchdog() -> AsyncIterator[None]:
    """Code that never yields stops every business. Better to die, say where, and be restarted."""

    async def put_off_death() -> None:
        faulthandler.dump_traceback_later(_STUCK_SECONDS, exit=True)

    gc.freeze()  # the libraries' objects live for ever, so no collection need walk them
    sys.setswitchinterval(0.0005)  # or the writer waits 5 ms for a busy loop, at every statement
    async with in_background(every(_STUCK_SECONDS / 10, put_off_death)):
        yield


async def _greet(installation: Installation, listener: socket.socket) -> None:
    local, settings = local_url(listener), installation.settings
    public = settings.public_url or local
    home = await installation.tenant(installation.home) if installation.home else None
    parts = [
        ("Meta", "META_APP_SECRET", f"{public}/meta/whatsapp"),
        ("Twilio", "TWILIO_AUTH_TOKEN", webhook_url(public)),
        ("Relay", "RELAY_SIGNING_KEY", f"{public}/relay/whatsapp"),
        ("API", "API_TOKEN", f"{public}/api"),
    ]
    parts = parts if home else [("Admin", "ADMIN_TOKEN", f"{public}/api/businesses")]
    lines = [f"{home.desk.business.name if home else 'Atiende'} is open at {local}"]
    for part, switch, value in [*parts, ("Model", "OPENAI_API_KEY", settings.model_name)]:
        lines.append(
            f"  {part:7} {value if getattr(settings, switch.lower()) else f'off: no {switch}'}"
        )
    hosted = sum(row.kind == "hosted" for row in installation.rows.values())
    if hosted or not home:
        lines.append(f'  Hosted  {hosted}, at {public}/b/<id>; see "atiende business --help"')
    print("\n".join(lines), flush=True)
    if home and home.desk.files.problems:
        print(home.desk.files.problems, file=sys.stderr, flush=True)
    if home and (token := await home.desk.store.write(accounts.invite_first_owner)):
        print(f"Create the owner's account, once, at {public}/welcome/{token}", flush=True)
