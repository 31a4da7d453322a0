"""What the API's routes share: the token, the desk, paging, and rows as views."""

from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Depends, Path, Query, Request
from sqlalchemy import Table

from atiende.runtime.desk import Desk
from atiende.store import lists
from atiende.store.lists import Paging
from atiende.web.schemas import LARGEST_ID, Listing, View
from atiende.web.tenants import tenant_of
from atiende.web.tokens import Bearer, require_token

V = TypeVar("V", bound=View)


async def _require_token(request: Request, given: Bearer) -> None:
    own, ours = tenant_of(request).settings, request.app.state.installation.settings
    require_token(given, API_TOKEN=own.api_token, ADMIN_TOKEN=ours.admin_token)


async def _desk(request: Request) -> Desk:
    return tenant_of(request).desk


async def _paging(
    after: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> Paging:
    return Paging(after, limit)


TheDesk = Annotated[Desk, Depends(_desk)]
Paged = Annotated[Paging, Depends(_paging)]
Id = Annotated[int, Path(ge=1, le=LARGEST_ID)]


def api_router(prefix: str = "") -> APIRouter:
    """Its paths are under /api, and closed to whoever lacks the token."""
    return APIRouter(prefix=f"/api{prefix}", dependencies=[Depends(_require_token)])


async def listing_of(
    desk: Desk, view: type[V], table: Table, paging: Paging, **equal: Any
) -> Listing[V]:
    page = await desk.store.read(lists.page, table, paging, equal)
    return Listing(items=[view.of(row, desk.business.zone) for row in page.rows], next=page.next)


async def view_of(desk: Desk, view: type[V], table: Table, row: int) -> V:
    return view.of(await desk.store.read(lists.one, table, row), desk.business.zone)
