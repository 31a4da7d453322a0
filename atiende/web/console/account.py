"""The visitor's own page and, for the owner, the team's accounts."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from atiende.store import accounts, tables
from atiende.store.accounts import Role
from atiende.web.console.access import Short, require_password
from atiende.web.console.pages import go, render
from atiende.web.console.visitor import Id, Mistake, Owner, Staff, Visitor
from atiende.web.tenants import site_of

router = APIRouter()


@router.get("/account")
async def account(visitor: Staff) -> Response:
    return await _page(visitor)


@router.post("/account/invite")
async def invite(visitor: Owner, role: Annotated[Role, Form()]) -> Response:
    return await _page(visitor, await visitor.store.write(accounts.invite, role))


@router.post("/account/{user}/password")
async def new_password(visitor: Staff, user: Id, current: Short = "") -> Response:
    if visitor.role != "owner" and user != visitor.user:
        raise Mistake("error.owner_only", 403)
    if user == visitor.user:
        await require_password(visitor.store, user, current)
    token = await visitor.store.write(
        lambda tx: accounts.invite(tx, tx.get(tables.users, user).role, user)
    )
    return go(f"/welcome/{token}") if user == visitor.user else await _page(visitor, token)


@router.post("/account/{user}/remove")
async def remove(visitor: Owner, user: Id) -> Response:
    if user == visitor.user:  # so that there is always an owner
        raise Mistake("access.not_yourself", 409)
    await visitor.store.write(accounts.remove, user)
    return go("/account", "access.removed")


async def _page(visitor: Visitor, token: str | None = None) -> Response:
    request = visitor.request
    site = site_of(request)
    team = await visitor.store.read(accounts.everyone) if visitor.role == "owner" else []
    return render(
        visitor, "access/account.html", team=team, link=token and f"{site}/welcome/{token}"
    )
