"""An HTTP server on its own thread, so that both sync and async tests can use it."""

import asyncio
import socket
import threading
from concurrent.futures import Future

from aiohttp import web


class Rejection(Exception):
    """The real service would refuse this request."""

    def __init__(self, code, reason):
        super().__init__(f"{code}: {reason}")
        self.code, self.reason = code, reason


def require(condition, code, reason):
    if not condition:
        raise Rejection(code, reason)


class Server:
    """A context manager. Subclasses give `routes` and `error_response`."""

    def __init__(self):
        self.rejected = []  # each Rejection raised for breaking one of the service's rules

    def routes(self):
        raise NotImplementedError

    def error_response(self, code, reason):
        return web.Response(status=code, text=reason)

    def __enter__(self):
        self._socket = _bind(0)
        self.port = self._socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        ready = Future()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(ready)], daemon=True)
        self._thread.start()
        ready.result(timeout=10)
        return self

    def __exit__(self, *exception):
        self._loop.call_soon_threadsafe(self._done.set)
        self._thread.join()

    def stop(self):
        """Cut every connection and refuse new ones, keeping the port for `resume`."""
        self._submit(self._stop()).result()

    def resume(self):
        self._submit(self._listen()).result()

    def _submit(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    async def _serve(self, ready):
        self._loop, self._done = asyncio.get_running_loop(), asyncio.Event()
        app = web.Application(middlewares=[self._answer_rejections], client_max_size=2**25)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await self._listen()
        await self._started()
        ready.set_result(None)
        await self._done.wait()
        await self._stop()
        self._socket.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._runner.cleanup()
        await self._finished()

    async def _started(self):
        """A hook that runs on the server's loop."""

    async def _finished(self):
        """A hook that runs on the server's loop."""

    async def _listen(self):
        await web.SockSite(self._runner, self._socket, backlog=1024).start()

    async def _stop(self):
        if not self._runner.sites:
            return
        # asyncio leaks a connection if the server closes between accepting it and setting it up.
        self._loop.remove_reader(self._socket)
        for _ in range(3):
            await asyncio.sleep(0)
        for site in self._runner.sites:
            await site.stop()
        for connection in self._runner.server.connections:
            if connection.transport:
                connection.transport.abort()
        await asyncio.sleep(0)
        self._socket = _bind(self.port)

    @web.middleware
    async def _answer_rejections(self, request, handler):
        try:
            return await handler(request)
        except Rejection as rejection:
            self.rejected.append(rejection)
            return self.error_response(rejection.code, rejection.reason)
        except ConnectionError:  # the client left in mid-request
            return web.Response(status=400)


def _bind(port):
    sock = socket.socket()
    sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    sock.bind(("127.0.0.1", port))
    return sock


async def json_body(request, code):
    require(request.content_type == "application/json", code, "the body must be JSON")
    try:
        body = await request.json()
    except ValueError:
        body = None
    require(isinstance(body, dict), code, "the body must be a JSON object")
    return body
