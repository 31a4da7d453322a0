"""Who is writing: one contact, and one conversation, for all of a person's ids and spellings."""

from sqlalchemy import bindparam, select

from atiende.domain.dialogue import Dialogue
from atiende.domain.messages import Address
from atiende.domain.phones import phone_key
from atiende.store import errands
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.tables import (
    aliases,
    blocks,
    bookings,
    contacts,
    conversations,
    messages,
    outbox,
    questions,
    timers,
    waitlist,
)

_BY_ALIAS = (
    select(conversations, contacts.c.name, contacts.c.phone)
    .join_from(aliases, contacts)
    .join(conversations)
    .where(aliases.c.business_id == BUSINESS, aliases.c.alias == bindparam("alias"))
    .with_for_update(of=conversations, key_share=True)
)


def conversation_of(tx: Tx, address: Address, name: str | None = None) -> Record:
    """The person's conversation, locked. Whatever is new about them is learnt on the way."""
    conversation = _unite(tx, aliases_of(address))
    # The profile name only fills a gap, so that a name entered by staff stays.
    name, phone = conversation.name or name, conversation.phone or address.phone
    if (name, phone) != (conversation.name, conversation.phone):
        tx.update(contacts, conversation.contact_id, name=name, phone=phone)
    return conversation


def add_by_name(tx: Tx, name: str | None) -> int:
    """Someone with no phone. Names are not unique, so it is always a new contact."""
    contact = _create(tx)
    tx.update(contacts, contact, name=name)
    return contact


def release_recycled_phone(tx: Tx, channel: str, sender: Address) -> None:
    """A known number under another user id has a new owner, who starts afresh."""
    if not (sender.phone and sender.user_id):
        return
    holder = tx.query(_BY_ALIAS, alias=phone_key(sender.phone)).first()
    # User ids differ between providers' accounts, so only those of one channel can be compared.
    if holder and holder.channel == channel and holder.to_user_id not in (None, sender.user_id):
        owner = tx.query(_BY_ALIAS, alias=aliases_of(sender)[0]).first()
        if owner is None or owner.id != holder.id:
            _forget_phone(tx, sender.phone)
            tx.update(contacts, holder.contact_id, phone=None)
            tx.update(conversations, holder.id, to_phone=None)


def renumber(tx: Tx, old: Address, new: Address) -> int:
    conversation = _unite(tx, aliases_of(old) + aliases_of(new))
    phone = new.phone or conversation.phone
    if conversation.phone and phone_key(conversation.phone) != phone_key(phone):
        _forget_phone(tx, conversation.phone)  # it will be given to a stranger
    tx.update(contacts, conversation.contact_id, phone=phone)
    tx.update(conversations, conversation.id, to_phone=new.phone, to_user_id=new.user_id)
    return int(conversation.id)


def set_opted_out(tx: Tx, contact: int, opted_out: bool) -> None:
    tx.update(contacts, contact, opted_out_at=tx.now if opted_out else None)


def _forget_phone(tx: Tx, phone: str) -> None:
    alias = aliases.c.alias == phone_key(phone)
    tx.change(aliases.delete().where(aliases.c.business_id == tx.business, alias))


def aliases_of(address: Address) -> list[str]:
    user = [f"user:{address.user_id}"] if address.user_id else []
    return [*user, phone_key(address.phone)] if address.phone else user


def _unite(tx: Tx, names: list[str]) -> Record:
    found = {alias: tx.query(_BY_ALIAS, alias=alias).first() for alias in names}
    known = sorted({row.id: row for row in found.values() if row}.values(), key=lambda row: row.id)
    if len(known) == 1 and all(found.values()):
        return known[0]
    contact = known[0].contact_id if known else _create(tx)
    for twin in known[1:]:
        _absorb(tx, known[0].id, twin)
    for alias, row in found.items():
        if row is None:
            tx.insert(aliases, alias=alias, contact_id=contact)
    return tx.query(_BY_ALIAS, alias=names[0]).one()


def _create(tx: Tx) -> int:
    contact: int = tx.insert(contacts, created_at=tx.now)
    tx.insert(
        conversations,
        contact_id=contact,
        dialogue=Dialogue().model_dump_json(),
        handler="bot",
        active_at=tx.now,
        version=0,
    )
    return contact


def _absorb(tx: Tx, conversation: int, twin: Record) -> None:
    """Two contacts, one known by phone and one by user id, turn out to be one person."""
    kept = tx.get(conversations, conversation)
    for table in (aliases, bookings, waitlist):
        owned = table.c.contact_id == twin.contact_id
        tx.change(table.update().where(owned), contact_id=kept.contact_id)
    for table in (messages, outbox, questions, timers):
        tx.change(table.update().where(table.c.conversation_id == twin.id), conversation_id=kept.id)

    errands.follow_merge(tx, (twin.contact_id, kept.contact_id), (twin.id, kept.id))
    held = blocks.c.held_for == twin.contact_id
    tx.change(blocks.update().where(held), held_for=kept.contact_id)

    ours, theirs = tx.get(contacts, kept.contact_id), tx.get(contacts, twin.contact_id)
    details = [column.name for column in contacts.columns if column.nullable]
    tx.update(contacts, ours.id, **{d: getattr(ours, d) or getattr(theirs, d) for d in details})

    # Both threads numbered their questions from one, so no open question can be trusted.
    older, newer = sorted((kept, twin), key=lambda row: row.active_at)
    dialogue = dialogue_of(newer)
    dialogue.asked = max(dialogue.asked, dialogue_of(older).asked)
    if dialogue.question:
        dialogue.asked += 1
        dialogue.question = dialogue.question.model_copy(update={"number": dialogue.asked})
    attended = older if newer.handler == "bot" and older.handler != "bot" else newer
    tx.update(
        conversations,
        kept.id,
        dialogue=dialogue.model_dump_json(),
        version=kept.version + 1,
        lease=None,
        due_at=kept.due_at or twin.due_at,
        paused_at=kept.paused_at or twin.paused_at,
        last_message_at=newer.last_message_at or older.last_message_at,
        **{key: getattr(attended, key) for key in ("handler", "reason", "summary", "flagged_at")},
        **{key: getattr(newer, key) for key in ("channel", "customer_wrote_at", "active_at")},
    )
    tx.change(conversations.delete().where(conversations.c.id == twin.id))
    tx.change(contacts.delete().where(contacts.c.id == twin.contact_id))
