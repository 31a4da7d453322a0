"""Logging in and out, and the one-time links that make an account."""

import asyncio
from contextlib import suppress
from functools import cache
from typing import Annotated

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from fastapi import APIRouter, Form, Request, Response

from atiende.domain.messages import LANGUAGES
from atiende.store import accounts, tables
from atiende.store.database import Store, Tx
from atiende.web.console.pages import go, local_path, render
from atiende.web.console.visitor import (
    LANGUAGE_COOKIE,
    Mistake,
    Staff,
    login_cookie,
    require_same_origin,
)
from atiende.web.tenants import tenant_of

SHORTEST_PASSWORD = 10
_TRIES_FROM_ONE_PLACE, _TRIES_AT_ONE_NAME, _TRIES_OF_ONE_ADDRESS = 5, 30, 50
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)

Short = Annotated[str, Form(max_length=200, pattern=r"^[^\x00]*$")]
router = APIRouter()


@router.get("/login")
async def login_page(request: Request, next: str = "") -> Response:
    if request.app.state.demo_secret:
        return go("/simulator")
    return render(request, "access/login.html", next=local_path(next))


@router.post("/login")
async def log_in(request: Request, username: Short, password: Short, next: Short = "") -> Response:
    require_same_origin(request)
    store: Store = tenant_of(request).desk.store
    name, address = username.strip().casefold(), request.client.host if request.client else ""
    # A stranger's guesses run out long before they can lock the real user out.
    mine = f"{name} from {address}"
    limits = {
        mine: _TRIES_FROM_ONE_PLACE,
        f"name {name}": _TRIES_AT_ONE_NAME,
        f"address {address}": _TRIES_OF_ONE_ADDRESS,
    }
    if not await store.write(accounts.may_try, limits):
        raise Mistake("access.too_many", 429)
    user = await store.read(accounts.named, name)
    right = await asyncio.to_thread(_verify, user.password_hash if user else None, password)
    if user is None or not right:
        raise Mistake("access.wrong", 401)
    await store.write(accounts.forgive, mine)
    return _logged_in(request, await store.write(accounts.log_in, user.id), local_path(next))


@router.post("/logout")
async def log_out(visitor: Staff) -> Response:
    cookie = login_cookie(visitor.request)
    await visitor.store.write(accounts.log_out, visitor.request.cookies.get(cookie, ""))
    response = go("/login")
    response.delete_cookie(cookie, tenant_of(visitor.request).prefix or "/")
    return response


@router.get("/welcome/{token}")
async def welcome_page(request: Request, token: str) -> Response:
    store: Store = tenant_of(request).desk.store
    invited = await store.read(accounts.invitation, token)
    if invited is None:
        raise Mistake("access.link_used", 410)
    user = invited.user_id and await store.read(lambda tx: tx.get(tables.users, invited.user_id))
    return render(request, "access/welcome.html", user=user, shortest=SHORTEST_PASSWORD)


@router.post("/welcome/{token}")
async def make_account(
    request: Request, token: str, password: Short, name: Short = "", username: Short = ""
) -> Response:
    require_same_origin(request)
    store: Store = tenant_of(request).desk.store
    if await store.read(accounts.invitation, token) is None:  # before paying for a hash
        raise Mistake("access.link_used", 410)
    if len(password) < SHORTEST_PASSWORD:
        raise Mistake("access.too_short", count=SHORTEST_PASSWORD)
    hashed = await asyncio.to_thread(_HASHER.hash, password)

    def redeem(tx: Tx) -> str:
        if (invited := accounts.invitation(tx, token)) is None:
            raise Mistake("access.link_used", 410)
        if invited.user_id is None and not (name.strip() and username.strip()):
            raise Mistake("error.missing")
        if invited.user_id is None and accounts.named(tx, username.strip()):
            raise Mistake("access.name_taken", 409)
        return accounts.log_in(
            tx, accounts.redeem(tx, invited, name.strip(), username.strip(), hashed)
        )

    return _logged_in(request, await store.write(redeem), "/inbox")


@router.post("/language")
async def choose_language(request: Request, language: Short, next: Short = "") -> Response:
    require_same_origin(request)
    response = go(local_path(next))
    if language in LANGUAGES:
        response.set_cookie(LANGUAGE_COOKIE, language, max_age=365 * 86_400, samesite="lax")
    return response


async def require_password(store: Store, user: int, password: str) -> None:
    """A console left open must not be enough to take the account."""
    key = f"password of {user}"
    if not await store.write(accounts.may_try, {key: _TRIES_FROM_ONE_PLACE}):
        raise Mistake("access.too_many", 429)
    stored = await store.read(lambda tx: tx.get(tables.users, user).password_hash)
    if not await asyncio.to_thread(_verify, stored, password):
        raise Mistake("access.wrong_current")
    await store.write(accounts.forgive, key)


def _logged_in(request: Request, token: str, path: str) -> Response:
    response = go(path)
    on_this_machine = request.url.scheme == "http" and request.url.hostname in _LOOPBACK
    response.set_cookie(
        login_cookie(request),
        token,
        path=tenant_of(request).prefix or "/",
        max_age=int(accounts.LOGIN_LASTS.total_seconds()),
        httponly=True,
        samesite="lax",
        secure=not on_this_machine,
    )
    return response


def _verify(stored: str | None, password: str) -> bool:
    """An unknown name takes as long as a known one."""
    with suppress(VerificationError):
        return _HASHER.verify(stored or _decoy(), password)
    return False


@cache
def _decoy() -> str:
    return _HASHER.hash("nobody")
