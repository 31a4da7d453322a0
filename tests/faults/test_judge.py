"""The judge must see each kind of harm, forged here into the records of a good run."""

import asyncio
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from tests.faults.judge import judge
from tests.faults.plan import Plan
from tests.faults.run import run


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    plan = Plan(sqlite=True, businesses=2, customers=10, messages_each=6, only=())
    return asyncio.run(run(plan, tmp_path_factory.mktemp("run")))


def changed(row, **columns):
    return SimpleNamespace(**row._asdict() | columns)


def forged(records, field, forge):
    """With one change to the first thread that has a booking."""
    thread = next(thread for thread in records.threads if thread.bookings)
    forgery = replace(thread, **{field: forge(getattr(thread, field))})
    return replace(records, threads=[forgery if t is thread else t for t in records.threads])


@pytest.mark.parametrize(
    ("field", "forge", "violation"),
    [
        ("messages", lambda rows: rows[1:], "a message was lost"),
        ("messages", lambda rows: rows[::-1], "a thread is not what its customer wrote"),
        ("parts", lambda rows: rows[:-1], "an acknowledged message was not answered"),
        ("delivered", lambda sent: sent[:-1], "a reply never arrived"),
        ("delivered", lambda sent: [*sent, sent[-1]], "a reply came twice"),
        ("delivered", lambda sent: sent[::-1], "replies came out of order"),
        (
            "delivered",
            lambda sent: [*sent, replace(sent[0], tag="out:99999:1")],
            "a customer got a reply that is not theirs",
        ),
        (
            "delivered",
            lambda sent: [replace(sent[0], raw={"text": "Casa Rodonita"}), *sent[1:]],
            "something crossed between businesses",
        ),
        ("bookings", lambda rows: [*rows, rows[0]], "the diary is not what was announced"),
        ("bookings", lambda rows: rows[1:], "the diary is not what was announced"),
        (
            "bookings",
            lambda rows: [changed(row, business_id="rodonita") for row in rows],
            "something crossed between businesses",
        ),
    ],
)
def test_harm_to_one_conversation_is_seen(records, field, forge, violation):
    assert violation not in judge(records).violations
    assert violation in judge(forged(records, field, forge)).violations


def test_a_run_with_no_bookings_proves_too_little(records):
    assert "only 0 bookings" in str(judge(replace(records, bookings=[])))


def test_a_fault_that_never_struck_proves_too_little(records):
    assert "never: worker killed" in str(
        judge(replace(records, fired=Counter({"worker killed": 0})))
    )


def test_a_run_left_to_people_proves_too_little(records):
    waiting = {"handler": "waiting", "flagged_at": "now"}
    threads = [replace(t, conversation=changed(t.conversation, **waiting)) for t in records.threads]
    assert "were handed off" in str(judge(replace(records, threads=threads)))
