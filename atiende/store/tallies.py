"""Counters behind the results, bumped in the transactions that cause them.

They are kept by the hour in UTC, so that the business's zone can change, and hold nothing personal.
"""

from collections import Counter
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from threading import get_native_id
from typing import Literal

from sqlalchemy import bindparam, text

from atiende.business.model import Business
from atiende.domain.effects import Book, HandOff, SaveLead
from atiende.domain.turn import Outcome
from atiende.store.database import Record, Tx
from atiende.store.tables import conversations, tallies

# What can be said once of an episode: a customer's messages in the week after their first.
Mark = Literal["conversations", "inquiries", "converted", "needed_staff"]
EPISODE = timedelta(days=7)
# The upper ends of the bands of waiting, in seconds. One more band holds the rest.
BANDS = {"bot": (2, 5, 15, 60), "staff": (300, 900, 3600, 4 * 3600)}

_SHARDS = 64
_ASKING = ("book", "availability", "waitlist")
# Both databases spell it alike. Typed, so that SQLite stores the hour as it does any instant.
_ADD = text(
    "INSERT INTO tallies (business_id, hour, name, shard, total) "
    "VALUES (:business, :hour, :name, :shard, :total) "
    "ON CONFLICT (business_id, hour, name, shard) "
    "DO UPDATE SET total = tallies.total + excluded.total"
).bindparams(bindparam("hour", type_=tallies.c.hour.type))

Counts = Counter[tuple[datetime, str]]


def add(tx: Tx, counts: Mapping[str, int]) -> None:
    _write(tx, _at(tx.now, counts))


def count_turn(
    tx: Tx, business: Business, conversation: Record, outcome: Outcome, asked_at: datetime
) -> None:
    """For a turn that answers a customer. `conversation` is locked, and as it was before."""
    marks: set[Mark] = {"conversations"}
    counts: Counter[str] = Counter()
    for effect in outcome.effects:
        if isinstance(effect, Book):
            counts["bookings"] += 1
            marks |= {"inquiries", "converted"}
        elif isinstance(effect, HandOff):
            counts[f"handoff:{effect.reason}"] += 1
            marks.add("needed_staff")
    if conversation.handler != "bot":
        marks.add("needed_staff")
    if _inquires(business, outcome):
        marks.add("inquiries")
    if outcome.reply:
        counts.update(wait("bot", tx.now - asked_at))
    if outcome.reply or conversation.handler != "bot":  # a mere reaction starts nothing
        _write(tx, _at(tx.now, counts) + _marked(tx, conversation, marks))


def mark(tx: Tx, conversation: int, *marks: Mark) -> None:
    """What staff do counts towards an episode, but starts none."""
    row = tx.get(conversations, conversation, lock=True)
    if _in_episode(tx, row):
        _write(tx, _marked(tx, row, set(marks)))


def wait(who: str, span: timedelta) -> dict[str, int]:
    seconds = max(span.total_seconds(), 0)
    band = sum(seconds >= end for end in BANDS[who])
    return {f"{who}_wait:{band}": 1, f"{who}_ms": round(seconds * 1000)}


def _inquires(business: Business, outcome: Outcome) -> bool:
    task, services = outcome.dialogue.task, [s.name for s in business.services.values()]
    return (
        (task is not None and task.intent == "book")
        or any(command.intent in _ASKING for command in outcome.reading.commands)
        or any(isinstance(e, SaveLead) and e.interest in services for e in outcome.effects)
    )


def _in_episode(tx: Tx, conversation: Record) -> bool:
    return bool(conversation.episode_at and tx.now - conversation.episode_at < EPISODE)


def _marked(tx: Tx, conversation: Record, marks: set[Mark]) -> Counts:
    """Each counts when its episode began, so that no share of a month can exceed its whole."""
    began, had = tx.now, set()
    if _in_episode(tx, conversation):
        began, had = conversation.episode_at, set(conversation.episode_marks.split())
    if fresh := marks - had:
        marked = " ".join(sorted(had | fresh))
        tx.update(conversations, conversation.id, episode_at=began, episode_marks=marked)
    return _at(began, dict.fromkeys(fresh, 1))


def _at(instant: datetime, counts: Mapping[str, int]) -> Counts:
    hour = instant.astimezone(UTC).replace(minute=0, second=0, microsecond=0)
    return Counter({(hour, name): total for name, total in counts.items()})


def _write(tx: Tx, counts: Counts) -> None:
    # A thread runs one transaction at a time, so with rows of its own it waits for no other.
    ours = {"business": tx.business, "shard": get_native_id() % _SHARDS}
    rows = [
        {"hour": hour, "name": name, "total": total, **ours}
        for (hour, name), total in sorted(counts.items())
    ]
    if rows:
        tx.connection.execute(_ADD, rows)
