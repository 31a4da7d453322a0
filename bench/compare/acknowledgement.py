"""How soon Atiende answers the webhooks of a steady stream of messages."""

import re
from dataclasses import dataclass
from itertools import islice
from time import perf_counter, sleep

from bench.compare.rounds import MODEL_DELAY, on_schedule, play_round
from bench.compare.salon import open_salon, visit, write_folder
from bench.compare.workload import Failed

PER_SECOND, _SECONDS = 80, 20
_CUSTOMERS_AT_ONCE = 3 * PER_SECOND  # so each writes every three seconds
_WARMING_UP = range(900_000, 900_005)


@dataclass(frozen=True)
class Stream:
    seconds: list[float]  # from when each webhook was due, so that a late start counts too
    replies: int  # sent by the end of the stream, or within a grace after it
    bookings: int
    catching_up: float  # seconds from the last webhook until nothing waited


def measure_acknowledgement(folder, exchange, announce):
    write_folder(folder)
    # The default pace of sends would leave half of the replies, and their receipts, for later.
    with open_salon(folder, exchange, _WARMING_UP, SEND_PER_SECOND="1000") as salon:
        announce(salon)
        play_round(salon, per_second=PER_SECOND)
        number, salon.model.delay = salon.number, MODEL_DELAY
        number.forget()
        posts = [
            (due, number.post_in_background(number.text(turn.sender, *turn.texts)))
            for turn, due in on_schedule(islice(_turns(), _SECONDS * PER_SECOND), PER_SECOND)
        ]
        ended = perf_counter()
        grace = ended + 2 * MODEL_DELAY
        answers = [(due, *post.result()) for due, post in posts]
        if refused := [status for _, status, _ in answers if status != 200]:
            raise Failed(f"{len(refused)} webhooks were refused, the first with {refused[0]}.")
        sleep(max(grace - perf_counter(), 0))
        replies = sum(reply.at < grace for reply in number.sent)
        catching_up = _wait_until_answered(salon.server) - ended
        number.webhook_url = None  # no receipt is to chase a server that has gone
        listing = salon.server.http.get("/api/bookings?limit=1000").raise_for_status().json()
        bookings = len(listing["items"]) - len(_WARMING_UP)
    return Stream([at - due for due, _, at in answers], replies, bookings, catching_up)


def _wait_until_answered(server):
    """A quick acknowledgement is worth nothing if the turns never catch up."""
    deadline = perf_counter() + 60
    while re.search(r'queue_size{queue="(turns|sends)"} [1-9]', server.http.get("/metrics").text):
        if perf_counter() > deadline:
            raise Failed("Messages still waited a minute after the stream had ended.")
        sleep(0.1)
    return perf_counter()


def _turns():
    for first in range(1, _WARMING_UP.start, _CUSTOMERS_AT_ONCE):
        visits = [visit(customer).turns for customer in range(first, first + _CUSTOMERS_AT_ONCE)]
        for same_step in zip(*visits, strict=True):
            yield from same_step
