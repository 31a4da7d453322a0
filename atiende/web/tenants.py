"""Whose address a request is for: `/b/<id>/…` is a hosted business's, and the rest the home one's.

Routes, pages and redirects are all written as if from the root. The prefix is taken off here.
"""

import re
from contextlib import suppress

import structlog
from fastapi import Request
from starlette.requests import ClientDisconnect
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from atiende.runtime.hosting.enrolment import ID
from atiende.runtime.hosting.installation import Installation, Tenant, Unavailable
from atiende.store.engines import Outage

log = structlog.get_logger()

_PREFIXED = re.compile(rf"/b/({ID})(/.*|)", re.DOTALL)
_TRY_AGAIN = {"Retry-After": "5"}


class NoBusiness(Exception):
    pass


class Doorway:
    """Also answers for whatever cannot be reached now, so that a provider tries again."""

    def __init__(self, app: ASGIApp, installation: Installation) -> None:
        self.app, self._installation = app, installation

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            scope["tenant"] = await self._find(scope)
            await self.app(scope, receive, send)
            return
        except ClientDisconnect:  # nothing was stored, and nobody is there to tell
            return
        except NoBusiness:
            refusal = PlainTextResponse("There is no business at this address.", 404)
        except Unavailable as error:
            refusal = PlainTextResponse(str(error), 503, _TRY_AGAIN)
        except Outage as error:
            log.error("database_unavailable", error=error.cause)
            refusal = PlainTextResponse("The database is down or full.", 503, _TRY_AGAIN)
        await refusal(scope, receive, send)

    async def _find(self, scope: Scope) -> Tenant | None:
        installation = self._installation
        if found := _PREFIXED.fullmatch(scope["path"]):
            scope["path"] = found[2] or "/"
            scope["raw_path"] = scope["raw_path"][found.start(2) :] or b"/"
            if (tenant := await installation.tenant(found[1])) and tenant.prefix:
                return tenant
            raise NoBusiness
        with suppress(Unavailable):  # the root also has what is everybody's
            return await installation.tenant(installation.home) if installation.home else None
        return None


def tenant_of(request: Request) -> Tenant:
    tenant: Tenant | None = request.scope["tenant"]
    if tenant is None:
        home = request.app.state.installation.home
        raise Unavailable(home) if home else NoBusiness
    return tenant


def site_of(request: Request) -> str:
    """The business's address, for links that leave the page."""
    tenant = tenant_of(request)
    return tenant.settings.public_url or str(request.base_url).rstrip("/") + tenant.prefix
