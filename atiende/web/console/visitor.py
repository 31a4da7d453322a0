"""Who is at a console page. Every page depends on this, so none is open by mistake."""

import hmac
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Query, Request

from atiende.business.model import Business
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import LANGUAGES, Language
from atiende.language.speaker import Speaker
from atiende.runtime.desk import Desk
from atiende.store import accounts
from atiende.store.accounts import Role
from atiende.store.database import Store
from atiende.web.schemas import LARGEST_ID
from atiende.web.tenants import tenant_of

LANGUAGE_COOKIE = "atiende_language"


class NotLoggedIn(Exception):
    pass


class Mistake(AtiendeError):
    """Shown to the visitor in their language: a key of the words, and its values."""

    def __init__(self, key: str, status: int = 422, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.status, self.values = key, status, values


@dataclass(frozen=True, slots=True)
class Visitor:
    request: Request
    desk: Desk
    user: int | None  # None in the demo
    name: str
    role: Role
    csrf: str

    @property
    def business(self) -> Business:
        return self.desk.business

    @property
    def store(self) -> Store:
        return self.desk.store

    @property
    def language(self) -> Language:
        return language_of(self.request)

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.business, self.language, self.business.zone)


def login_cookie(request: Request) -> str:
    """Each business has its own, so that one browser can be logged in to several."""
    return "atiende_login" + tenant_of(request).prefix.replace("/", ".")


def language_of(request: Request) -> Language:
    """The one chosen, or else the browser's, or else the business's."""
    accepted = request.headers.get("accept-language", "").lower().split(",")
    wanted = [request.cookies.get(LANGUAGE_COOKIE), *(tag.strip()[:2] for tag in accepted)]
    usual: Language = tenant_of(request).desk.business.language
    return next((known for code in wanted for known in LANGUAGES if known == code), usual)


def require_same_origin(request: Request) -> None:
    if request.headers.get("sec-fetch-site", "same-origin") not in ("same-origin", "none"):
        raise Mistake("error.forged", 403)


async def _visitor(request: Request) -> Visitor:
    desk: Desk = tenant_of(request).desk
    if secret := request.app.state.demo_secret:
        visitor = Visitor(request, desk, None, "Demo", "owner", secret)
    else:
        token = request.cookies.get(login_cookie(request), "")
        user = await desk.store.read(accounts.logged_in, token) if token else None
        if user is None:
            raise NotLoggedIn
        csrf = hmac.digest(token.encode(), b"csrf", "sha256").hex()
        visitor = Visitor(request, desk, user.id, user.name, user.role, csrf)
    if request.method not in ("GET", "HEAD"):
        require_same_origin(request)
        given = request.headers.get("x-csrf-token") or (await request.form()).get("csrf")
        if not hmac.compare_digest(str(given).encode(errors="replace"), visitor.csrf.encode()):
            raise Mistake("error.forged", 403)
    return visitor


Staff = Annotated[Visitor, Depends(_visitor)]


async def _owner(visitor: Staff) -> Visitor:
    if visitor.role != "owner":
        raise Mistake("error.owner_only", 403)
    return visitor


Owner = Annotated[Visitor, Depends(_owner)]
Id = Annotated[int, Path(ge=1, le=LARGEST_ID)]
LOGGED_IN = Depends(_visitor)
Before = Annotated[int | None, Query(ge=1, le=LARGEST_ID)]
