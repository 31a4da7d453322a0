"""Whether a change to a class would put it on top of a booking."""

from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import select

from atiende.booking.occupancy import held_until, sessions
from atiende.business.model import Business, Service
from atiende.domain.errors import AtiendeError
from atiende.store import diary
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import bookings, contacts


class Clash(AtiendeError):
    def __init__(self, business: Business, service: Service, booking: Record) -> None:
        self.service, self.start = service.name, booking.starts_at
        self.customer = booking.guest or booking.name or booking.phone or "?"
        when = f"{self.start.astimezone(business.zone):%Y-%m-%d at %H:%M}"
        super().__init__(f'"{self.service}" would clash with booking {booking.id}, on {when}.')


def refuse_new(tx: Tx, before: Business, after: Business) -> None:
    """One that was there already does not stand in the way of other edits."""
    for service in after.services.values():
        old = before.services.get(service.id)
        if service.is_class and service != old:
            diary.lock(tx)
            known = {row.id for row in _under(tx, before, old)} if old and old.is_class else set()
            for row in _under(tx, after, service):
                if row.id not in known:
                    raise Clash(after, service, row)


def _under(tx: Tx, business: Business, service: Service) -> Iterator[Record]:
    ahead = select(bookings).where(
        bookings.c.business_id == BUSINESS,
        bookings.c.starts_at > tx.now - diary.LONGEST,
        bookings.c.ends_at > tx.now,
        bookings.c.status == "confirmed",
    )
    # Seats already sold follow the class to a new teacher, even at a time that it no longer has.
    seats = ahead.with_only_columns(bookings.c.starts_at).where(bookings.c.service == service.id)
    sold = set(tx.query(seats).scalars())
    others = (
        ahead.add_columns(contacts.c.name, contacts.c.phone)
        .join(contacts)
        .where(bookings.c.resource.in_(service.resources), bookings.c.service != service.id)
    )
    for row in tx.query(others.order_by(bookings.c.starts_at)).all():
        theirs = business.services.get(row.service)
        if theirs and theirs.is_class and row.resource not in theirs.resources:
            continue  # it is leaving with its own class
        day = row.starts_at.astimezone(business.zone).date()
        near = (sessions(business, service, day + timedelta(days)) for days in (-1, 0, 1))
        if any(
            start < row.held_until and row.starts_at < held_until(service, start)
            for start in sold.union(*near)
        ):
            yield row
