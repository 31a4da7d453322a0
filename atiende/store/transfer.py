"""Contacts and bookings in bulk, and everything that an export reads."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import uuid4

from sqlalchemy import Select, bindparam, case, select

from atiende.booking.availability import Wish
from atiende.business.model import Business
from atiende.business.tables.people import Appointment, Person
from atiende.domain.dialogue import Dialogue
from atiende.store import ledger
from atiende.store.contacts import aliases_of, conversation_of
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import aliases, bookings, contacts, conversations, messages

_DETAILS = ("name", "email", "timezone", "notes")
_PERSON = (contacts.c.name, contacts.c.phone)
_HIDDEN = case((contacts.c.phone.is_(None), conversations.c.to_user_id)).label("whatsapp_user")
_KNOWN = select(aliases.c.alias, contacts).join(contacts).where(aliases.c.business_id == BUSINESS)
_AT_THAT_TIME = (
    select(bookings)
    .where(
        bookings.c.contact_id == bindparam("contact"),
        bookings.c.service == bindparam("service"),
        bookings.c.starts_at == bindparam("start"),
    )
    .order_by(bookings.c.id)
)
# Each column's name is its heading in the file.
EXPORTS: dict[str, Select[*tuple[Any, ...]]] = {
    "contacts": select(
        *_PERSON,
        *contacts.c["email", "timezone", "notes"],
        contacts.c.opted_out_at.is_not(None).label("opted_out"),
        *contacts.c["stage", "interest", "source", "created_at"],
        _HIDDEN,
    )
    .join_from(contacts, conversations)
    .where(contacts.c.business_id == BUSINESS)
    .order_by(contacts.c.id),
    "bookings": select(
        bookings.c.starts_at.label("start"),
        *bookings.c["service", "resource", "seats"],
        *_PERSON,
        *bookings.c["guest", "status", "source", "created_at"],
        _HIDDEN,
    )
    .join_from(bookings, contacts)
    .join(conversations)
    .where(bookings.c.business_id == BUSINESS)
    .order_by(bookings.c.starts_at, bookings.c.id),
    "messages": select(
        messages.c.conversation_id.label("conversation"),
        *_PERSON,
        *messages.c["written_at", "author", "kind", "text"],
    )
    .join_from(messages, conversations)
    .join(contacts)
    .where(messages.c.business_id == BUSINESS)
    .order_by(messages.c.id),
}


def stream(tx: Tx, kind: str) -> Iterable[Record]:
    return tx.query(EXPORTS[kind].execution_options(yield_per=1000))


def save_contacts(tx: Tx, people: Sequence[Person]) -> Counter[str]:
    """An empty cell erases nothing, and nobody is opted back in."""
    known = {row.alias: row for row in tx.query(_KNOWN)}
    new = [person for person in people if aliases_of(person.address)[0] not in known]
    tally = Counter(new=len(new))
    for person in people:
        if row := known.get(aliases_of(person.address)[0]):
            changes: dict[str, Any] = {
                name: value for name, value in person.details.items() if getattr(row, name) != value
            }
            if person.opted_out and not row.opted_out_at:
                changes["opted_out_at"] = tx.now
            if changes:
                tx.update(contacts, row.id, **changes)
            tally["changed" if changes else "unchanged"] += 1
    if new:
        _create(tx, new)
    return tally


def _create(tx: Tx, people: Sequence[Person]) -> None:
    """As `conversation_of` does, in three statements: a server waits while SQLite is locked."""
    by_key = {uuid4().hex: person for person in people}
    added = tx.connection.execute(
        contacts.insert()
        .values(business_id=tx.business, created_at=tx.now)
        .returning(contacts.c.id, contacts.c.key),
        [
            {name: person.details.get(name) for name in _DETAILS}
            | {"phone": person.address.phone, "key": key}
            | {"opted_out_at": tx.now if person.opted_out else None}
            for key, person in by_key.items()
        ],
    ).all()
    tx.connection.execute(
        aliases.insert().values(business_id=tx.business),
        [{"alias": aliases_of(by_key[key].address)[0], "contact_id": row} for row, key in added],
    )
    empty = {"dialogue": Dialogue().model_dump_json(), "handler": "bot", "version": 0}
    tx.connection.execute(
        conversations.insert().values(business_id=tx.business, active_at=tx.now, **empty),
        [{"contact_id": row, "to_user_id": by_key[key].address.user_id} for row, key in added],
    )


def save_booking(tx: Tx, business: Business, entry: Appointment, claimed: set[int]) -> str:
    """Says "new", "changed" or "unchanged", or raises `Refused`.

    `claimed` gathers the bookings that rows stand for, so that two rows are two bookings.
    """
    contact = conversation_of(tx, entry.address, entry.name).contact_id
    rows = tx.query(_AT_THAT_TIME, contact=contact, service=entry.service, start=entry.start)

    def differs(row: Record) -> bool:
        given = {"resource": entry.resource, "seats": entry.seats, "guest": entry.guest}
        return any(value not in (None, getattr(row, name)) for name, value in given.items())

    old = min(
        (row for row in rows if row.id not in claimed and entry.guest in (None, row.guest)),
        key=lambda row: (row.status == "cancelled", differs(row), row.guest != entry.guest),
        default=None,
    )
    # One that was cancelled here since the last import stays cancelled.
    if old and (old.status == "cancelled" or not differs(old)):
        claimed.add(old.id)
        return "unchanged"
    wish, guest = Wish(entry.service, entry.seats or 1, entry.resource), entry.guest
    if old:
        ledger.cancel(tx, business, old.id)
        claimed.add(old.id)
        wish = Wish(entry.service, entry.seats or old.seats, entry.resource, prefer=old.resource)
        guest = old.guest
    claimed.add(ledger.book(tx, business, contact, wish, entry.start, guest=guest, by_staff=True))
    return "changed" if old else "new"
