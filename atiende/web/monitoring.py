"""Health and metrics, of a server or a worker."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from atiende.runtime import metrics
from atiende.runtime.hosting.installation import Installation
from atiende.web.tokens import Bearer, require_token

router = APIRouter()


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    installation: Installation = request.app.state.installation
    await installation.store.read(lambda tx: tx.connection.exec_driver_sql("SELECT 1").all())
    return {"status": "ok"}


@router.get("/metrics")
async def report(request: Request, given: Bearer) -> Response:
    installation: Installation = request.app.state.installation
    settings = installation.settings
    require_token(given, API_TOKEN=settings.api_token, ADMIN_TOKEN=settings.admin_token)
    metrics.BUSINESSES.labels("open").set(len(installation.tenants))
    metrics.BUSINESSES.labels("failed").set(len(installation.troubles))
    return Response(await metrics.report(installation.store), media_type=CONTENT_TYPE_LATEST)
