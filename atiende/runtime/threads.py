"""What staff can add to a conversation, besides a reply."""

from uuid import uuid4

from atiende.business.model import Business
from atiende.domain.messages import Option, Reply
from atiende.language import templates
from atiende.runtime.desk import Desk
from atiende.runtime.staff import NotSent, require_current
from atiende.store import handoffs, inbox, outbox
from atiende.store.database import Record, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.tables import contacts, conversations

_ASKS_FOR_A_PERSON = "menu:human"  # so that a tap reaches staff even after a hand-back


async def note(
    desk: Desk, conversation: int, text: str, author: str | None = None, key: str | None = None
) -> int:
    """For colleagues: it is never sent, and the model never reads it."""
    once = f"note:{conversation}:{key or uuid4().hex}"

    def write(tx: Tx) -> int:
        tx.get(conversations, conversation, lock=True)
        return inbox.with_provider_id(tx, once) or inbox.append(
            tx, conversation, "note", text, provider_id=once, details=author and {"by": author}
        )

    return await desk.store.write(write)


def invitation(business: Business, conversation: Record) -> Reply:
    language = dialogue_of(conversation).language or business.language
    text, template = templates.filled("reopen", language, business=business.name)
    [title] = templates.button_titles("reopen", language)
    return Reply(text, (Option(_ASKS_FOR_A_PERSON, title),), "", language, template)


async def reopen(
    desk: Desk,
    conversation: int,
    author: str | None = None,
    key: str | None = None,
    seen: int | None = None,
) -> int:
    """Send the template that asks a customer to write, which would open the window again."""
    dedupe_key = f"reopen:{conversation}:{key or uuid4().hex}"

    def write(tx: Tx) -> int:
        thread = tx.get(conversations, conversation, lock=True)
        if repeated := outbox.message_with_key(tx, dedupe_key):
            return repeated
        require_current(tx, conversation, seen)
        if outbox.window_is_open(thread, tx.now):
            raise NotSent("window_open", "The 24-hour window is open: send a reply instead.")
        if tx.get(contacts, thread.contact_id).opted_out_at:
            raise NotSent("opted_out", "This customer asked for no more messages.")
        reply = invitation(desk.business, thread)
        handoffs.staff_answered(tx, conversation)
        details = {"template": "reopen", **({"by": author} if author else {})}
        message = inbox.append(tx, conversation, "staff", reply.text, details=details)
        outbox.enqueue(tx, conversation, message, "staff", [reply], dedupe_key)
        return message

    message = await desk.store.write(write)
    desk.sends.wake(conversation)
    return message
