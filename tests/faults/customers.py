"""Customers who read each reply and answer it, through a provider that repeats and reorders."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

from tests.faults.plan import PARTY

BOOKED, MOVED, CANCELLED = "Tu reserva está confirmada:", "Cambié tu reserva:", "Listo, cancelé:"
HANDED_OFF = "persona del equipo."
QUESTION, _STATUS = "¿tienen parqueadero?", "¿cuándo es mi cita?"

_PATIENCE = 90  # seconds without a reply, after which a customer leaves
_IMPATIENCE = 5  # and after which some write again
_WAIT_FOR_RIVALS = 20
_SPARE_PARTIES = 10
_DUPLICATED, _REORDERED = 0.15, 0.25  # of messages, and of requests for a booking
_ZONE = ZoneInfo("America/Bogota")


@dataclass
class Written:
    id: str
    consents: bool = False
    acknowledged: bool = False


class Visit:
    """One customer's conversation with one business."""

    def __init__(self, salon, phone, budget, random, crowd):
        self.salon, self.phone, self.written, self.gave_up = salon, phone, [], False
        self._budget, self._random, self._crowd = budget, random, crowd
        self._meta, self._unread = salon.meta, asyncio.Queue()
        self._last, self._booked, self._keeps_seat, self._with_staff = None, False, False, False
        self._impatient = random.random() < 0.4
        loop = asyncio.get_running_loop()
        self._meta.phones[phone[1:]] = self._meta.phones[phone] = lambda message: (
            loop.call_soon_threadsafe(self._unread.put_nowait, message)
        )

    async def run(self, rush=None):
        try:
            if rush:
                await self._join(rush)
            while self._left:
                await self._take_turn()
        except TimeoutError:  # the judge tells a late reply from none
            self.gave_up = True
        del self._meta.phones[self.phone], self._meta.phones[self.phone[1:]]

    async def _say(self, text, *, consents=False):
        await self._exchange(self._meta.text(self.phone, text), consents=consents)

    @property
    def _left(self):
        return self._budget - len(self.written)

    async def _join(self, rush):
        """All are offered the last seat before any takes it. A winner never gives it back."""
        await self._say(rush.wish)
        with suppress(TimeoutError, asyncio.BrokenBarrierError):
            await asyncio.wait_for(rush.offered.wait(), _WAIT_FOR_RIVALS)
        await self._take_turn()
        self._keeps_seat = self._booked

    async def _take_turn(self):
        heard = "" if self._last is None or self._with_staff else self._last.text
        if "¿Confirmo" in heard or "¿Cancelo" in heard:
            if self._random.random() < 0.5:
                await self._say("sí", consents=True)
            else:
                await self._tap(self._last.options[0])
        elif "Elige un horario" in heard or "¿Cuál de tus reservas" in heard:
            await self._tap(self._random.choice(self._last.options[:3]))
        elif self._booked or self._with_staff:
            await self._say(self._random.choice(self._wishes_of_the_booked()))
        elif self._left > 1 and self._random.random() < _REORDERED:
            await self._write_out_of_order("quiero un corte", f"el {self._day()}")
        else:
            await self._say(self._random.choice(self._wishes()))

    def _wishes(self):
        day, hour = self._day(), self._random.randint(1, 5)
        return [f"quiero un corte el {day}", f"quiero un masaje el {day} a las {hour} pm", QUESTION]

    def _wishes_of_the_booked(self):
        harmless = [QUESTION, _STATUS]
        move = f"cambia mi cita al {self._day()} a las {self._random.randint(1, 5)} pm"
        return harmless if self._keeps_seat else [*harmless, move, move, "cancela mi cita"]

    def _day(self):
        return day_in(self._random.randint(3, 12))

    async def _tap(self, option):
        await self._exchange(self._meta.tap(self.phone, *option), consents=True)

    async def _write_out_of_order(self, first, second):
        earlier = self._meta.text(self.phone, first, at=datetime.now(UTC) - timedelta(seconds=1))
        self._crowd.fired["messages reordered"] += 1
        await self._exchange(self._meta.text(self.phone, second), earlier)

    async def _exchange(self, *requests, consents=False):
        async with asyncio.timeout(_PATIENCE):
            for request in requests:
                await self._send(request, consents)
            if not self._with_staff:
                self._read(await self._next_reply())
        await asyncio.sleep(self._random.uniform(0.1, 0.6))
        while not self._unread.empty():
            self._read(self._unread.get_nowait())

    async def _next_reply(self):
        """Some write again meanwhile. Not all, since that would wake a forgotten conversation."""
        if self._impatient and self._left:
            with suppress(TimeoutError):
                return await asyncio.wait_for(self._unread.get(), _IMPATIENCE)
            await self._send(self._meta.text(self.phone, _STATUS), consents=False)
        return await self._unread.get()

    async def _send(self, request, consents):
        message = Written(request.id, consents)
        self.written.append(message)
        if self._random.random() < _DUPLICATED:  # at the same moment, or several turns later
            self._crowd.repeat(self._meta, request, self._random.choice([0, 0, 1, 5]))
        await self._meta.deliver(request)
        message.acknowledged = True
        self._crowd.acknowledged += 1

    def _read(self, message):
        self._last = message
        self._booked = BOOKED in message.text or (self._booked and CANCELLED not in message.text)
        self._with_staff |= HANDED_OFF in message.text


@dataclass(frozen=True)
class Rush:
    wish: str
    offered: asyncio.Barrier


class Crowd:
    def __init__(self, plan, salons):
        self.visits, self.acknowledged = [], 0
        self.fired = Counter({"messages duplicated": 0, "messages reordered": 0})
        self._plan, self._salons = plan, salons
        self._room = asyncio.Semaphore(plan.at_once // PARTY)
        self._repeats = []

    async def run(self, go_on):
        """A few more parties come than planned, for as long as `go_on` asks for them."""
        planned = self._plan.customers // PARTY
        await asyncio.gather(*map(self._party, range(planned)))
        for number in range(planned, planned + _SPARE_PARTIES):
            if go_on():
                await self._party(number)
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*self._repeats), _PATIENCE)

    def _visit(self, salon, customer, budget):
        random = Random(f"{self._plan.seed} {salon.id} {customer}")
        self.visits.append(Visit(salon, f"+57300{customer:07}", budget, random, self))
        return self.visits[-1]

    def repeat(self, meta, request, seconds):
        async def again():
            await asyncio.sleep(seconds)
            await meta.deliver(request)
            self.fired["messages duplicated"] += 1

        self._repeats.append(asyncio.create_task(again()))

    async def _party(self, number):
        """The first of each party writes to two businesses at once."""
        wave, place = divmod(number, len(self._salons))
        salon, neighbour = self._salons[place], self._salons[place - 1]
        first, *others = range(number * PARTY, (number + 1) * PARTY)
        each = self._plan.messages_each
        async with self._room:
            visits = [self._visit(salon, customer, each) for customer in others]
            visits.append(self._visit(salon, first, each // 2))
            elsewhere = self._visit(neighbour, first, each - each // 2)
            rush = None
            if (wave + place) % 2 == 0:
                service = "yoga" if (wave + place) % 4 else "un masaje"
                wish = f"quiero {service} el {day_in(15 + wave % 40)} a las 6 pm"
                rush = Rush(wish, asyncio.Barrier(PARTY))
            await asyncio.gather(elsewhere.run(), *(visit.run(rush) for visit in visits))


def day_in(days):
    day = datetime.now(_ZONE) + timedelta(days=days)
    return f"{day.day}/{day.month}"
