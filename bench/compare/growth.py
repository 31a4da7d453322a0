"""Atiende's CPU per turn on two databases, one of which holds ten times as much of everything."""

from contextlib import ExitStack, closing

from atiende.business.folder import load_business
from atiende.store import tables
from atiende.store.database import Database
from bench.compare.rounds import interleave, play_round
from bench.compare.salon import open_salon, write_folder
from bench.console import NOW, fill

SIZES = (2_000, 20_000)  # contacts; each brings ten messages and a booking
_REGULARS = 30
_PER_SECOND = 5


def measure_growth(folder, exchange, rounds, announce):
    with ExitStack() as stack:
        salons = []
        for size in SIZES:
            place = folder / f"{size:,} contacts"
            regulars = range(size - _REGULARS, size)  # whom the filler gives no coming booking
            write_folder(place)
            _fill(place, size, regulars)
            salons.append(salon := stack.enter_context(open_salon(place, exchange, regulars)))
            announce(salon)
            play_round(salon, per_second=_REGULARS)  # to warm up
        return interleave(salons, rounds, per_second=_PER_SECOND)


def _fill(folder, size, regulars):
    with closing(Database(f"sqlite:///{folder}/desk.db")) as database:
        database.migrate()
        database.write(lambda connection: fill(connection, size, load_business(folder)))
        database.write(lambda connection: _give_history(connection, size, regulars))


def _give_history(connection, size, regulars):
    """Those who will write get a tenth of the messages and of the past bookings."""
    messages, outbox, bookings = tables.messages, tables.outbox, tables.bookings

    def regular(column):
        return regulars.start + column // 10 % len(regulars)

    for change in (
        messages.update()
        .where(messages.c.id <= size)
        .values(conversation_id=regular(messages.c.id)),
        outbox.update()
        .where(outbox.c.message_id <= size)
        .values(conversation_id=regular(outbox.c.message_id)),
        bookings.update()
        .where(bookings.c.id % 10 == 0, bookings.c.ends_at < NOW)
        .values(contact_id=regular(bookings.c.id)),
    ):
        connection.execute(change)
