"""Who answers a conversation: the bot, nobody until a person comes, or that person."""

from atiende.domain.dialogue import Dialogue
from atiende.store.database import Record, Tx
from atiende.store.tables import conversations, outbox


def hand_off(tx: Tx, conversation: Record, reason: str, summary: str) -> None:
    handler = "staff" if conversation.handler == "staff" else "waiting"
    tx.update(
        conversations,
        conversation.id,
        handler=handler,
        reason=reason,
        summary=summary,
        flagged_at=tx.now,
    )


def flag(tx: Tx, conversation: int, reason: str, summary: str | None = None) -> None:
    """Ask staff to look, without pausing the bot. A hand-off's own summary matters more."""
    if tx.get(conversations, conversation).handler != "waiting":
        tx.update(conversations, conversation, reason=reason, summary=summary, flagged_at=tx.now)


def take_over(tx: Tx, conversation: int) -> None:
    _give_to(tx, conversation, "staff")
    unsettled = outbox.update().where(
        outbox.c.conversation_id == conversation,
        outbox.c.author == "bot",
        outbox.c.due_at.is_not(None),
    )
    # A part already on its way cannot be called back, but it will not be tried again.
    tx.change(unsettled, withdrawn=True)
    tx.change(unsettled.where(outbox.c.state == "pending"), state="withdrawn", due_at=None)


def hand_back(tx: Tx, conversation: int) -> None:
    if tx.get(conversations, conversation, lock=True).handler != "bot":
        _give_to(tx, conversation, "bot")
    tx.update(conversations, conversation, reason=None, summary=None, flagged_at=None)


def _give_to(tx: Tx, conversation: int, handler: str) -> None:
    row = tx.get(conversations, conversation, lock=True)
    # People may agree on anything meanwhile, so nothing that the bot proposed can be confirmed.
    dialogue = Dialogue.model_validate_json(row.dialogue)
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
