"""Check Meta's signature, answer 200 at once, and take the turn in the background."""

import asyncio
import hmac
import json
import os
from contextlib import asynccontextmanager

from aiohttp import ClientSession
from fastapi import FastAPI, Request, Response

from bench.compare.baselines import tools


def create_app(open_agents):
    secret, turns = os.environ["META_APP_SECRET"].encode(), set()

    @asynccontextmanager
    async def lifespan(app):
        headers = {"Authorization": f"Bearer {os.environ['META_ACCESS_TOKEN']}"}
        meta = ClientSession(os.environ["META_API_BASE"], headers=headers, raise_for_status=True)
        async with meta as app.state.meta, open_agents() as app.state.answer:
            yield

    async def take_turn(business, number, message):
        customer = message["from"]
        tools.number.set(number)
        tools.customer.set(customer)
        text = await app.state.answer(business, f"{number}:{customer}", message["text"]["body"])
        reply = {"messaging_product": "whatsapp", "to": f"+{customer}", "type": "text"}
        reply["text"] = {"body": text}
        async with app.state.meta.post(f"/v26.0/{number}/messages", json=reply) as response:
            await response.read()

    async def receive(request: Request):
        body = await request.body()
        signature = "sha256=" + hmac.new(secret, body, "sha256").hexdigest()
        if not hmac.compare_digest(signature, request.headers.get("x-hub-signature-256", "")):
            return Response(status_code=403)
        for number, message in _messages(json.loads(body)):
            turn = asyncio.create_task(take_turn(request.path_params["business"], number, message))
            turns.add(turn)
            turn.add_done_callback(turns.discard)
        return Response()

    app = FastAPI(lifespan=lifespan)
    app.add_route("/b/{business}/meta/whatsapp", receive, ["POST"])
    app.add_route("/healthz", lambda request: Response())
    return app


def _messages(payload):
    """Receipts are dropped."""
    for entry in payload["entry"]:
        for change in entry["changes"]:
            for message in change["value"].get("messages", []):
                yield change["value"]["metadata"]["phone_number_id"], message
