"""The state that the graph passes between its nodes, and the view of it that agents work on."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, TypeVar
from zoneinfo import ZoneInfo

from langchain_core.messages import AIMessage, MessageLikeRepresentation

from atiende.agents.answers.knowledge import Knowledge
from atiende.business.model import Business
from atiende.business.zones import get_zone
from atiende.domain.bookings import Booking, Wait
from atiende.domain.commands import Command, Reading
from atiende.domain.dialogue import Choice, Dialogue, Question, Topic
from atiende.domain.effects import Book, Cancel, Effect, HandOff, LeaveWaitlist, Move, Proposal
from atiende.domain.knowledge import Source
from atiende.domain.messages import Template
from atiende.domain.model import Model, ModelFailed
from atiende.domain.turn import Records, Situation
from atiende.language.reader import Cue, Reader
from atiende.language.speaker import Speaker

if TYPE_CHECKING:
    from atiende.agents.added.agent import Agent

T = TypeVar("T")
Specialist = Callable[["Turn", Command], Awaitable[None]]
MOST_MODEL_CALLS = 8  # in a turn: one reading, six steps with tools, and one repair
CORRECTION_WINDOW = timedelta(minutes=10)
UNREAD = Reading(commands=(Command(intent="other"),))


@dataclass(frozen=True, slots=True)
class Context:
    """What the nodes are given besides the state."""

    business: Business
    reader: Reader
    specialists: Mapping[str, Specialist]  # by intent
    agents: Mapping[str, "Agent"]  # those added, by intent
    knowledge: Knowledge
    records: Records
    model: Model | None = None


@dataclass(frozen=True, slots=True)
class Unchecked:
    """A model's words. They are not text, so that no reply can hold them before the guard has."""

    text: str
    question: str
    sources: Sequence[Source]
    instructions: str = ""


@dataclass(slots=True)
class Draft:
    """The turn's result, as far as it has got."""

    dialogue: Dialogue
    local: Reading = UNREAD  # the local reader's view, which checks the model's
    reading: Reading | None = None  # known beforehand, it spares the interpreter its model call
    todo: list[Command] | None = None  # None until the burst has been interpreted
    lines: list[str | Unchecked] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    asks: bool = False  # the reply ends with the dialogue's question
    asked_anew: bool = False  # and that question was put in this turn
    failed: bool = False  # the customer was not understood
    urgent: bool = False
    template: Template | None = None  # the approved form of a notice
    sources: list[Source] | None = None
    steps: int = 0
    model_calls: int = 0
    model_failed: bool = False
    route: list[str] = field(default_factory=list)  # the nodes and tools that ran
    verdicts: list[str] = field(default_factory=list)  # the guard's
    handled: list[str] = field(default_factory=list)  # the intents that the executor ran


