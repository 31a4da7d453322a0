"""A desk with no provider, on a throw-away database, driven one line at a time.

`docs/chat.md` describes the lines and their answers.
"""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from atiende.business.phones import parse_phone
from atiende.channels.simulator import Simulator
from atiende.domain.commands import Reading
from atiende.domain.errors import AtiendeError
from atiende.domain.messages import Address, Incoming, Kind, Media, Reply
from atiende.domain.turn import Outcome
from atiende.graph.team import Team
from atiende.runtime import staff
from atiende.runtime.desk import Desk, system_clock
from atiende.runtime.staff import Entry, Moment
from atiende.settings import Settings
from atiende.store import contacts, ledger, tables
from atiende.store.database import Database, Tx
from atiende.store.dialogues import dialogue_of
from atiende.store.turns import LONGEST_BURST
from atiende.tools.models import Models, connect_models

Text = Annotated[str, StringConstraints(max_length=4096)]  # WhatsApp's own limit
Burst = Annotated[list[Text], Field(max_length=LONGEST_BURST)]

# The intents that scripts see are fewer than those that the agents tell apart.
_PUBLIC_INTENTS = {
    "choose": "yes",
    "more": "availability",
    "drop": "no",
    "complaint": "human",
    "emergency": "human",
    **dict.fromkeys(("hesitate", "late", "opt_in", "off_topic"), "other"),
    "arrived": "other",
    "wrong_number": "other",
    "lead": "question",
    "waitlist": "book",
}

# A script runs faster than any customer, on a clock that may stand still.
_UNPACED = {
    "burst_seconds": 0,
    "send_per_second": 10**9,
    "model_calls_per_minute": 10**9,
    "model_contact_calls_per_minute": 10**9,
}


class BadLine(AtiendeError):
    pass


class Line(BaseModel):
    model_config = ConfigDict(extra="forbid")

    sender: str | None = Field(None, alias="from")
    name: Text | None = None
    text: Text | Burst | None = None
    tap: Text | None = None
    media: Path | None = None
    book: Entry | None = None
    at: Moment | None = None


