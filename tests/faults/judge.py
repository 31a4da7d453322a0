"""The promises, each checked against the records."""

import json
import re
from collections import Counter, defaultdict
from itertools import pairwise
from zoneinfo import ZoneInfo

from tests.faults.customers import BOOKED, CANCELLED, MOVED
from tests.faults.model import SIGNATURE
from tests.faults.salons import SEATS, words_in
from tests.faults.verdict import Verdict

STORED_TWICE = "a message was stored twice"
ANSWERED_TWICE = "a message was answered by two turns"
OVERSOLD = "a seat was sold twice"
UNANSWERED = "an acknowledged message was not answered"
CROSSED = "something crossed between businesses"
VACUOUS = "the run proves too little"

_PASSED = "replies that passed one of unknown outcome"
_RESENT = "replies sent twice, as no receipt got through in time"
_DROPPED = "replies of unknown outcome not resent, as a newer one had gone"
_GIVEN_UP = "replies of unknown outcome twice, and flagged for a person"
_WITH_STAFF = "messages left to a person after a hand-off"

_PATIENCE = 3  # seconds for which later parts must wait behind one of unknown outcome
_LOST_RACE = "ya no está disponible"
_CARD = re.compile(r"\*.*\* · .*\n\w+ (\d+) de \w+(?: de \d+)?, (\d+):(\d+)\s([ap])m")
_ZONE = ZoneInfo("America/Bogota")


def judge(records):
    allowed = Counter(dict.fromkeys((_PASSED, _DROPPED, _RESENT, _GIVEN_UP, _WITH_STAFF), 0))
    verdict = Verdict(faults=records.fired, allowed=allowed)
    for thread in records.threads:
        _stored_once_in_order(verdict, thread)
        _answered_once(verdict, thread)
        _delivered_once(verdict, thread, records.plan)
        _delivered_in_order(verdict, thread)
        _written_as_announced(verdict, thread)
        _kept_to_its_business(verdict, thread)
    _no_seat_twice(verdict, records.bookings)
    _no_strangers(verdict, records)
    verdict.require(not records.ended, "a process ended by itself", *records.ended)
    _enough_happened(verdict, records)
    return verdict


def _stored_once_in_order(verdict, thread):
    """Each was acknowledged before the next was sent, so that is the order to keep."""
    stored = [row.provider_id for row in _incoming(thread)]
    for message in thread.visit.written:
        copies = stored.count(message.id)
        verdict.require(message.acknowledged, "a webhook was never acknowledged", thread)
        verdict.require(copies or not message.acknowledged, "a message was lost", thread)
        verdict.require(copies <= 1, STORED_TWICE, thread, message.id)
    written = [message.id for message in thread.visit.written if message.id in stored]
    kept = list(dict.fromkeys(stored)) == written
    verdict.require(kept, "a thread is not what its customer wrote", thread)


def _answered_once(verdict, thread):
    answered = [last for last, _ in _turns(thread)]
    # A turn answers all up to its last message, so each must reach further than the one before.
    verdict.require(answered == sorted(set(answered)), ANSWERED_TWICE, thread, answered)
    replies = sum(row.author == "bot" for row in thread.messages)
    verdict.require(replies == len(answered), "a reply belongs to no turn", thread)
    for row in _incoming(thread):
        has_reply = row.id <= max(answered, default=0)
        with_staff = not has_reply and _waits_for_a_person(thread)
        verdict.allowed[_WITH_STAFF] += with_staff
        verdict.require(
            not row.unanswered and (has_reply or with_staff), UNANSWERED, thread, row.id
        )


def _delivered_once(verdict, thread, plan):
    copies, meta = defaultdict(list), thread.visit.salon.meta
    for sent in thread.delivered:
        copies[_part_id(sent)].append(sent)
    for part in thread.parts:
        verdict.require(part.due_at is None, "a reply was never settled", thread, part.id)
        match copies[part.id]:
            case []:
                excuse = _excuse_for_silence(thread, part)
                verdict.require(excuse, "a reply never arrived", thread, part.id, part.state)
                verdict.allowed.update([excuse] if excuse else [])
            case [first, *others] if others:
                due = part.doubted_at and part.doubted_at.timestamp() + plan.reconcile_seconds
                late = due and meta.receipt_taken_at.get(first.id, due) >= due
                verdict.require(late and len(others) == 1, "a reply came twice", thread, part.id)
                verdict.allowed[_RESENT] += bool(late)


def _excuse_for_silence(thread, part):
    if part.state != "unknown":
        return None
    if part.attempts > 1 and thread.conversation.flagged_at:
        return _GIVEN_UP
    overtaken = any(_part_id(sent) > part.id for sent in thread.delivered)
    return _DROPPED if overtaken and (part.question or part.announcement) else None


def _delivered_in_order(verdict, thread):
    parts, meta = {part.id: part for part in thread.parts}, thread.visit.salon.meta
    for place, sent in enumerate(thread.delivered):
        for ahead in (
            other for other in thread.delivered[:place] if _part_id(other) > _part_id(sent)
        ):
            part = parts.get(_part_id(sent))
            doubted = part and part.doubted_at and part.doubted_at.timestamp()
            waited = doubted and meta.accepted_at[ahead.id] >= doubted + _PATIENCE
            verdict.require(waited, "replies came out of order", thread, ahead.tag, sent.tag)
            verdict.allowed[_PASSED] += bool(waited)


