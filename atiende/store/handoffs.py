"""Who answers a conversation: the bot, nobody until a person comes, or that person."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import bindparam, select, text

from atiende.business.model import Business
from atiende.store import leads, outbox, tallies
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.flags import flag, unflag
from atiende.store.tables import ANSWERED, conversations

_LEFT = (
    select(conversations.c.id)
    .where(conversations.c.business_id == BUSINESS, text(ANSWERED))
    .where(conversations.c.active_at <= bindparam("since"))
    .order_by(conversations.c.active_at)
    .limit(100)
    .with_for_update(skip_locked=True, key_share=True)
)


def hand_off(tx: Tx, conversation: Record, reason: str, summary: str) -> None:
    if conversation.handler == "bot":
        tx.update(conversations, conversation.id, handler="waiting")
    flag(tx, conversation.id, reason, summary)
    leads.note(tx, conversation.contact_id, text=summary)


def take_over(tx: Tx, conversation: int) -> None:
    _give_to(tx, conversation, "staff")
    tallies.mark(tx, conversation, "needed_staff")
    outbox.withdraw(tx, conversation)


def staff_answered(tx: Tx, conversation: int) -> None:
    take_over(tx, conversation)
    if waited_since := tx.get(conversations, conversation).flagged_at:
        tallies.add(tx, tallies.wait("staff", tx.now - waited_since))
    unflag(tx, conversation)


def pause(tx: Tx, conversation: int) -> None:
    """A take-over that only a person's hand-back ends."""
    take_over(tx, conversation)
    tx.update(conversations, conversation, paused_at=tx.now)


def customer_wrote(tx: Tx, conversation: Record) -> None:
    if conversation.handler == "staff" and not conversation.flagged_at:
        flag(tx, conversation.id, "unread", conversation.summary)


def left(tx: Tx, business: Business) -> Sequence[int]:
    """Those that staff answered and have not touched since. One who waits for them is flagged."""
    since = tx.now - timedelta(hours=business.hand_back_hours)
    return tx.query(_LEFT, since=since).scalars().all()


def hand_back_left(tx: Tx, business: Business) -> None:
    for conversation in left(tx, business):
        hand_back(tx, conversation)


def hand_back(tx: Tx, conversation: int) -> None:
    if tx.get(conversations, conversation, lock=True).handler != "bot":
        _give_to(tx, conversation, "bot")
    cleared = dict.fromkeys(("reason", "summary", "flagged_at", "paused_at"))
    tx.update(conversations, conversation, **cleared)


def _give_to(tx: Tx, conversation: int, handler: str) -> None:
    row = tx.get(conversations, conversation, lock=True)
    # People may agree on anything meanwhile, so nothing that the bot proposed can be confirmed.
    dialogue = dialogue_of(row)
    dialogue.forget_task()
    tx.update(
        conversations,
        conversation,
        handler=handler,
        dialogue=dialogue.model_dump_json(),
        version=row.version + 1,
        lease=None,  # fences the running turn, even one that insists
        active_at=tx.now,
    )
