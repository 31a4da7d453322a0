"""News for the owner, sent by errands. A repeat within the hour is folded into the first."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from sqlalchemy import bindparam, select

from atiende.store import errands
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import bulletins, conversations

# An errand kind for each way to the owner, so that one that is down holds back no other.
TELEGRAM, WEBHOOK = _ROUTES = ("alert_telegram", "alert_webhook")
FOLD = timedelta(hours=1)

_TOPIC = select(bulletins).where(
    bulletins.c.business_id == BUSINESS, bulletins.c.topic == bindparam("topic")
)
_WATCHED = (
    select(conversations)
    .where(conversations.c.business_id == BUSINESS, conversations.c.announced_at.is_not(None))
    .order_by(conversations.c.id)
)


def are_on(tx: Tx) -> bool:
    return any(route in tx.errand_kinds for route in _ROUTES)


def is_news(tx: Tx, topic: str) -> bool:
    """True at most once an hour for a topic, whichever worker asks."""
    row = tx.query(_TOPIC.with_for_update(), topic=topic).first()
    if row is None:
        tx.insert(bulletins, topic=topic, told_at=tx.now)
    elif tx.now - row.told_at >= FOLD:
        tx.update(bulletins, row.id, told_at=tx.now)
    else:
        return False
    return True


def post(tx: Tx, event: str, reason: str, detail: str | None, about: Sequence[int] = ()) -> None:
    """`about` holds conversations."""
    news: dict[str, Any] = {"event": event, "reason": reason, "detail": detail}
    news |= {"conversations": list(about), "at": tx.now.isoformat()}
    for route in _ROUTES:
        if not reason.startswith(route):  # a route cannot carry the news of its own failure
            errands.enqueue(tx, route, "owner", news)


def watched(tx: Tx) -> Sequence[Record]:
    """The hand-offs that the owner has been told of, and not yet reminded of."""
    return tx.query(_WATCHED).all()


def is_unattended(conversation: Record) -> bool:
    return conversation.flagged_at is not None and conversation.handler != "staff"


def remind(tx: Tx, seen: Sequence[Record]) -> None:
    """Stop watching these, with one message for all that nobody has attended to."""
    waiting = []
    for before in seen:
        same = (
            conversations.c.id == before.id,
            conversations.c.announced_at == before.announced_at,  # or another worker was first
        )
        claimed = tx.change(conversations.update().where(*same), announced_at=None)
        if claimed and is_unattended(tx.get(conversations, before.id)):
            waiting.append(before.id)
    if waiting:
        post(tx, "waiting", "waiting", None, waiting)
