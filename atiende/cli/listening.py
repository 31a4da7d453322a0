"""Serving HTTP until a signal, which leaves the caller time to finish its own work."""

import asyncio
import signal
import socket
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import uvicorn
from fastapi import FastAPI

from atiende.domain.errors import AtiendeError
from atiende.runtime.jobs import in_background


class CannotListen(AtiendeError):
    pass


class Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # asyncio leaves Nagle's rule on for our listeners, which holds each body back for 40 ms.
        for listener in sockets or ():
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        app: Any = self.config.app
        app.state.closing.set()  # or open pages would hold the server open
        await super().shutdown(sockets)


def stop_signal() -> asyncio.Event:
    """Set by the first Ctrl-C or SIGTERM. A second Ctrl-C ends the process at once."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def ask_to_stop(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, ask_to_stop)
    return stop


async def serve_until(stop: asyncio.Event, app: FastAPI, listener: socket.socket) -> None:
    # No access log: Meta's handshake puts the verify token in the query.
    options: dict[str, Any] = {"log_config": None, "access_log": False, "lifespan": "off"}
    server = Server(uvicorn.Config(app, ws="none", timeout_graceful_shutdown=5, **options))

    async def pass_on() -> None:
        await stop.wait()
        server.should_exit = True

    async with in_background(pass_on()):
        await server.serve([listener])


def listen(host: str, port: int) -> socket.socket:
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
