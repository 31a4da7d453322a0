"""Calling a person: what the customer is told, and the summary that staff act on."""

from collections.abc import Sequence
from textwrap import shorten

from atiende.agents.scheduling.tasks import task_after
from atiende.agents.turn import Turn
from atiende.booking.hours import is_open, next_opening
from atiende.domain.bookings import Slot
from atiende.domain.commands import Command, When
from atiende.domain.dialogue import Task
from atiende.domain.effects import Flag, HandOff
from atiende.language.speaker import Speaker

_NOTICES = {
    "human": "handoff",
    "complaint": "handoff_complaint",
    "emergency": "handoff_emergency",
    "media": "handoff_media",
    "wrong_number": "wrong_number",
    **dict.fromkeys(("agent", "calendar", "cutoff", "guard", "unanswered"), "handoff"),
    **dict.fromkeys(("arrived", "late"), "handoff"),
}


def hand_off(turn: Turn, reason: str, said: Sequence[Command] = (), note: str = "") -> None:
    """`said` may hold a request made in the same breath, which staff should know of."""
    for command in said:
        turn.dialogue.task = task_after(turn, command)
    turn.do(HandOff(reason=reason, summary=_summary(turn, reason, note)))
    notice = [turn.speaker.say(_NOTICES.get(reason, "handoff_trouble")), _when_answered(turn)]
    if reason == "wrong_number":
        notice.pop()  # a stranger awaits no answer
    if reason == "emergency":
        turn.draft.urgent = True
        if turn.business.phone:
            notice.append(turn.speaker.say("call_us", phone=turn.business.phone))
    turn.draft.lines.append(" ".join(notice))
    turn.end_task()
    turn.draft.todo = []


def flag(turn: Turn, reason: str) -> None:
    turn.do(Flag(reason=reason, note=_summary(turn, reason)))


def offer_person(turn: Turn, key: str = "ask_person") -> None:
    choices = [turn.button("person", "human"), turn.button("no_person", "no")]
    turn.ask("person", turn.speaker.say(key), choices)


def _when_answered(turn: Turn) -> str:
    now, speaker = turn.situation.now, turn.speaker
    opening = None if is_open(turn.business, now) else next_opening(turn.business, now)
    if opening is None:
        return speaker.say("answer_soon")
    local = opening.astimezone(speaker.zone)
    return speaker.say(
        "answer_later", day=speaker.day(local.date()), time=speaker.time(local.time())
    )


def _summary(turn: Turn, reason: str, note: str = "") -> str:
    business, customer, task = turn.business, turn.situation.customer, turn.dialogue.task
    speaker = Speaker(business, business.language, business.zone)
    name = customer.name or customer.phone or speaker.say("staff.someone")
    sentences = [speaker.say(f"staff.{reason}", name=name), note]
    if task:
        details = _describe(speaker, task, turn) or speaker.say("staff.something")
        sentences.append(speaker.say(f"staff.{task.intent}", details=details))
    elif turn.dialogue.subject:
        sentences.append(speaker.say("staff.about", subject=turn.dialogue.subject))
    if turn.bookings and not (task and task.booking):
        sentences.append(speaker.say("staff.has", booking=_slot(speaker, turn.bookings[0].slot)))
    if turn.text:
        sentences.append(speaker.say("staff.wrote", text=shorten(turn.text, 400, placeholder="…")))
    return " ".join(filter(None, sentences))


def _describe(speaker: Speaker, task: Task, turn: Turn) -> str:
    resource = speaker.business.resources.get(task.resource or "")
    held = task.booking.slot.service if task.booking else None
    parts = [
        speaker.service(task.service) if task.service and task.service != held else "",
        speaker.say("or").join(_when(speaker, when) for when in task.when),
        speaker.zone_name(turn.zone) if task.when and turn.zone != speaker.zone else "",
        resource.name if resource else "",
        speaker.people(task.seats) if task.seats else "",
        speaker.say("guest", guest=task.guest) if task.guest else "",
    ]
    before = _slot(speaker, task.booking.slot) if task.booking else ""
    return " → ".join(filter(None, [before, ", ".join(filter(None, parts))]))


def _slot(speaker: Speaker, slot: Slot) -> str:
    return f"{speaker.service(slot.service)}, {speaker.moment(slot.start)}"


def _when(speaker: Speaker, when: When) -> str:
    days = " – ".join(speaker.day(day) for day in (when.day, when.last_day) if day)
    clocks = when.times[:1] if when.times else (when.after, when.before)
    hours = " – ".join(speaker.time(clock) if clock else "…" for clock in clocks)
    return ", ".join(filter(None, [days, hours if any(clocks) else ""]))
