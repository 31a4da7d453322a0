"""The switch that silences the bot for the whole business."""

from sqlalchemy import select

from atiende.store.database import BUSINESS, Tx
from atiende.store.tables import conversations, pauses

PAUSE = select(pauses.c.since).where(pauses.c.business_id == BUSINESS)


def is_paused(tx: Tx) -> bool:
    return tx.query(PAUSE).first() is not None


def switch(tx: Tx, paused: bool) -> None:
    if not paused:
        tx.change(pauses.delete().where(pauses.c.business_id == tx.business))
    elif not is_paused(tx):
        tx.insert(pauses, since=tx.now)
        running = (conversations.c.business_id == tx.business, conversations.c.lease.is_not(None))
        tx.change(conversations.update().where(*running), lease=None)  # those turns start again
