"""What the set-up pages need to know of the day's work."""

from sqlalchemy import func, select

from atiende.store.database import BUSINESS, Tx
from atiende.store.tables import bookings, resources, waitlist

MOST_COUNTED = 1000


def bookings_ahead(tx: Tx, *, service: str = "", resource: str = "") -> int:
    everyone = select(resources.c.id).where(resources.c.business_id == BUSINESS)
    ahead = select(bookings.c.id).where(
        bookings.c.business_id == BUSINESS,
        bookings.c.resource.in_([resource] if resource else everyone),  # so that the index serves
        bookings.c.starts_at > tx.now,
        bookings.c.status == "confirmed",
    )
    if service:
        ahead = ahead.where(bookings.c.service == service)
    count = select(func.count()).select_from(ahead.limit(MOST_COUNTED).subquery())
    return int(tx.query(count).scalar_one())


def used_keys(tx: Tx) -> set[str]:
    """Of resources and services, removed ones too, whose bookings a newcomer must not inherit."""
    columns = (resources.c.id, bookings.c.service, waitlist.c.service)
    used = (select(key).where(key.table.c.business_id == BUSINESS).distinct() for key in columns)
    return {key for query in used for key in tx.query(query).scalars()}
