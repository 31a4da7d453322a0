"""Why staff should look at a conversation. A graver reason is never hidden by a lesser one."""

from atiende.store import bulletins
from atiende.store.database import Record, Tx
from atiende.store.tables import conversations

_GRAVITY = {"unread": 0, "delayed": 1, "unconfirmed": 1, "undelivered": 1, "window_closed": 1}
_GRAVITY |= {"paused": 0, "late": 2, "arrived": 2, "untold": 2, "emergency": 4, "restored": 1}
_OF_A_HAND_OFF = 3
_FAILED_FOR_GOOD = ("unconfirmed", "undelivered", "untold", "window_closed", "restored")


def flag(tx: Tx, conversation: int, reason: str, summary: str | None = None) -> None:
    row = tx.get(conversations, conversation, lock=True)
    if row.flagged_at is None or _gravity(reason) >= _gravity(row.reason):
        since = row.flagged_at or tx.now
        tx.update(conversations, conversation, reason=reason, summary=summary, flagged_at=since)
    if bulletins.are_on(tx):
        _tell_owner(tx, row, reason, summary)


def unflag(tx: Tx, conversation: int) -> None:
    """The reason and summary stay, as context for whoever carries on."""
    tx.update(conversations, conversation, flagged_at=None)


def _tell_owner(tx: Tx, before: Record, reason: str, summary: str | None) -> None:
    if reason in _FAILED_FOR_GOOD:
        # By cause, since one missing template fails for every customer.
        if bulletins.is_news(tx, f"{reason}:{summary}"):
            bulletins.post(tx, "send_failed", reason, summary, [before.id])
    elif _gravity(reason) >= _gravity("late"):
        fresh = before.flagged_at is None
        if bulletins.is_news(tx, f"{reason}:{before.id}") or fresh:
            bulletins.post(tx, "handoff", reason, summary, [before.id])
        if _gravity(reason) >= _OF_A_HAND_OFF and (fresh or before.reason != reason):
            tx.update(conversations, before.id, announced_at=tx.now)


def _gravity(reason: str) -> int:
    return _GRAVITY.get(reason, _OF_A_HAND_OFF)
