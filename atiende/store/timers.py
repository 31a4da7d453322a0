"""When the desk is to write first. `nudges` decides, once one is due, whether it still should."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, select

from atiende.business.model import Business
from atiende.business.zones import get_zone
from atiende.domain.nudges import NudgeKind
from atiende.store.database import BUSINESS, Record, Tx
from atiende.store.tables import conversations, timers

_CONVERSATION = select(conversations).where(conversations.c.contact_id == bindparam("contact"))
_DUE = (
    select(timers.c.conversation_id)
    .where(timers.c.business_id == BUSINESS, timers.c.due_at <= bindparam("now"))
    .order_by(timers.c.due_at)
    .limit(100)
)
_OF_BOOKING = timers.delete().where(timers.c.booking_id == bindparam("booking"))
_ONE = timers.delete().where(timers.c.id == bindparam("timer"))


def conversation_with(tx: Tx, contact: int) -> Record:
    return tx.query(_CONVERSATION, contact=contact).one()


def lock_conversation_with(tx: Tx, contact: int) -> Record:
    return tx.get(conversations, conversation_with(tx, contact).id, lock=True)


def zone_of(business: Business, contact: Record) -> ZoneInfo:
    return get_zone(contact.timezone) if contact.timezone else business.zone


def start(
    tx: Tx,
    conversation: int,
    kind: NudgeKind,
    due_at: datetime,
    *,
    booking: int | None = None,
    subject: int | None = None,
) -> None:
    tx.insert(
        timers,
        conversation_id=conversation,
        kind=kind,
        due_at=due_at,
        booking_id=booking,
        subject=subject,
    )


def stop(tx: Tx, timer: int) -> None:
    tx.change(_ONE, timer=timer)


def stop_due(tx: Tx, conversation: int) -> None:
    theirs = timers.c.conversation_id == conversation
    tx.change(timers.delete().where(theirs, timers.c.due_at <= tx.now))


def stop_for(tx: Tx, booking: int, kind: NudgeKind | None = None) -> int:
    return tx.change(
        _OF_BOOKING.where(timers.c.kind == kind) if kind else _OF_BOOKING, booking=booking
    )


def due(tx: Tx) -> Sequence[int]:
    return tx.query(_DUE, now=tx.now).scalars().all()
