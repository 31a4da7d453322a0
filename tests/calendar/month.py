"""A seeded month at a salon in Miami, on a clock that only moves when told to."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

from sqlalchemy import select

from atiende.channels.simulator import Simulator
from atiende.domain.messages import Address, Incoming
from atiende.language.speaker import Speaker
from atiende.runtime import staff
from atiende.runtime.desk import Desk
from atiende.store import contacts, handoffs, tables
from atiende.store.database import Database
from atiende.store.dialogues import dialogue_of
from atiende.tools.google_calendar import connect_google
from atiende.tools.models import connect_models
from tests.support.talk import settings_from, team_named

SALON = """
name: Salón Marea
language: es
timezone: America/New_York
country: US
hours: {mon-sun: ["09:00-19:00"]}
resources:
  ana: {name: Ana, calendar: ana}
  beto: {name: Beto, calendar: beto}
  cora: {name: Cora, calendar: cora}
services:
  cut: {name: Corte, minutes: 30}
  dye: {name: Tinte, minutes: 60, buffer_minutes: 15}
  yoga: {name: Yoga, minutes: 60, with: [cora], seats: 5, sessions: ["tue 17:00", "sat 10:00"]}
"""
HOURS = range(8, 21, 2)
DAY = timedelta(days=1)


class Month:
    def __init__(self, google, folder, seed):
        (folder / "business.yaml").write_text(SALON, encoding="utf-8")
        self.team, self.google, self.random = team_named(folder), google, Random(seed)
        self.business, self.zone = self.team.business, self.team.business.zone
        self.agendas = {key: google.calendar(key, self.zone.key) for key in self.business.resources}
        self.url = f"sqlite:///{folder}/month.db"
        self.now = datetime(2027, 3, 1, tzinfo=self.zone).astimezone(UTC)
        self.channel, self.stack = Simulator(), AsyncExitStack()
        self.happened = Counter()
        self.due = {}  # the reminders that are owed, worked out apart from the desk's timers
        self._mended_at = None

    async def run(self, days, customers):
        steps = [(day, hour) for day in range(days) for hour in HOURS]
        arrivals = Counter(self.random.choice(steps) for _ in range(customers))
        await self._start()
        async with self.stack:
            for day, hour in steps:
                await self._reach(datetime(2027, 3, 1, hour, tzinfo=self.zone) + day * DAY)
                self._weather()
                await self._owner()
                await self._sync()
                for _ in range(arrivals[day, hour]):
                    await self._newcomer()
                await self._second_thoughts()
                if self.random.random() < 0.05:
                    await self._crash()
            self._mend()
            for _ in range(3):
                await self._reach(self.now + timedelta(minutes=2))
                await self._sync()
            self.bookings, self.alerts = await self._standing(), await self._rows(tables.alerts)
            self.notes = [m.text for m in await self._rows(tables.messages) if m.author == "note"]

    async def _start(self):
        settings = settings_from(self.google.env | {"BURST_SECONDS": 0, "SEND_PER_SECOND": 10**9})
        database = self.stack.enter_context(closing(Database(self.url)))
        database.migrate()
        models = await self.stack.enter_async_context(connect_models(settings))
        parts = (self.team, database, settings, [self.channel], models, lambda: self.now)
        self.desk = Desk(*parts, calendar=connect_google(settings))
        await self.stack.enter_async_context(self.desk.open(live=False))

    async def _crash(self):
        """Die when Google has taken a write, before its reply is stored."""
        taken, loop = asyncio.Event(), asyncio.get_running_loop()
        if not self._mended_at and await self._staff_move():
            real = self.desk.calendars.calendar

            async def save(*arguments):
                await type(real).save(real, *arguments)
                taken.set()
                await loop.create_future()

            real.save = save
            await self.desk.sweep()
            waits = [asyncio.create_task(wait) for wait in (taken.wait(), self.desk.errands.idle())]
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            for wait in waits:
                wait.cancel()
            await self.desk.errands.close(grace=0)
        self.happened.update({"restart": 1, "crash in a write": int(taken.is_set())})
        await self.stack.aclose()
        await self._start()

    async def _reach(self, moment):
        self.now = moment.astimezone(UTC)
        speaker = Speaker(self.business, "es", self.zone)
        for booking in await self._standing():
            if booking.updated_at < booking.starts_at - DAY <= self.now:
                reminder = (booking.phone, speaker.moment(booking.starts_at))
                self.due[booking.id, booking.updated_at] = reminder
        await self.desk.drain()

    async def _sync(self):
        await self.desk.calendars.poll()
        await self.desk.drain()

    def _weather(self):
        roll = self.random.random()
        if self._mended_at and self._mended_at <= self.now:
            self._mend()
        elif not self._mended_at and roll < 0.04:
            self._mended_at = self.now + timedelta(hours=4)
            match self.happened["outage"] % 3:
                case 0:
                    self.google.outage = (503, "backendError")
                case 1:
                    self.google.revoke()
                case 2:
                    self.agendas["beto"].role = None
            self.happened["outage"] += 1
        elif roll > 0.9:
            self.google.lose_reply(self.random.choice(["insert", "patch", "delete"]))
            self.happened["lost reply"] += 1

    def _mend(self):
        self._mended_at, self.google.outage, self.google.revoked = None, None, False
        self.agendas["beto"].role = "writer"

    async def _owner(self):
        key = self.random.choice(list(self.agendas))
        agenda, roll, start = self.agendas[key], self.random.random(), self._some_time()
        wall = start.replace(tzinfo=None)
        ahead = [e for e in agenda.events if "summary" in e and agenda.span(e)[0] > self.now + DAY]
        ahead.sort(key=lambda event: (agenda.span(event), event["description"]))
        if roll < 0.25 and ahead:
            agenda.drag(self.random.choice(ahead), wall.isoformat())
        elif roll < 0.35 and ahead:
            agenda.delete(self.random.choice(ahead))
        elif roll < 0.55:
            end = start + timedelta(hours=2)
            theirs = [booking for booking in await self._standing() if booking.resource == key]
            if not any(b.starts_at < end and start < b.ends_at for b in theirs):
                agenda.add(wall.isoformat(), end.replace(tzinfo=None).isoformat())

    async def _newcomer(self):
        self.happened["customer"] += 1
        phone = f"+1305555{self.happened['customer']:04}"
        service = self.random.choice(["corte", "corte", "corte", "tinte", "tinte", "yoga"])
        when = "" if service == "yoga" else self._in_words(self._some_time())
        await self._ask(phone, f"quiero reservar {service} {when}")

    async def _second_thoughts(self):
        roll = self.random.random()
        if roll < 0.15:
            await self._staff_move()
        elif roll < 0.5 and (booking := await self._some_booking()):
            move = f"quiero cambiar mi cita para {self._in_words(self._some_time())}"
            await self._ask(booking.phone, "quiero cancelar mi cita" if roll < 0.3 else move)
        await self.desk.drain()

    async def _staff_move(self):
        if booking := await self._some_booking():
            resource = self.random.choice(list(self.agendas))
            try:
                await staff.move(self.desk, booking.id, self._some_time(), resource, tell=False)
            except staff.NotAllowed:
                return False
        return bool(booking)

    async def _ask(self, phone, text):
        """Write, and then take the first option of each question."""
        sender, tap = Address(phone), None
        for _ in range(4):
            before = len(self.channel.sent)
            kind = "tap" if tap else "text"
            message = Incoming(uuid4().hex, sender, None, kind, text, tap=tap, name="Cliente")
            await self.desk.receive(self.channel.name, [message])
            await self.desk.idle()
            thread = await self.desk.store.write(contacts.conversation_of, sender)
            if thread.handler != "bot":
                self.happened["sent to staff"] += 1
                await self.desk.store.write(handoffs.hand_back, thread.id)
                return
            replies = [reply for to, reply in self.channel.sent[before:] if to.phone == phone]
            if not (dialogue_of(thread).awaiting(self.now) and replies and replies[-1].options):
                return
            tap, text = replies[-1].options[0].id, replies[-1].options[0].title

    def _some_time(self):
        day = self.now.astimezone(self.zone) + self.random.randint(1, 6) * DAY
        return day.replace(hour=self.random.randint(9, 17), minute=self.random.choice([0, 30]))

    def _in_words(self, start):
        month = {3: "marzo", 4: "abril"}[start.month]
        return f"el {start.day} de {month} a las {start:%H:%M}"

    async def _some_booking(self):
        ahead = [b for b in await self._standing() if b.starts_at > self.now + timedelta(hours=3)]
        return self.random.choice(ahead) if ahead else None

    async def _standing(self):
        bookings = tables.bookings
        query = select(bookings, tables.contacts.c.phone).join(tables.contacts)
        query = query.where(bookings.c.status == "confirmed").order_by(bookings.c.id)
        return await self.desk.store.read(lambda tx: tx.query(query).all())

    async def _rows(self, table):
        return await self.desk.store.read(lambda tx: tx.query(select(table)).all())
