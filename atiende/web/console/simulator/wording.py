"""A turn in plain words, and a message as WhatsApp would show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from babel.numbers import format_decimal

from atiende.agents.answers.specialist import ANSWERS
from atiende.agents.reception import RECEPTION
from atiende.business.model import Business
from atiende.domain.commands import NOTIFY, Command
from atiende.domain.effects import Book, HandOff, Move
from atiende.domain.turn import Outcome
from atiende.runtime.simulation.stage import Scene, Trace
from atiende.web.console.pages import say, words
from atiende.web.console.visitor import Visitor


@dataclass(frozen=True, slots=True)
class Explained:
    trace: Trace
    understood: list[str]
    reader: str
    steps: list[str]
    results: list[str]
    guard: str  # not_needed, passed, repaired or stopped
    objection: str
    time: str
    cost: str


def suggestions(visitor: Visitor) -> list[str]:
    business, language = visitor.business, visitor.language
    services = sorted(business.services.values(), key=lambda service: not service.is_class)
    priced = next((service for service in reversed(services) if service.price), None)
    wanted = {
        "party" if services and services[0].ask_party_size else "book": services and services[0],
        "price": priced,
    }
    lines = [
        say(language, f"simulator.try_{key}", service=service.name)
        for key, service in wanted.items()
        if service
    ]
    general = ["hours", *(["address"] if business.address and len(lines) < 2 else []), "person"]
    return lines + [say(language, f"simulator.try_{key}") for key in general]


def place_to_look(scene: Scene, business: Business) -> str:
    """The console's page that shows the latest booking or hand-off, or else the chat."""
    for trace in scene.traces:
        for effect in trace.outcome.effects:
            if isinstance(effect, Book | Move):
                return f"/agenda?day={effect.slot.start.astimezone(business.zone).date()}"
            if isinstance(effect, HandOff):
                return f"/inbox/{scene.conversation}"
    return f"/inbox/{scene.conversation}" if scene.conversation else ""


def explain(trace: Trace, visitor: Visitor) -> Explained:
    outcome, locale, known = trace.outcome, visitor.speaker.locale, words(visitor.language)

    def word(key: str, **values: object) -> str:
        return say(visitor.language, f"simulator.{key}", **values)

    first = NOTIFY in outcome.handled
    effects = (f"simulator.effect_{type(effect).__name__}" for effect in outcome.effects)
    broken = [verdict for verdict in outcome.verdicts if verdict != "passed"]
    usd = format_decimal(outcome.model_usd, "0.00###", locale)
    milliseconds = max(1, round(1000 * (trace.seconds or 0)))
    return Explained(
        trace,
        [word("due")] if first else [_meaning(c, visitor) for c in outcome.reading.commands],
        word(f"by_{'clock' if first else _reader(trace)}"),
        [known.get(f"simulator.step_{step}") or _spaced(step) for step in _steps(outcome, visitor)],
        list(dict.fromkeys(known[key] for key in effects if key in known)),
        _verdict(outcome),
        known.get(f"simulator.rule_{broken[0]}", word("rule_other")) if broken else "",
        f"{format_decimal(milliseconds, locale=locale)} ms" if trace.seconds else "",
        word("cost", usd=usd, count=outcome.model_calls) if outcome.model_calls else word("free"),
    )


def _reader(trace: Trace) -> str:
    if trace.outcome.reading.by_model:
        return "model"
    return "tap" if trace.tapped else "guess" if trace.outcome.dialogue.failures else "local"


def _meaning(command: Command, visitor: Visitor) -> str:
    business, speaker = visitor.business, visitor.speaker
    intent = "attending" if command.attending else command.intent.replace(".", "_")
    resource = business.resources.get(command.resource or "")
    when = command.when[0] if command.when else command.which
    days: list[date | None] = [when.day, when.last_day] if when else []
    parts = (
        words(visitor.language).get(f"simulator.intent_{intent}") or _spaced(command.intent),
        command.service and speaker.service(command.service),
        resource and resource.name,
        command.seats and speaker.people(command.seats),
        " – ".join(speaker.short_day(day) for day in days if day),
        when and when.times and speaker.time(when.times[0]),
    )
    return " · ".join(str(part) for part in parts if part)


def _steps(outcome: Outcome, visitor: Visitor) -> Iterator[str]:
    """The route, with each of the executor's steps named after the specialist that took it."""
    intents, last = iter(outcome.handled), None
    for node in outcome.route:
        intent = next(intents, "") if node in ("executor", *visitor.desk.team.agents) else ""
        step = _specialist(intent) if node == "executor" else node
        if step != last:
            yield (last := step)


def _specialist(intent: str) -> str:
    return "reception" if intent in RECEPTION else "answers" if intent in ANSWERS else "scheduling"


def _verdict(outcome: Outcome) -> str:
    if not outcome.verdicts:
        return "not_needed"
    if set(outcome.verdicts) == {"passed"}:
        return "passed"
    return "repaired" if outcome.verdicts[-1] == "passed" else "stopped"


def _spaced(name: str) -> str:
    """An added agent or tool has only the name that its author gave it."""
    return name.replace("_", " ").capitalize()
