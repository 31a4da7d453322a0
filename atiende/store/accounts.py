"""Who may use the console: users, their invitations, their logins, and failed attempts."""

import secrets
from collections.abc import Sequence
from datetime import timedelta
from hashlib import sha256
from typing import Literal

from sqlalchemy import bindparam, func, select

from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import login_attempts, passes, users

Role = Literal["owner", "staff"]

LOGIN_LASTS = timedelta(days=30)
INVITATION_LASTS = timedelta(days=3)
ATTEMPTS_COUNT_FOR = timedelta(minutes=15)

_USERS = select(users).where(users.c.business_id == BUSINESS).order_by(users.c.id)
_VALID = (
    passes.c.business_id == BUSINESS,
    passes.c.digest == bindparam("token"),
    passes.c.expires_at > bindparam("now"),
)
_LOGGED_IN = select(users).join(passes).where(*_VALID, passes.c.kind == "login")
_INVITATION = select(passes).where(*_VALID, passes.c.kind == "invitation").with_for_update()


def everyone(tx: Tx) -> Sequence[Record]:
    return tx.query(_USERS).all()


def named(tx: Tx, username: str) -> Record | None:
    return tx.query(_USERS.where(users.c.username == username.casefold())).first()


def logged_in(tx: Tx, token: str) -> Record | None:
    return tx.query(_LOGGED_IN, token=_digest(token), now=tx.now).first()


def invitation(tx: Tx, token: str) -> Record | None:
    return tx.query(_INVITATION, token=_digest(token), now=tx.now).first()


def invite(tx: Tx, role: Role, user: int | None = None) -> str:
    """A token that makes one account or, with `user`, gives that one a new password."""
    return _issue(tx, "invitation", INVITATION_LASTS, role=role, user_id=user)


def invite_first_owner(tx: Tx) -> str | None:
    """While nobody has an account, each start makes a new link, and ends the last one."""
    if everyone(tx):
        return None
    tx.change(passes.delete().where(passes.c.business_id == tx.business))
    return invite(tx, "owner")


def redeem(tx: Tx, invited: Record, name: str, username: str, password_hash: str) -> int:
    tx.change(passes.delete().where(passes.c.id == invited.id))
    if invited.user_id is None:
        new = {"name": name, "username": username.casefold(), "role": invited.role}
        return int(tx.insert(users, password_hash=password_hash, **new))
    tx.update(users, invited.user_id, password_hash=password_hash)
    tx.change(passes.delete().where(passes.c.user_id == invited.user_id))
    return int(invited.user_id)


def log_in(tx: Tx, user: int) -> str:
    return _issue(tx, "login", LOGIN_LASTS, user_id=user)


def log_out(tx: Tx, token: str) -> None:
    tx.change(passes.delete().where(passes.c.digest == _digest(token)))


def remove(tx: Tx, user: int) -> None:
    """Every open link ends too, since they may have made or seen any of them."""
    tx.get(users, user)
    links = (passes.c.business_id == tx.business, passes.c.kind == "invitation")
    tx.change(passes.delete().where(*links))
    tx.change(passes.delete().where(passes.c.user_id == user))
    tx.change(users.delete().where(users.c.id == user))


def may_try(tx: Tx, limits: dict[str, int]) -> bool:
    """Count an attempt before it is judged, so that many at once cannot slip under the limit."""
    tx.take_turns("login")
    tx.change(login_attempts.delete().where(login_attempts.c.at < tx.now - ATTEMPTS_COUNT_FOR))
    counted = select(func.count()).where(
        login_attempts.c.business_id == BUSINESS, login_attempts.c.key == bindparam("who")
    )
    if any(
        tx.query(counted, who=_digest(key)).scalar_one() >= most for key, most in limits.items()
    ):
        return False
    for key in limits:
        tx.insert(login_attempts, key=_digest(key), at=tx.now)
    return True


def forgive(tx: Tx, key: str) -> None:
    mine = (login_attempts.c.business_id == tx.business, login_attempts.c.key == _digest(key))
    tx.change(login_attempts.delete().where(*mine))


def _issue(tx: Tx, kind: str, lasts: timedelta, **columns: object) -> str:
    token = secrets.token_urlsafe(32)
    tx.change(passes.delete().where(passes.c.expires_at <= tx.now))
    tx.insert(passes, kind=kind, digest=_digest(token), expires_at=tx.now + lasts, **columns)
    return token


def _digest(token: str) -> str:
    """Only this is stored, so that a copy of the database opens no door."""
    return sha256(token.encode(errors="replace")).hexdigest()
