"""The secret part of each resource's feed address."""

from collections.abc import Container
from hmac import compare_digest
from secrets import token_urlsafe

from sqlalchemy import select

from atiende.store.database import BUSINESS, NotFound, Tx
from atiende.store.tables import resources

_ALL = select(resources).where(resources.c.business_id == BUSINESS).order_by(resources.c.id)


def tokens(tx: Tx) -> dict[str, str]:
    """A feed has no address until somebody asks for it."""
    rows = tx.query(_ALL.with_for_update()).all()
    return {row.id: row.feed_token or renew(tx, row.id) for row in rows}


def renew(tx: Tx, resource: str) -> str:
    token = token_urlsafe(24)
    one = resources.update().where(
        resources.c.business_id == tx.business, resources.c.id == resource
    )
    tx.change(one, feed_token=token)
    return token


def resource_with(tx: Tx, token: str) -> str:
    for row in tx.query(_ALL).all():
        if row.feed_token and compare_digest(row.feed_token.encode(), token.encode()):
            return str(row.id)
    raise NotFound("There is no such feed.")


def keep_only(tx: Tx, present: Container[str]) -> None:
    """A removed resource's address stays dead, even if its key comes back."""
    for row in tx.query(_ALL).all():
        if row.feed_token and row.id not in present:
            renew(tx, row.id)