@dataclass(frozen=True, slots=True)
class Turn:
    context: Context
    situation: Situation
    draft: Draft

    @property
    def business(self) -> Business:
        return self.context.business

    @property
    def dialogue(self) -> Dialogue:
        return self.draft.dialogue

    @property
    def zone(self) -> ZoneInfo:
        """The zone in which the customer gives and hears times."""
        task = self.dialogue.task
        name = (task and task.zone) or self.situation.customer.timezone
        return get_zone(name) if name else self.business.zone

    @property
    def speaker(self) -> Speaker:
        return Speaker(self.business, self.dialogue.language or self.business.language, self.zone)

    @property
    def cue(self) -> Cue:
        question, task = self.dialogue.question, self.dialogue.task
        cue = Cue(
            now=self.situation.written_at.astimezone(self.zone),
            language=self.speaker.language,
            topic=question.topic if question and question.topic != "notice" else None,
            choices=len(question.choices) if question else 0,
            day=task.when[0].day if task and task.when else None,
            booked=bool(self.bookings),
            cancelling=bool(task and task.intent == "cancel"),
            counting=bool(question and question.topic == "person" and task and task.seats),
            reminded=self.reminded_of is not None,
            waiting=task is None and bool(self.just_joined or (self.waits and not self.bookings)),
        )
        # After a delay, one burst can hold several days' messages, each with its own "tomorrow".
        cues = [
            (message.text, replace(cue, now=message.written_at.astimezone(self.zone)))
            for message in reversed(self.situation.burst)
            if message.written_at
        ]
        if all(own.now.date() == cue.now.date() for _, own in cues):
            return cue
        read = self.context.reader.read_when
        dated = (own for text, own in cues if any(when.day for when in read(text, own)))
        return next(dated, cues[0][1])

    @property
    def text(self) -> str:
        return "\n".join(message.text for message in self.situation.burst if message.text)

    @property
    def bookings(self) -> list[Booking]:
        """The customer's upcoming bookings, less those that this turn moves or cancels."""
        leaving: list[Booking] = []
        for effect in self.draft.effects:
            if isinstance(effect, Move | Cancel):
                leaving += [effect.booking] if isinstance(effect, Move) else effect.bookings
        return [booking for booking in self.situation.customer.bookings if booking not in leaving]

    @property
    def reminded_of(self) -> int | None:
        """The id of the booking that our last message asked them to confirm."""
        question = self.dialogue.question
        first = question.choices[0].command if question and question.choices else None
        return first.booking if first and first.attending else None

    @property
    def waits(self) -> list[Wait]:
        """The customer's waitlist entries, less those that this turn leaves."""
        left = {e.entry for e in self.draft.effects if isinstance(e, LeaveWaitlist)}
        return [wait for wait in self.situation.customer.waits if wait.id not in left]

    @property
    def just_joined(self) -> Wait | None:
        """The entry made moments ago, unless they have booked since."""
        since = self.situation.now - CORRECTION_WINDOW
        since = max(since, self.dialogue.written_at or since)
        return next((wait for wait in reversed(self.waits) if wait.joined_at >= since), None)

    @property
    def agenda(self) -> list[Booking]:
        """The bookings as this turn will leave them. Only to show: a new one has no id yet."""
        made = [
            Booking(0, effect.slot, effect.guest)
            if isinstance(effect, Book)
            else replace(effect.booking, slot=effect.slot)
            for effect in self.draft.effects
            if isinstance(effect, Book | Move)
        ]
        return sorted([*self.bookings, *made], key=lambda booking: booking.slot.start)

    @property
    def open_question(self) -> Question | None:
        return self.dialogue.question if self.dialogue.awaiting(self.situation.now) else None

    @property
    def writes(self) -> bool:
        return any(isinstance(effect, Proposal) for effect in self.draft.effects)

    @property
    def handed_off(self) -> bool:
        return any(isinstance(effect, HandOff) for effect in self.draft.effects)

    def viewpoint(self, service: str | None = None) -> dict[str, Any]:
        """Who asks, when, and of which service when their words name none."""
        task, subject = self.dialogue.task, self.dialogue.subject
        spoken_of = next((s.id for s in self.business.services.values() if s.name == subject), None)
        return {
            "speaker": self.speaker,
            "now": self.situation.now,
            "phone": self.situation.customer.phone,
            "service": service or (task and task.service) or spoken_of,
        }

    async def sources(self) -> list[Source]:
        """What the model is shown for this burst, and so what the guard holds it to."""
        if self.draft.sources is None:
            self.draft.sources = await self.context.knowledge.sources(self.text, **self.viewpoint())
        return self.draft.sources

    def draft_reply(
        self, text: str, question: str, sources: Sequence[Source], instructions: str = ""
    ) -> None:
        self.draft.lines.append(Unchecked(text, question, sources, instructions))

    def say(self, key: str, /, **values: object) -> None:
        line = self.speaker.say(key, **values)
        if line not in self.draft.lines:
            self.draft.lines.append(line)

    def ask(
        self,
        topic: Topic,
        text: str,
        choices: Sequence[Choice] = (),
        until: datetime | None = None,
        brief: str = "",
    ) -> None:
        """End the reply with a new question, in place of any earlier one."""
        lasts = timedelta(minutes=self.business.booking.proposal_minutes)
        self.dialogue.asked += 1
        self.dialogue.question = Question(
            number=self.dialogue.asked,
            topic=topic,
            text=text,
            brief=brief,
            choices=tuple(choices),
            expires_at=until or self.situation.now + lasts,
        )
        self.draft.asks = self.draft.asked_anew = True
        if topic != "detail":
            self.dialogue.form = None

    def ask_again(self) -> bool:
        """End the reply with the open question, if there is one. Its buttons stay valid."""
        self.draft.asks = self.draft.asks or self.open_question is not None
        return self.draft.asks

    async def ask_model(
        self,
        messages: Sequence[MessageLikeRepresentation],
        parse: Callable[[AIMessage], T],
        **options: Any,
    ) -> T | None:
        """None when there is no model, or it fails."""
        if self.context.model is None or self.draft.model_calls >= MOST_MODEL_CALLS:
            return None
        self.draft.model_calls += 1
        try:
            return await self.context.model.ask(messages, parse, **options)
        except ModelFailed as failure:
            self.draft.model_calls -= not failure.called
            self.draft.model_failed = True
            return None

    def button(self, key: str, intent: str) -> Choice:
        return Choice(title=self.speaker.say(f"button.{key}"), command=Command(intent=intent))

    def do(self, effect: Effect) -> None:
        if self.situation.refusal and isinstance(effect, Proposal):
            raise RuntimeError("A turn that runs again after a refused write may only offer.")
        if effect not in self.draft.effects:
            self.draft.effects.append(effect)

    def end_task(self) -> None:
        """Close the request in progress, and take up any that waited for it."""
        self.draft.todo = [*(self.draft.todo or ()), *self.dialogue.queued]
        self.dialogue.forget_task()
        self.draft.asks = self.draft.asked_anew = False
