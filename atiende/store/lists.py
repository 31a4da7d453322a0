"""What staff look through, a page at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from sqlalchemy import Select, Table, case, select

from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.outbox import State
from atiende.store.tables import (
    absences,
    alerts,
    bookings,
    contacts,
    conversations,
    messages,
    outbox,
    questions,
    waitlist,
)

# A message sent in several parts has got as far as its slowest one.
_SLOWEST_PART = (
    select(outbox)
    .where(outbox.c.message_id == messages.c.id)
    .order_by(
        case({state: rank for rank, state in enumerate(get_args(State))}, value=outbox.c.state)
    )
    .limit(1)
)
MESSAGES: Select[*tuple[Any, ...]] = select(
    messages,
    _SLOWEST_PART.with_only_columns(outbox.c.state).label("delivery"),
    _SLOWEST_PART.with_only_columns(outbox.c.error).label("error"),
)
_PERSON = (contacts.c.name, contacts.c.phone)
_QUERIES: dict[Table, Select[*tuple[Any, ...]]] = {
    alerts: select(alerts, alerts.c.cleared_at.is_(None).label("open")),
    questions: select(questions),
    absences: select(absences),
    waitlist: select(waitlist, *_PERSON).join(contacts),
    bookings: select(bookings, *_PERSON).join(contacts),
    contacts: select(
        contacts,
        conversations.c.id.label("conversation_id"),
        contacts.c.stage.is_not(None).label("lead"),
    ).join(conversations),
    conversations: select(
        conversations,
        *_PERSON,
        contacts.c.opted_out_at,
        conversations.c.flagged_at.is_not(None).label("flagged"),
    ).join(contacts),
    messages: MESSAGES,
}


@dataclass(frozen=True, slots=True)
class Paging:
    after: int = 0
    limit: int = 100


@dataclass(frozen=True, slots=True)
class Page:
    rows: Sequence[Record]
    next: str | None  # the `after` of the next page


def page(tx: Tx, table: Table, paging: Paging, equal: Mapping[str, Any]) -> Page:
    """Oldest first. `equal` narrows by column; a value of None does not narrow."""
    query = _QUERIES[table].where(table.c.business_id == BUSINESS, table.c.id > paging.after)
    for name, value in equal.items():
        if value is not None:
            query = query.where(query.selected_columns[name] == value)
    rows = tx.query(query.order_by(table.c.id).limit(paging.limit + 1)).all()
    shown = rows[: paging.limit]
    return Page(shown, str(shown[-1].id) if len(rows) > len(shown) else None)


def one(tx: Tx, table: Table, row: int) -> Record:
    tx.get(table, row)
    return tx.query(_QUERIES[table].where(table.c.id == row)).one()