class Rehearsal:
    def __init__(
        self, team: Team, database: Database, settings: Settings, models: Models, effects: bool
    ) -> None:
        self.business = team.business
        self._now: datetime | None = None
        self._channel = Simulator()
        self._titles: dict[tuple[Address, str], str] = {}
        self.outcomes: list[Outcome] = []
        self.desk = Desk(
            team,
            database,
            settings,
            [self._channel],
            models,
            self.clock,
            team.adapters.get("crm") if effects else None,
            effects=effects,
        )
        self.desk.observers.append(lambda _, outcome: self.outcomes.append(outcome))

    def clock(self) -> datetime:
        return self._now or system_clock()

    async def step(self, line: Line) -> dict[str, Any]:
        acts = line.model_fields_set - {"sender", "name", "at"}
        if line.sender is None and (acts or line.at is None):
            raise BadLine('A line needs "from", the customer\'s phone number, or else only "at".')
        if line.at:
            await self._set_clock(line.at)
        if line.sender is None:
            return {"replies": self._replies()}
        sender = Address(parse_phone(line.sender, self.business.country))
        messages = self._messages(sender, line)
        if line.book:
            await staff.book(self.desk, sender, line.book, line.name)
        self.outcomes.clear()
        await self.desk.receive(self._channel.name, messages)
        await self.desk.idle()
        outcomes = self.outcomes[:]  # this customer's, and not the notices that follow
        await self.desk.drain()
        self.outcomes = outcomes
        return {
            "replies": self._replies(),
            "understood": _understood(self.outcomes[-1] if self.outcomes else None),
            **await self.desk.store.write(self._state, sender),
            "model_calls": sum(outcome.model_calls for outcome in self.outcomes),
        }

    async def _set_clock(self, at: datetime) -> None:
        at = (at if at.tzinfo else at.replace(tzinfo=self.business.zone)).astimezone(UTC)
        if self._now and at < self._now:
            raise BadLine(
                f"The clock only goes forward, and it is already {self._now.isoformat()}."
            )
        self._now = at
        await self.desk.drain()

    def _messages(self, sender: Address, line: Line) -> list[Incoming]:
        def message(kind: Kind, text: str = "", **more: Any) -> Incoming:
            return Incoming(uuid4().hex, sender, None, kind, text, name=line.name, **more)

        texts = [line.text] if isinstance(line.text, str) else line.text or []
        messages = [message("text", text) for text in texts]
        if line.tap is not None:
            messages.insert(
                0, message("tap", self._titles.get((sender, line.tap), ""), tap=line.tap)
            )
        if line.media:
            if not line.media.is_file():
                raise BadLine(f"There is no file {line.media}.")
            mime_type = mimetypes.guess_type(line.media)[0] or "application/octet-stream"
            kinds: dict[str, Kind] = {"audio": "audio", "image": "image", "video": "video"}
            kind = kinds.get(mime_type.partition("/")[0], "document")
            messages.append(message(kind, media=Media(str(line.media), mime_type)))
        return messages

    def _replies(self) -> list[dict[str, Any]]:
        sent: list[tuple[Address, Reply]] = self._channel.sent[:]
        self._channel.sent.clear()
        self._titles |= {(to, o.id): o.title for to, reply in sent for o in reply.options}
        return [
            {
                "to": to.phone,
                "text": reply.text,
                "options": [{"id": option.id, "title": option.title} for option in reply.options],
            }
            for to, reply in sent
        ]

    def _state(self, tx: Tx, sender: Address) -> dict[str, Any]:
        conversation = contacts.conversation_of(tx, sender)
        contact = tx.get(tables.contacts, conversation.contact_id)
        slots = [booking.slot for booking in ledger.standing(tx, contact.id)]
        return {
            "awaiting": dialogue_of(conversation).awaiting(tx.now),
            "bookings": [
                {
                    "service": slot.service,
                    "start": f"{slot.start.astimezone(self.business.zone):%Y-%m-%dT%H:%M}",
                    "resource": slot.resource,
                    "seats": slot.seats,
                }
                for slot in slots
            ],
            "handoff": conversation.handler != "bot",
            "opted_out": contact.opted_out_at is not None,
        }


@asynccontextmanager
async def rehearse(
    team: Team,
    settings: Settings,
    *,
    effects: bool = False,
    chat: BaseChatModel | None = None,
    database_url: str | None = None,
) -> AsyncIterator[Rehearsal]:
    """`effects` lets added agents' own effects run, and `chat` replaces the configured model."""
    with (
        TemporaryDirectory(prefix="atiende-") as folder,
        closing(Database(database_url or f"sqlite:///{folder}/rehearsal.db")) as database,
    ):
        database.migrate()
        settings = settings.model_copy(update=_UNPACED)
        async with connect_models(settings, chat) as models:
            rehearsal = Rehearsal(team, database, settings, models, effects)
            async with rehearsal.desk.open(live=False):
                yield rehearsal


def _understood(outcome: Outcome | None) -> dict[str, Any]:
    if outcome is None:
        return dict.fromkeys(("intent", "date", "time", "sure"))
    reading: Reading = outcome.reading
    # In "no, mejor a las 6", the request is what follows the no.
    timed = next((c for c in reading.commands if c.when or c.which), None)
    command = timed or reading.commands[0]
    when = command.when[0] if command.when else command.which
    intent = _PUBLIC_INTENTS.get(command.intent, command.intent)
    if intent == "inform":
        intent = outcome.dialogue.task.intent if outcome.dialogue.task else "book"
    return {
        "intent": intent,
        "date": when.day.isoformat() if when and when.day else None,
        "time": f"{when.times[0]:%H:%M}" if when and when.times else None,
        "sure": reading.sure,
    }
