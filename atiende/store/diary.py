"""All that takes up a resource's time: bookings, absences, calendar events and held places."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam, select

from atiende.domain.bookings import Taken
from atiende.store.database import BUSINESS, Tx
from atiende.store.tables import blocks, bookings

# No booking or block lasts longer, so a search need not look further back.
LONGEST = timedelta(days=2)

_BOOKED, _BLOCKED = (
    select(t.c.resource, t.c.starts_at, t.c.held_until, t.c.service, t.c.seats, identity).where(
        t.c.business_id == BUSINESS,
        t.c.resource.in_(bindparam("ids")),
        t.c.starts_at > bindparam("earliest"),
        t.c.starts_at < bindparam("end"),
        t.c.held_until > bindparam("start"),
    )
    for t, identity in ((bookings, bookings.c.id), (blocks, -blocks.c.id))
)
_TAKEN = _BOOKED.where(bookings.c.status != "cancelled").union_all(
    _BLOCKED.where(blocks.c.held_for != bindparam("contact"))
)


def lock(tx: Tx) -> None:
    """Taken first by whatever changes the diary. One lock, since a change can free any resource."""
    tx.take_turns("diary")


def taken(
    tx: Tx, ids: Sequence[str], start: datetime, end: datetime, contact: int | None = None
) -> list[Taken]:
    """A place held for `contact` is free to them."""
    span = {"start": start, "end": end, "earliest": start - LONGEST}
    return [Taken(*row) for row in tx.query(_TAKEN, ids=ids, contact=contact or -1, **span)]


def block(tx: Tx, resource: str, start: datetime, end: datetime, **columns: Any) -> None:
    while start < end:
        until = min(end, start + LONGEST)
        tx.insert(blocks, resource=resource, starts_at=start, held_until=until, **columns)
        start = until


def unblock(tx: Tx, source: str, resource: str | None = None) -> None:
    theirs = blocks.delete().where(blocks.c.business_id == tx.business, blocks.c.source == source)
    tx.change(theirs.where(blocks.c.resource == resource) if resource else theirs)


def replace_blocks(
    tx: Tx, resource: str, source: str, spans: Iterable[tuple[datetime, datetime]]
) -> None:
    lock(tx)
    unblock(tx, source, resource)
    for start, end in spans:
        block(tx, resource, start, end, source=source)
