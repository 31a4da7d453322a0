"""The two transactions of a turn: claim the conversation, then commit all that came of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, or_, select

from atiende.business.model import Business
from atiende.domain.dialogue import Dialogue
from atiende.domain.effects import (
    Act,
    Attend,
    Change,
    Effect,
    Flag,
    HandOff,
    JoinWaitlist,
    LeaveWaitlist,
    Offer,
    SaveLead,
    SetOptOut,
    Unanswered,
)
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Address, Reply
from atiende.domain.nudges import Nudge
from atiende.domain.turn import Customer, Outcome, Situation
from atiende.store import (
    contacts,
    diary,
    errands,
    handoffs,
    inbox,
    leads,
    ledger,
    nudges,
    outbox,
    pauses,
    questions,
    reminders,
    tables,
    tallies,
    timers,
    waitlist,
)
from atiende.store.database import BUSINESS, LEASE, NotFound, Record, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.flags import flag
from atiende.store.tables import conversations, messages

LONGEST_BURST = 50  # messages; any more wait for the next turn
# A process that dies takes every running turn with it, so two deaths only make a turn a suspect.
# It then runs with no other suspect, and a death counts against it alone.
SUSPECT, ON_TRIAL, GUILTY = 2, 3, 4
_FOLLOW_UP_REST = timedelta(days=7)

_UNANSWERED = (
    messages.c.conversation_id == bindparam("conversation"),
    messages.c.unanswered.is_(True),
)
_BURST = select(messages).where(*_UNANSWERED).order_by(messages.c.id).limit(LONGEST_BURST)
_MARK_ANSWERED = messages.update().where(*_UNANSWERED, messages.c.id <= bindparam("last"))
# With what spares most turns three more queries.
_CONTACT = select(
    tables.contacts,
    pauses.PAUSE.exists().label("paused"),
    ledger.UPCOMING.exists().label("booked"),
    waitlist.THEIRS.exists().label("waits"),
).where(tables.contacts.c.id == bindparam("contact"))
_DUE = (
    select(conversations.c.id)
    .where(
        conversations.c.business_id == BUSINESS,
        conversations.c.due_at <= bindparam("now"),
        or_(conversations.c.lease.is_(None), conversations.c.lease_until <= bindparam("now")),
    )
    .order_by(conversations.c.due_at)
    .limit(500)
)


class Superseded(AtiendeError):
    """A newer message arrived while the turn ran."""


class LeaseLost(AtiendeError):
    """Staff, or another worker, have the conversation now."""


@dataclass(frozen=True, slots=True)
class Claim:
    conversation: int
    contact: int
    lease: str
    version: int
    channel: str
    arrivals: tuple[datetime, ...]  # when each message of the burst reached us
    situation: Situation
    messages: tuple[int, ...]
    crashes: int

    @property
    def cause(self) -> str:
        """Names its reply in the outbox, and follows it through the logs."""
        nudge = self.situation.nudge
        return f"timer:{nudge.id}" if nudge else inbox.trace(self.messages[-1])


def due(tx: Tx) -> Sequence[int]:
    return tx.query(_DUE, now=tx.now).scalars().all()


def claim(tx: Tx, business: Business, conversation: int, lease: str) -> Claim | None:
    """Take the lease and load the turn. None if there is nothing to do, or another worker is."""
    try:
        row = tx.get(conversations, conversation, lock=True)
    except NotFound:  # merged into another, which is due in its place
        return None
    if row.lease not in (None, lease) and row.lease_until > tx.now:
        return None
    waiting = tx.query(_BURST, conversation=conversation).all()
    nudge = None
    if not waiting:  # the desk writes first only to someone who waits for no answer
        nudge = nudges.next_nudge(tx, business, row)
        if nudge is None:
            tx.update(conversations, conversation, due_at=None, lease=None, crashes=0)
            return None
        row = tx.get(conversations, conversation)
    contact = tx.query(_CONTACT, contact=row.contact_id, now=tx.now).one()
    if (
        contact.paused
        and not row.flagged_at
        and any(message.kind != "reaction" for message in waiting)
    ):
        flag(tx, conversation, "paused")
    crashes = row.crashes + (row.lease not in (None, lease) and row.crashes != SUSPECT)
    tx.update(conversations, conversation, lease=lease, lease_until=tx.now + LEASE, crashes=crashes)
    return Claim(
        conversation,
        row.contact_id,
        lease,
        row.version,
        row.channel,
        messages=tuple(message.id for message in waiting),
        crashes=crashes,
        arrivals=tuple(message.received_at for message in waiting),
        situation=_situation(tx, row, contact, sorted(waiting, key=lambda m: m.written_at), nudge),
    )


def is_current(tx: Tx, claim: Claim) -> bool:
    return bool(_claimed(tx, claim).version == claim.version)


def renew(tx: Tx, lease: str, held: Sequence[int]) -> None:
    """A locked row waits for the next renewal, so that this never deadlocks with a batch."""
    mine = select(conversations.c.id).where(
        conversations.c.id.in_(held), conversations.c.lease == lease
    )
    unlocked = conversations.c.id.in_(mine.with_for_update(skip_locked=True, key_share=True))
    tx.change(conversations.update().where(unlocked), lease_until=tx.now + LEASE)


def release(tx: Tx, lease: str, held: Sequence[int]) -> None:
    """At a shutdown, so that another worker need not wait, nor take it for a crash."""
    mine = conversations.update().where(
        conversations.c.id.in_(held), conversations.c.lease == lease
    )
    tx.change(mine, lease=None)


def put_on_trial(tx: Tx, claim: Claim) -> None:
    if _claimed(tx, claim, lock=True).lease != claim.lease:
        raise LeaseLost
    tx.update(conversations, claim.conversation, crashes=ON_TRIAL)


def abandon(tx: Tx, conversation: int, lease: str) -> None:
    """The last resort, when not even an apology can be worded: a person gets all that waits."""
    row = tx.get(conversations, conversation, lock=True)
    if row.lease not in (None, lease) and row.lease_until > tx.now:
        return
    tx.change(messages.update().where(*_UNANSWERED), conversation=row.id, unanswered=False)
    timers.stop_due(tx, row.id)
    handoffs.hand_off(tx, row, "error", "")
    tx.update(conversations, row.id, version=row.version + 1, due_at=None, lease=None, crashes=0)


def commit(
    tx: Tx,
    business: Business,
    claim: Claim,
    outcome: Outcome,
    parts: Sequence[Reply],
    *,
    insist: bool,
) -> bool:
    """Write the effects, the state and the reply, all or nothing. Return whether more waits.

    A turn that insists commits in spite of newer messages, unless it would touch a booking.
    """
    if any(isinstance(effect, Change | JoinWaitlist | LeaveWaitlist) for effect in outcome.effects):
        diary.lock(tx)  # before any conversation's, as everywhere
    row = _claimed(tx, claim, lock=True)
    if row.lease != claim.lease:
        raise LeaseLost
    newer = row.version != claim.version
    if newer and (not insist or outcome.writes):
        raise Superseded

    for effect in outcome.effects:
        _apply(tx, business, row, effect)
    nudge = claim.situation.nudge
    if nudge:
        timers.stop(tx, nudge.id)
        if nudge.kind == "reminder" and nudge.booking:
            reminders.note_sent(tx, nudge.booking.id)
    else:
        tx.change(_MARK_ANSWERED, conversation=row.id, last=claim.messages[-1], unanswered=False)
        _plan_follow_up(tx, business, claim, outcome.dialogue)
        tallies.count_turn(tx, business, row, outcome, max(claim.arrivals))
    if outcome.reply:
        outbox.enqueue(
            tx,
            row.id,
            inbox.add(tx, row.id, "bot", outcome.reply.text),
            "bot",
            parts,
            claim.cause,
            question=outcome.question,
            announcement=outcome.announcement,
            booking_id=nudge.booking.id if nudge and nudge.booking else None,
            expires_at=nudge.until if nudge else None,
        )
    more = newer or len(claim.arrivals) == LONGEST_BURST
    tx.update(
        conversations,
        row.id,
        dialogue=outcome.dialogue.model_dump_json(),
        version=row.version + 1,
        due_at=tx.now if more else None,
        lease=None,
        crashes=0,
        **({"last_message_at": tx.now} if outcome.reply else {}),
    )
    return more


def _claimed(tx: Tx, claim: Claim, *, lock: bool = False) -> Record:
    try:
        return tx.get(conversations, claim.conversation, lock=lock)
    except NotFound:  # erased, or merged into another
        raise LeaseLost from None


def _plan_follow_up(tx: Tx, business: Business, claim: Claim, dialogue: Dialogue) -> None:
    question, task, minutes = dialogue.question, dialogue.task, business.booking.follow_up_minutes
    offered = question and question.slots and question.number > claim.situation.dialogue.asked
    rested = dialogue.followed_up_at is None or tx.now - dialogue.followed_up_at > _FOLLOW_UP_REST
    if question and offered and task and task.intent == "book" and minutes and rested:
        due_at = tx.now + timedelta(minutes=minutes)
        timers.start(tx, claim.conversation, "follow_up", due_at, subject=question.number)


def _apply(tx: Tx, business: Business, conversation: Record, effect: Effect) -> None:
    match effect:
        case HandOff(reason=reason, summary=summary):
            handoffs.hand_off(tx, conversation, reason, summary)
        case Flag(reason=reason, note=note):
            flag(tx, conversation.id, reason, note)
        case SetOptOut(opted_out=opted_out):
            contacts.set_opted_out(tx, conversation.contact_id, opted_out)
            if opted_out:
                outbox.withdraw(tx, conversation.id)
        case SaveLead():
            leads.save(tx, conversation.contact_id, effect)
        case Attend(booking=booking):
            ledger.note_attending(tx, conversation.contact_id, booking)
        case JoinWaitlist():
            waitlist.join(tx, business, conversation.contact_id, effect)
        case LeaveWaitlist(service=service, held_only=held_only, entry=entry):
            contact = conversation.contact_id
            waitlist.leave(tx, business, contact, service, held_only=held_only, only=entry)
        case Unanswered(question=question):
            questions.record(tx, conversation.id, question)
        case (Act() as act) | Offer(act=act):
            errands.enqueue(tx, f"agent:{act.agent}", conversation.contact_id, act.payload)
        case _:
            ledger.apply(tx, business, conversation.contact_id, effect)


def _situation(
    tx: Tx, conversation: Record, contact: Record, burst: list[Record], nudge: Nudge | None
) -> Situation:
    sender = Address(conversation.to_phone, conversation.to_user_id)
    incoming = tuple(inbox.as_incoming(message, sender) for message in burst)
    dialogue = dialogue_of(conversation)
    seen = None
    if dialogue.question and burst:
        # Providers stamp whole seconds, so it was written within a second of its stamp.
        written_by = min(burst[0].written_at + timedelta(seconds=1), burst[0].received_at)
        quoted = next((message.quoted_id for message in incoming if message.quoted_id), None)
        seen = outbox.question_seen(tx, conversation.id, written_by, quoted)
    return Situation(
        now=tx.now,
        burst=incoming,
        customer=Customer(
            contact.name,
            contact.phone,
            contact.timezone,
            opted_out=contact.opted_out_at is not None,
            bookings=ledger.upcoming(tx, contact.id) if contact.booked else (),
            waits=waitlist.waits_of(tx, contact.id) if contact.waits else (),
            past=nudges.past_bookings(tx, contact.id, dialogue, incoming),
        ),
        dialogue=dialogue,
        seen_question=seen,
        with_staff=contact.paused or conversation.handler != "bot",
        nudge=nudge,
    )
