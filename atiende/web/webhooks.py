"""The providers' way in: verify, store, and only then answer 200."""

from contextlib import suppress

import structlog
from fastapi import FastAPI, Request, Response
from fastapi.responses import PlainTextResponse

from atiende.channels.meta import MetaWebhook
from atiende.channels.meta.events import numbers_in
from atiende.domain.channel import BadSignature, Delivery
from atiende.runtime.hosting.installation import Installation, Tenant, Unavailable
from atiende.web.tenants import NoBusiness

log = structlog.get_logger()

_BY_NUMBER = ("meta", "relay")  # one app's address gets the messages of all of its numbers
_LONGEST_NOTICE = 2**16


def add_routes(app: FastAPI) -> None:
    app.add_route("/{name}/whatsapp", _receive, ["POST"])
    app.add_route("/meta/whatsapp", _shake_hands, ["GET"])

    @app.exception_handler(BadSignature)
    async def refuse(request: Request, error: BadSignature) -> Response:
        log.warning("webhook_refused", error=str(error))
        return PlainTextResponse("The signature or token does not match.", 403)


async def _receive(request: Request) -> Response:
    name, path = request.path_params["name"], request.scope["raw_path"]
    query = request.scope["query_string"]
    target = (path + b"?" + query if query else path).decode("latin-1")
    delivery = Delivery(await request.body(), request.headers, target)
    installation: Installation = request.app.state.installation
    addressed: Tenant | None = request.scope["tenant"]
    if name not in _BY_NUMBER or not (numbers := numbers_in(delivery.body)):
        await _deliver_to_any(_candidates(request, len(delivery.body)), name, delivery)
    else:
        await _deliver_by_number(installation, numbers, addressed, name, delivery)
    # Twilio would send any other body to the customer; Meta reads only the status.
    return Response("<Response/>", media_type="text/xml")


async def _shake_hands(request: Request) -> Response:
    refusal: Exception = NoBusiness()
    for tenant in _candidates(request, 0):
        webhook, _ = tenant.providers.webhooks.get("meta", (None, ""))
        if isinstance(webhook, MetaWebhook):
            try:
                return PlainTextResponse(webhook.handshake(request.query_params))
            except BadSignature as error:
                refusal = error
    raise refusal


def _candidates(request: Request, size: int) -> list[Tenant]:
    """For what names no number. At the shared address, it may be from any business's app."""
    addressed: Tenant | None = request.scope["tenant"]
    shared = request.path_params.get("name", "meta") in _BY_NUMBER and size <= _LONGEST_NOTICE
    if shared and not (addressed and addressed.prefix):
        return list(request.app.state.installation.tenants.values())
    return [addressed] if addressed else []


async def _deliver_by_number(
    installation: Installation,
    numbers: set[str],
    addressed: Tenant | None,
    name: str,
    delivery: Delivery,
) -> None:
    """If any business refuses it, the provider sends it all again, and the others drop the repeat.

    A number that is nobody's is left to the business at the address, which ignores it.
    """
    own = {addressed.settings.meta_phone_number_id} if addressed else set()
    if numbers - own - installation.by_meta_number.keys():
        await installation.refresh()
    refusal = None
    for business in {installation.by_meta_number.get(number) for number in numbers}:
        try:
            tenant = await installation.tenant(business) if business else addressed
            await _deliver(tenant, name, delivery)
        except (BadSignature, NoBusiness, Unavailable) as error:
            refusal = error
    if refusal:
        raise refusal


async def _deliver_to_any(tenants: list[Tenant], name: str, delivery: Delivery) -> None:
    refusal: Exception = NoBusiness()
    for tenant in tenants:
        try:
            with suppress(NoBusiness):
                return await _deliver(tenant, name, delivery)
        except BadSignature as error:
            refusal = error
    raise refusal


async def _deliver(tenant: Tenant | None, name: str, delivery: Delivery) -> None:
    if tenant is None or name not in tenant.providers.webhooks:
        raise NoBusiness
    webhook, channel = tenant.providers.webhooks[name]
    await tenant.desk.receive(channel, webhook.open(delivery))
