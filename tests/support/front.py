"""The whole server inside the test's process, on loopback, with a clock that can jump."""

import asyncio
import socket
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime, timedelta

import httpx
import uvicorn
from sqlalchemy import select

from atiende.cli.listening import Server
from atiende.runtime.hosting.installation import Installation
from atiende.runtime.hosting.rounds import running
from atiende.store import tables
from atiende.store.database import Database
from atiende.web.app import create_app
from tests.support.talk import LUCIA, settings_from, team_named

TOKEN = "test-api-token"
MONDAY = datetime.fromisoformat("2027-03-01T10:00-05:00")


class Clock:
    def __init__(self):
        self.set(MONDAY)

    def __call__(self):
        return datetime.now(UTC) + self._offset

    def set(self, moment):
        self._offset = moment - datetime.now(UTC)

    def skip(self, **duration):
        self._offset += timedelta(**duration)


async def eventually(check, seconds=10):
    async with asyncio.timeout(seconds):
        while True:
            found = check()
            if found := await found if asyncio.iscoroutine(found) else found:
                return found
            await asyncio.sleep(0.01)


class Front:
    def __init__(self, business, fake, env, colleague=None):
        """With no business, it serves only hosted ones."""
        self.team = business and team_named(business)
        self.business = business and self.team.business
        self.fake = fake
        self.env = env
        self.clock = fake.clock = colleague.clock if colleague else Clock()
        self._stack = AsyncExitStack()

    async def start(self):
        stack = self._stack
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        self.url = self.fake.webhook_url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        defaults = {"PUBLIC_URL": self.url, "API_TOKEN": TOKEN, "BURST_SECONDS": 0}
        settings = settings_from(
            (self.fake.env if self.team else {}) | defaults | {"SEND_PER_SECOND": 1000} | self.env
        )
        database = stack.enter_context(closing(Database(self.env["DATABASE_URL"])))
        database.migrate()
        self.installation = Installation(database, settings, self.clock)
        await stack.enter_async_context(running(self.installation, self.team))
        self.app = create_app(self.installation)
        if self.team:
            self.tenant = self.installation.tenants[self.business.id]
            self.desk = self.tenant.desk
        config = uvicorn.Config(self.app, log_config=None, lifespan="off", ws="none")
        config.load()
        server = Server(config)
        server.lifespan = config.lifespan_class(config)
        await server.startup([listener])
        stack.push_async_callback(server.shutdown)
        headers = {"Authorization": f"Bearer {TOKEN}"}
        self.http = await stack.enter_async_context(
            httpx.AsyncClient(base_url=self.url, headers=headers, trust_env=False, verify=False)
        )

    async def stop(self):
        await self._stack.aclose()

    async def crash(self):
        """Stop in mid-work, leaving the database as a killed process would."""
        await self.desk.sends.close(grace=0)
        await self.desk.turns.close(grace=0)
        await self.stop()

    async def post(self, request):
        response = await self.http.post(request.path, content=request.body, headers=request.headers)
        return response.status_code

    async def write(self, text, who=LUCIA, **details):
        assert await self.post(self.fake.text(who, text, **details)) == 200

    async def say(self, text, who=LUCIA, **details):
        """Write, and return the reply."""
        return await self._reply_to(self.fake.text(who, text, **details), who)

    async def tap(self, option, who=LUCIA):
        return await self._reply_to(self.fake.tap(who, *option), who)

    async def _reply_to(self, request, who):
        before = len(self.fake.sent_to(who))
        assert await self.post(request) == 200
        return (await self.replies(before + 1, who))[before]

    async def replies(self, count, who=LUCIA):
        await eventually(lambda: len(self.fake.sent_to(who)) >= count)
        return self.fake.sent_to(who)

    async def settle(self):
        """Wait until all that is due has been done."""
        await self.desk.idle()
        await self.desk.hand_back_left()
        await self.desk.sweep()
        await self.desk.idle()

    async def items(self, path, **query):
        response = await self.http.get(f"/api/{path}", params={"limit": 1000, **query})
        return response.raise_for_status().json()["items"]

    async def bookings(self):
        found = await self.items("bookings", status="confirmed")
        return [(booking["service"], booking["start"][:16]) for booking in found]

    async def book(self, service, start, who=LUCIA, **more):
        body = {"phone": who, "service": service, "start": start, **more}
        return (await self.http.post("/api/bookings", json=body)).raise_for_status().json()

    async def conversation(self, number=1):
        return (await self.http.get(f"/api/conversations/{number}")).raise_for_status().json()

    async def thread(self, number=1):
        return await self.items(f"conversations/{number}/messages")

    async def staff(self, action, number=1, **body):
        return await self.http.post(f"/api/conversations/{number}/{action}", json=body or None)

    async def rows(self, name):
        table = tables.metadata.tables[name]
        query = select(table).order_by(*table.primary_key)
        return await self.desk.store.read(lambda tx: tx.query(query).all())

    async def delivery_becomes(self, *states):
        async def reached():
            return tuple(row.state for row in await self.rows("outbox")) == states

        await eventually(reached)
