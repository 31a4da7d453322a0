"""The baselines' tools. Each is one short query, which costs less inline than on a thread."""

import sqlite3
from contextvars import ContextVar

# From the webhook, and never from the model's arguments.
number, customer = ContextVar("number"), ContextVar("customer")

database = sqlite3.connect("bookings.db", isolation_level=None)
database.executescript("""
    PRAGMA journal_mode=WAL;
    CREATE TABLE bookings (number, customer, service, start);
    CREATE INDEX bookings_by_time ON bookings (number, start);
    CREATE TABLE orders (number, customer, status, PRIMARY KEY (number, customer, status));
""")


def _for_customer(statement, **values):
    return database.execute(statement, values | {"n": number.get(), "c": customer.get()})


async def free_slots(service: str, day: str) -> str:
    """List the free start times of a service on a day, given as YYYY-MM-DD."""
    query = "SELECT start FROM bookings WHERE number = :n AND start LIKE :day AND service = :s"
    taken = {start[11:] for (start,) in _for_customer(query, day=f"{day}%", s=service)}
    return ", ".join(time for hour in range(9, 21) if (time := f"{hour:02}:00") not in taken)


async def book(service: str, start: str) -> str:
    """Book a service for the customer, at a time given as YYYY-MM-DDTHH:MM."""
    _for_customer("INSERT INTO bookings VALUES (:n, :c, :s, :start)", s=service, start=start)
    return f"Booked {service} at {start}."


async def move_booking(start: str, new_start: str) -> str:
    """Move the customer's booking from one time to another."""
    change = "UPDATE bookings SET start = :new WHERE number = :n AND customer = :c AND start = :old"
    return f"Moved {_for_customer(change, old=start, new=new_start).rowcount}."


async def cancel_booking(start: str) -> str:
    """Cancel the customer's booking at this time."""
    change = "DELETE FROM bookings WHERE number = :n AND customer = :c AND start = :start"
    return f"Cancelled {_for_customer(change, start=start).rowcount}."


async def my_bookings() -> str:
    """List the customer's bookings."""
    query = "SELECT service, start FROM bookings WHERE number = :n AND customer = :c"
    return str(_for_customer(query).fetchall())


async def my_orders() -> str:
    """List the state of the customer's orders."""
    query = "SELECT status FROM orders WHERE number = :n AND customer = :c"
    return str(_for_customer(query).fetchall())


TOOLS = [free_slots, book, move_booking, cancel_booking, my_bookings, my_orders]
