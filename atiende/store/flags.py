"""Why staff should look at a conversation. A graver reason is never hidden by a lesser one."""

from atiende.store.database import Tx
from atiende.store.tables import conversations

_GRAVITY = {"unread": 0, "delayed": 1, "unconfirmed": 1, "undelivered": 1, "window_closed": 1}
_GRAVITY |= {"late": 2, "emergency": 4}
_OF_A_HAND_OFF = 3


def flag(tx: Tx, conversation: int, reason: str, summary: str | None = None) -> None:
    row = tx.get(conversations, conversation, lock=True)
    if row.flagged_at is None or _gravity(reason) >= _gravity(row.reason):
        since = row.flagged_at or tx.now
        tx.update(conversations, conversation, reason=reason, summary=summary, flagged_at=since)


def unflag(tx: Tx, conversation: int) -> None:
    """The reason and summary stay, as context for whoever carries on."""
    tx.update(conversations, conversation, flagged_at=None)


def _gravity(reason: str) -> int:
    return _GRAVITY.get(reason, _OF_A_HAND_OFF)
