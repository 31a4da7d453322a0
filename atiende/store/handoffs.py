"""Who answers a conversation: the bot, nobody until a person comes, or that person."""

from datetime import timedelta

from atiende.store import leads, outbox
from atiende.store.database import Record, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.flags import flag, unflag
from atiende.store.tables import conversations

IDLE = timedelta(hours=24)


def hand_off(tx: Tx, conversation: Record, reason: str, summary: str) -> None:
    if conversation.handler == "bot":
        tx.update(conversations, conversation.id, handler="waiting")
    flag(tx, conversation.id, reason, summary)
    leads.note(tx, conversation.contact_id, text=summary)


def take_over(tx: Tx, conversation: int) -> None:
    _give_to(tx, conversation, "staff")
    outbox.withdraw(tx, conversation)


def staff_answered(tx: Tx, conversation: int) -> None:
    take_over(tx, conversation)
    unflag(tx, conversation)


def customer_wrote(tx: Tx, conversation: Record) -> None:
    """Staff must hear of it. If they answered long ago and left, the bot takes it back."""
    if was_left(tx, conversation):
        hand_back(tx, conversation.id)
    elif conversation.handler == "staff" and not conversation.flagged_at:
        flag(tx, conversation.id, "unread", conversation.summary)


def was_left(tx: Tx, conversation: Record) -> bool:
    answered = conversation.handler == "staff" and conversation.flagged_at is None
    return bool(answered and tx.now - conversation.active_at >= IDLE)


def hand_back(tx: Tx, conversation: int) -> None:
    if tx.get(conversations, conversation, lock=True).handler != "bot":
        _give_to(tx, conversation, "bot")
    tx.update(conversations, conversation, reason=None, summary=None, flagged_at=None)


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