def _written_as_announced(verdict, thread):
    """Replaying the announcements must give the diary, and each needs a consent of its own."""
    consents = {message.id for message in thread.visit.written if message.consents}
    texts = {row.id: row.text for row in thread.messages}
    news = []
    for (before, _), (last, part) in pairwise([(0, None), *_turns(thread)]):
        text = texts[part.message_id]
        if change := next((words for words in (BOOKED, MOVED, CANCELLED) if words in text), None):
            news.append((change, _announced_start(text.partition(change)[2])))
            burst = {row.provider_id for row in _incoming(thread) if before < row.id <= last}
            verdict.require(burst & consents, "a write had no consent of its own", thread, last)
            consents -= burst
    told = Counter(change for change, _ in news)
    cancelled = Counter(_start(row) for row in thread.bookings if row.status == "cancelled")
    standing = Counter(_start(row) for row in thread.bookings) - cancelled
    alike = (
        len(thread.bookings) == told[BOOKED]
        and cancelled == Counter(start for change, start in news if change == CANCELLED)
        and standing <= Counter(start for change, start in news if change != CANCELLED)
        and (not news or news[-1][0] == CANCELLED or news[-1][1] in standing)
    )
    verdict.require(alike, "the diary is not what was announced", thread, news)


def _kept_to_its_business(verdict, thread):
    salon = thread.visit.salon
    for row in (*thread.messages, *thread.parts, *thread.bookings):
        verdict.require(row.business_id == salon.id, CROSSED, thread, "row", row.id)
    worded = {part.id: json.loads(part.payload)["text"] for part in thread.parts}
    for sent in thread.delivered:
        verdict.require(words_in(str(sent.raw)) <= {salon.word}, CROSSED, thread, repr(sent.text))
        ours = sent.text in worded.get(_part_id(sent), "")
        verdict.require(ours, "a customer got a reply that is not theirs", thread, sent.tag)


def _no_seat_twice(verdict, bookings):
    diaries = defaultdict(list)
    for row in bookings:
        if row.status != "cancelled":
            diaries[row.business_id, row.resource].append(row)
    for resource, rows in diaries.items():
        for start, service in {(row.starts_at, row.service) for row in rows}:
            sold = sum(row.seats for row in rows if row.starts_at <= start < row.held_until)
            verdict.require(sold <= SEATS[service], OVERSOLD, *resource, start, f"{sold} sold")


def _no_strangers(verdict, records):
    opened = sum(thread.conversation is not None for thread in records.threads)
    verdict.require(len(records.conversations) == opened, CROSSED, "a conversation of nobody's")
    for salon in records.salons:
        phones = {t.visit.phone[1:] for t in records.threads if t.visit.salon is salon}
        strangers = {sent.to.lstrip("+") for sent in salon.meta.attempts} - phones
        verdict.require(not strangers, CROSSED, salon.id, "wrote to", strangers)
        refused = salon.meta.rejected  # as another business's token or number would be
        verdict.require(not refused, "the provider refused a request", salon.id, refused[:1])
    for prompt in records.prompts:
        named = words_in(str(prompt))
        verdict.require(len(named) == 1, CROSSED, "a prompt names", named)


def _enough_happened(verdict, records):
    plan, threads = records.plan, records.threads
    replies = [sent.text for thread in threads for sent in thread.delivered]
    acknowledged = sum(message.acknowledged for t in threads for message in t.visit.written)
    reasons = [thread.conversation.reason for thread in threads if _waits_for_a_person(thread)]

    def saying(words):
        return sum(words in reply for reply in replies)

    expected = {
        "messages acknowledged": (acknowledged, 0.95 * plan.messages),
        "conversations": (len(threads), plan.customers),
        "replies delivered": (len(replies), 0.6 * plan.messages),
        "bookings": (len(records.bookings), 0.75 * plan.customers),
        "moves": (saying(MOVED), 0.1 * plan.customers),
        "cancellations": (saying(CANCELLED), 0.05 * plan.customers),
        "races for a seat lost": (saying(_LOST_RACE), 0.1 * plan.customers),
        "answers by the model": (saying(SIGNATURE), 0.25 * plan.customers),
    }
    for name, (number, fewest) in expected.items():
        verdict.figures[name] = number
        verdict.require(number >= fewest, VACUOUS, "only", number, name)
    verdict.figures["customers tired of waiting"] = sum(t.visit.gave_up for t in threads)
    verdict.figures.update(f"conversations handed off: {reason}" for reason in reasons)
    verdict.require(len(reasons) <= 0.1 * len(threads), VACUOUS, len(reasons), "were handed off")
    for kind, times in verdict.faults.items():
        verdict.require(times, VACUOUS, "never:", kind)


def _incoming(thread):
    return [row for row in thread.messages if row.author == "customer"]


def _turns(thread):
    """For each reply, the last message that it answers, and its first part."""
    keys = ((re.fullmatch(r"message:(\d+):1", part.dedupe_key), part) for part in thread.parts)
    return [(int(key[1]), part) for key, part in keys if key]


def _waits_for_a_person(thread):
    row = thread.conversation
    return bool(row and row.handler == "waiting" and row.flagged_at)


def _part_id(sent):
    return int(sent.tag.split(":")[1])


def _announced_start(text):
    day, hour, minute, half = _CARD.search(text).groups()
    return int(day), int(hour) % 12 + (12 if half == "p" else 0), int(minute)


def _start(booking):
    local = booking.starts_at.astimezone(_ZONE)
    return local.day, local.hour, local.minute
