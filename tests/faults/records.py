"""All that the judge may look at: the database's rows, and the provider's log."""

from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass

from sqlalchemy import select

from atiende.store import tables
from atiende.store.database import Database
from tests.faults.plan import Plan


@dataclass(frozen=True)
class Thread:
    """One visit, as the customer, the database and the provider each have it."""

    visit: object
    conversation: object  # None if nothing was stored
    messages: list  # in the order stored, like the next two
    parts: list
    bookings: list
    delivered: list  # in the order that the provider took them

    def __str__(self):
        return f"{self.visit.salon.id} {self.visit.phone}"


@dataclass(frozen=True)
class Records:
    plan: Plan
    fired: Counter  # how often each kind of fault struck
    threads: list[Thread]
    conversations: list
    bookings: list
    salons: list
    prompts: list
    ended: list  # the processes that nobody killed, and that are not running


def is_settled(database):
    waiting = [
        select(tables.messages.c.id).where(tables.messages.c.unanswered),
        select(tables.outbox.c.id).where(tables.outbox.c.due_at.is_not(None)),
    ]
    return not database.read(lambda db: any(db.execute(rows).first() for rows in waiting))


def gather(plan, fired, cluster, salons, visits):
    with closing(Database(cluster.database_url)) as database:
        conversations, messages, parts, bookings = (
            database.read(lambda db, t=table: db.execute(select(t).order_by(t.c.id)).all())
            for table in (tables.conversations, tables.messages, tables.outbox, tables.bookings)
        )
    by_customer = {(row.business_id, row.to_phone): row for row in conversations}
    messages_of, parts_of = (_grouped(rows, "conversation_id") for rows in (messages, parts))
    bookings_of = _grouped(bookings, "contact_id")

    def thread(visit):
        row = by_customer.get((visit.salon.id, visit.phone))
        number, contact = (row.id, row.contact_id) if row else (None, None)
        delivered = [sent for sent in visit.salon.meta.sent_to(visit.phone) if not sent.error]
        return Thread(
            visit, row, messages_of[number], parts_of[number], bookings_of[contact], delivered
        )

    prompts = [body for process in cluster.processes for body in process.model.requests]
    ended = [process.log.stem for process in cluster.processes if process.has_ended]
    threads = [thread(visit) for visit in visits]
    return Records(plan, fired, threads, conversations, bookings, salons, prompts, ended)


def _grouped(rows, column):
    groups = defaultdict(list)
    for row in rows:
        groups[getattr(row, column)].append(row)
    return groups
