"""Keeps the coming bookings' reminders in step with the business's rules."""

from collections import defaultdict

from sqlalchemy import select

from atiende.booking.quiet import reminder_times
from atiende.business.model import Business
from atiende.store import diary, tables, timers
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import bookings, contacts, conversations

_COMING = (
    select(bookings, contacts.c.timezone, conversations.c.id.label("conversation"))
    .join_from(bookings, contacts)
    .join(conversations)
    .where(bookings.c.business_id == BUSINESS, bookings.c.status == "confirmed")
)
_PLANNED = select(tables.timers).where(
    tables.timers.c.business_id == BUSINESS, tables.timers.c.kind == "reminder"
)


def plan_again(tx: Tx, business: Business) -> None:
    """Those already sent count towards the new number, so none goes twice."""
    diary.lock(tx)
    planned: defaultdict[int, list[Record]] = defaultdict(list)
    for timer in tx.query(_PLANNED.with_for_update()).all():
        planned[timer.booking_id].append(timer)
    for row in tx.query(_COMING.where(bookings.c.starts_at > tx.now)).all():
        times = reminder_times(business, timers.zone_of(business, row), row.starts_at)
        due = sum(timer.due_at <= tx.now for timer in planned[row.id])  # perhaps on its way
        owed = [at for at in times if at > row.created_at][row.reminded + due :]
        wanted = {at for at in owed if at > tx.now}
        if times and not wanted and not row.reminded:
            continue  # too late for the new rule, and one at the old time is better than none
        for timer in planned[row.id]:
            if not times or (timer.due_at > tx.now and timer.due_at not in wanted):
                timers.stop(tx, timer.id)
        for at in sorted(wanted - {timer.due_at for timer in planned[row.id]}):
            timers.start(tx, row.conversation, "reminder", at, booking=row.id)


def note_sent(tx: Tx, booking: int) -> None:
    tx.update(bookings, booking, reminded=tx.get(bookings, booking).reminded + 1)
