"""What this process has done, for Prometheus. `docs/operations.md` describes each."""

from contextlib import suppress

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics, generate_latest

from atiende.store import backlog
from atiende.store.database import Store
from atiende.store.engines import Outage

disable_created_metrics()  # type: ignore[no-untyped-call]

_SECONDS = (0.05, 0.1, 0.25, 0.5, 0.75, 1, 2, 3, 5, 10, 15, 30, 60, 300)

QUEUED = Gauge("atiende_queue_size", "Work that is due, in the whole installation", ["queue"])
QUEUE_AGE = Gauge("atiende_queue_age_seconds", "How long the oldest has been due", ["queue"])
BUSINESSES = Gauge("atiende_businesses", "Businesses that this process serves", ["state"])
RECEIVED = Counter("atiende_messages_received", "Customers' messages", ["business", "channel"])
TURN_SECONDS = Histogram(
    "atiende_turn_seconds",
    "From a burst's last message to its commit",
    ["channel"],
    buckets=_SECONDS,
)
FAILED_TURNS = Counter("atiende_turn_failures", "Turns given to a person", ["business"])
MODEL_CALLS = Counter("atiende_model_calls", "Calls to the chat model", ["business", "outcome"])
MODEL_USD = Counter("atiende_model_cost_usd", "Chat and transcription", ["business"])
GUARD_BLOCKS = Counter("atiende_guard_blocks", "Model-written replies stopped", ["business"])
SENDS = Counter("atiende_sends", "Attempts to send", ["business", "channel", "outcome"])
RECEIPTS = Counter("atiende_receipts", "Providers' news of sends", ["business", "status"])


async def report(store: Store) -> bytes:
    """With the database down, it lacks only the queues."""
    QUEUED.clear()
    QUEUE_AGE.clear()
    with suppress(Outage):
        queues, now = await store.read(backlog.queues), store.clock()
        for queue, (size, since) in queues.items():
            QUEUED.labels(queue).set(size)
            QUEUE_AGE.labels(queue).set(max((now - (since or now)).total_seconds(), 0))
    return generate_latest()
