"""The providers' way in: verify, store, and only then answer 200."""

from collections.abc import Awaitable, Callable

import structlog
from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse

from atiende.channels.meta import MetaWebhook
from atiende.domain.channel import BadSignature, Delivery, Webhook
from atiende.runtime.desk import Desk
from atiende.runtime.providers import Providers

log = structlog.get_logger()
Endpoint = Callable[[Request], Awaitable[Response]]


def add_routes(app: FastAPI, desk: Desk, providers: Providers) -> None:
    for name, (webhook, channel) in providers.webhooks.items():
        app.add_route(f"/{name}/whatsapp", _receiver(desk, webhook, channel), ["POST"])
        if isinstance(webhook, MetaWebhook):
            app.add_route(f"/{name}/whatsapp", _handshake(webhook), ["GET"])

    @app.exception_handler(BadSignature)
    async def refuse(request: Request, error: BadSignature) -> Response:
        log.warning("webhook_refused", path=request.scope["path"])
        return PlainTextResponse("The signature or token does not match.", 403)


def _receiver(desk: Desk, webhook: Webhook, channel: str) -> Endpoint:
    async def receive(request: Request) -> Response:
        path, query = request.scope["raw_path"], request.scope["query_string"]
        target = (path + b"?" + query if query else path).decode("latin-1")
        await desk.receive(
            channel, webhook.open(Delivery(await request.body(), request.headers, target))
        )
        # Twilio would send any other body to the customer; Meta reads only the status.
        return Response("<Response/>", media_type="text/xml")

    return receive


def _handshake(webhook: MetaWebhook) -> Endpoint:
    async def shake(request: Request) -> Response:
        return PlainTextResponse(webhook.handshake(request.query_params))

    return shake
