"""Spreads requests over the web processes in turn, whether they are alive or not."""

from itertools import cycle

import aiohttp
from aiohttp import web

from tests.fakes.server import Server


class Balancer(Server):
    def __init__(self, urls):
        super().__init__()
        self._urls = cycle(urls)

    def routes(self):
        return [web.post("/{path:.*}", self._forward)]

    async def _forward(self, request):
        body = await request.read()
        try:
            async with self._http.post(
                next(self._urls) + request.path_qs, data=body, headers=request.headers
            ) as response:
                return web.Response(status=response.status, body=await response.read())
        except (aiohttp.ClientError, TimeoutError):
            return web.Response(status=502)

    async def _started(self):
        connector = aiohttp.TCPConnector(limit=0, keepalive_timeout=2)
        self._http = aiohttp.ClientSession(connector=connector, timeout=aiohttp.ClientTimeout(20))

    async def _finished(self):
        await self._http.close()
