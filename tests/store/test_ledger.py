"""No sequence of bookings, moves and cancellations breaks the ledger."""

from collections import Counter
from contextlib import closing, suppress
from datetime import datetime, time, timedelta
from itertools import combinations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from atiende.booking.availability import Wish, openings
from atiende.domain.bookings import Refused, Slot
from atiende.domain.effects import Book, Cancel, Move
from atiende.domain.messages import Address
from atiende.store import contacts, diary, ledger, tables
from atiende.store.database import Database, Tx
from tests.support.talk import BRUNO, LUCIA, business_named

NOW = datetime.fromisoformat("2027-03-01T10:00-05:00")
WEDNESDAY = NOW.date() + timedelta(days=2)
# A few busy hours, so that steps collide.
HOURS = {"studio": range(17, 20), "clinic": range(9, 12), "bistro": range(18, 21)}

index = st.integers(0, 50)
steps = st.lists(
    st.tuples(st.sampled_from(["book", "book", "offered", "move", "cancel"]), *[index] * 5),
    min_size=5,
    max_size=25,
)


@pytest.fixture
def transaction(database_url):
    with closing(Database(database_url)) as database:
        database.migrate()
        with database.engine.connect() as connection:

            def fresh(business):
                connection.rollback()
                if connection.dialect.name == "sqlite":
                    connection.exec_driver_sql("BEGIN")
                tx = Tx(connection, business.id, NOW)
                ledger.adopt(tx, business)
                return tx

            yield fresh


def pick(options, number):
    return list(options)[number % len(options)]


def take_step(tx, business, hours, contact, step):
    action, which, hour, half, resource, seats = step
    mine = ledger.upcoming(tx, contact)
    booking = pick(mine, which) if mine and action in ("move", "cancel") else None
    service = business.services[booking.slot.service if booking else pick(business.services, which)]
    seats = 1 + seats % 3 if service.is_class or service.ask_party_size else 1
    start = datetime.combine(WEDNESDAY, time(pick(hours, hour), half % 2 * 30), business.zone)
    slot = Slot(service.id, start, pick(service.resources, resource), seats)
    if action == "offered":
        busy = diary.taken(tx, service.resources, NOW, NOW + timedelta(days=4))
        if free := list(openings(business, Wish(service.id, seats), WEDNESDAY, busy, NOW)):
            ledger.apply(tx, business, contact, Book(slot=pick(free, hour)))  # must not be refused
    elif action == "cancel" and booking:
        ledger.apply(tx, business, contact, Cancel(bookings=(booking,)))
    else:
        with suppress(Refused):
            proposal = Move(booking=booking, slot=slot) if booking else Book(slot=slot)
            ledger.apply(tx, business, contact, proposal)


@pytest.mark.parametrize("name", HOURS)
@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=steps)
def test_nothing_overlaps_or_overfills_and_every_offer_can_be_booked(transaction, name, steps):
    business = business_named(name)
    tx = transaction(business)
    contact = contacts.conversation_of(tx, Address(LUCIA)).contact_id
    for step in steps:
        take_step(tx, business, HOURS[name], contact, step)
        slots = [booking.slot for booking in ledger.standing(tx, contact)]
        seats = Counter()
        for slot in slots:
            seats[slot.service, slot.start, slot.resource] += slot.seats
        for (service, _, resource), count in seats.items():
            assert count <= (
                business.services[service].seats or business.resources[resource].seats or 1
            )
        for a, b in combinations(sorted(slots, key=lambda slot: slot.start), 2):
            first = business.services[a.service]
            classmates = first.is_class and (a.service, a.start) == (b.service, b.start)
            free_at = a.start + timedelta(minutes=first.minutes + first.buffer_minutes)
            assert classmates or a.resource != b.resource or free_at <= b.start


def test_a_customer_cannot_cancel_anothers_booking(transaction):
    business = business_named("studio")
    tx = transaction(business)
    lucia, bruno = (contacts.conversation_of(tx, Address(who)).contact_id for who in (LUCIA, BRUNO))
    ledger.book(tx, business, lucia, Wish("private"), NOW + timedelta(days=1))
    with pytest.raises(Refused, match="gone"):
        ledger.apply(tx, business, bruno, Cancel(bookings=ledger.upcoming(tx, lucia)))
    assert [row.status for row in tx.query(tables.bookings.select())] == ["confirmed"]


def test_a_class_stays_full_when_the_owner_gives_it_to_another_teacher(transaction):
    business = business_named("studio")
    tx = transaction(business)
    contact = contacts.conversation_of(tx, Address(LUCIA)).contact_id
    start = datetime.combine(WEDNESDAY, time(18), business.zone)
    ledger.book(tx, business, contact, Wish("bachata", seats=2), start)
    bachata = business.services["bachata"].model_copy(update={"resources": ("laura",)})
    edited = business.model_copy(update={"services": business.services | {"bachata": bachata}})
    ledger.adopt(tx, edited)
    with pytest.raises(Refused, match="full"):
        ledger.book(tx, edited, contact, Wish("bachata"), start)
