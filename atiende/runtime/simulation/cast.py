"""The sample week's invented people, and the things that they and the staff can do."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from pathlib import Path
from random import Random
from typing import Any

import yaml

from atiende.booking.availability import Wish, openings
from atiende.business.model import Service
from atiende.domain.dialogue import Dialogue
from atiende.domain.messages import Address, Language
from atiende.language.speaker import Speaker
from atiende.runtime import staff
from atiende.runtime.simulation.stage import Persona, Stage, fictional_phone
from atiende.store import diary, handoffs, simulation
from atiende.store.database import Record
from atiende.store.dialogues import dialogue_of

_MOST_TO_FILL = 12


@dataclass(frozen=True, slots=True)
class Extra(Persona):
    language: Language


class Cast:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.desk, self.business = stage, stage.desk, stage.desk.business
        self.random = Random(1)
        self.people: list[Extra] = []
        self._speakers: Counter[Language] = Counter()
        self._lines: dict[str, Any] = yaml.load(
            Path(__file__).with_name("lines.yaml").read_bytes(), yaml.CBaseLoader
        )

    def newcomer(self, language: Language | None = None) -> Extra:
        """Most speak the business's language, and every fourth another."""
        number, own = len(self.people), self.business.language
        others: list[Language] = [code for code in ("en", "pt", "es") if code != own]
        language = language or (others[number // 4 % 2] if number % 4 == 3 else own)
        nth, lines = self._speakers[language], self._lines[language]
        self._speakers[language] += 1
        first, last = (
            names[nth % len(names)] for names in (lines["first_names"], lines["surnames"])
        )
        self.people.append(Extra(f"{first} {last}", fictional_phone(202, number), language))
        return self.people[-1]

    async def say(self, who: Extra, line: str, **values: object) -> None:
        await self._write(who, self._line(who, line, **values))

    async def ask_for(self, who: Extra, service: Service, start: datetime) -> None:
        speaker = Speaker(self.business, who.language, self.business.zone)
        local = start.astimezone(self.business.zone)
        when = {"day": speaker.day(local.date()), "time": speaker.time(local.time())}
        party = self._line(who, "party", count=2) if service.ask_party_size else ""
        await self._write(who, self._line(who, "book", service=service.name, **when) + party)

    async def agree(self, who: Extra) -> None:
        if (await self.dialogue(who)).awaiting(self.stage.clock()) == "confirmation":
            await self.say(who, "agree")

    async def book(self, who: Extra, service: Service, start: datetime) -> None:
        await self.ask_for(who, service, start)
        await self.agree(who)

    async def confirm_reminder(self, who: Extra) -> None:
        question = (await self.dialogue(who)).question
        for choice in question.choices if question else ():
            if choice.command and choice.command.attending:
                await self.stage.say(who, choice.title, choice.id)

    async def answer_as_staff(self, who: Extra, line: str) -> None:
        """Some minutes later, and then the chat goes back to the bot."""
        thread = await self.thread(who)
        if thread and thread.handler != "bot":
            await self.stage.move_to(self.stage.clock() + timedelta(minutes=7))
            name = self._line(who, "staff_name")
            await staff.reply(self.desk, thread.id, self._line(who, line), name)
            await self.desk.idle()
            await self.desk.store.write(handoffs.hand_back, thread.id)

    async def enter(self, who: Extra, service: Service, start: datetime, seats: int = 1) -> bool:
        """A booking made at the counter. Return whether there was room."""
        entry = staff.Entry(service=service.id, start=start, seats=seats)
        with suppress(staff.NotAllowed):
            return bool(await staff.book(self.desk, Address(who.phone), entry, who.name))
        return False

    async def fill(self, service: Service, start: datetime, regulars: list[Extra]) -> None:
        """Book until nothing is left: a large class, in groups."""
        seats = (service.seats or 1) // _MOST_TO_FILL + 1 if service.is_class else 1
        for who in self.random.sample(regulars, len(regulars)):
            while not await self.enter(who, service, start, seats):
                if (seats := seats // 2) == 0:
                    return

    async def free_start(self, service: Service, days: range) -> datetime | None:
        """One on the first of these days from today that has any."""
        now, zone = self.stage.clock(), self.business.zone
        wish = Wish(service.id, 2 if service.ask_party_size else 1)
        for ahead in days:
            day = now.astimezone(zone).date() + timedelta(days=ahead)
            midnight = datetime.combine(day, time(), zone).astimezone(UTC)
            around = midnight - timedelta(days=1), midnight + timedelta(days=2)
            taken = await self.desk.store.read(diary.taken, service.resources, *around)
            if slots := list(openings(self.business, wish, day, taken, now)):
                return self.random.choice(slots).start
        return None

    async def thread(self, who: Extra) -> Record | None:
        return await self.desk.store.read(simulation.conversation_at, who.phone)

    async def dialogue(self, who: Extra) -> Dialogue:
        thread = await self.thread(who)
        return dialogue_of(thread) if thread else Dialogue()

    def _line(self, who: Extra, line: str, **values: object) -> str:
        return str(self._lines[who.language][line]).format_map(values)

    async def _write(self, who: Extra, text: str) -> None:
        typing = timedelta(seconds=self.random.randint(20, 70))
        self.stage.clock.set(self.stage.clock() + typing)
        await self.stage.say(who, text)
