"""`atiende demo`."""

import asyncio
import logging
import os
import socket
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from atiende.business.folder import find_business
from atiende.cli.listening import local_url, serve_until, stop_signal
from atiende.graph.team import Team
from atiende.runtime.desk import system_clock
from atiende.runtime.logs import configure_logs
from atiende.settings import Settings, load_settings
from atiende.web.demo import MODEL_SETTINGS, open_demo

_LOOPBACK = "127.0.0.1"


def run_demo(name: str, port: int, *, browser: bool) -> None:
    folder = find_business(name)
    team, settings = Team(folder), load_settings(folder, only=MODEL_SETTINGS)
    configure_logs(logging.WARNING)
    print(f"Playing a sample week at {team.business.name}…", flush=True)
    with _listen(port) as listener, suppress(KeyboardInterrupt):
        asyncio.run(_serve(team, settings, listener, browser))


async def _serve(team: Team, settings: Settings, listener: socket.socket, browser: bool) -> None:
    async with open_demo(team, settings, system_clock()) as app:
        stop = stop_signal()
        url = local_url(listener)
        model = settings.model_name if settings.openai_api_key else "none (no OPENAI_API_KEY)"
        print(f"The demo is at {url}\nModel: {model}. Nothing is kept. Ctrl-C ends it.", flush=True)
        if browser and _has_a_screen():
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await serve_until(stop, app, listener)


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError:
        return socket.create_server((_LOOPBACK, 0))


def _has_a_screen() -> bool:
    """With none, `webbrowser` would take over the terminal with a text browser."""
    signs = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, signs))
