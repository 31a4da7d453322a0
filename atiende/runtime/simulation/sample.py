"""The demo's sample week. It is played as real turns and staff actions, so it fits any business."""

from collections.abc import Awaitable, Callable
from datetime import date, datetime, time, timedelta
from itertools import cycle

from atiende.booking.hours import opening_periods
from atiende.business.model import Business, Service
from atiende.runtime import staff
from atiende.runtime.simulation.cast import Cast, Extra
from atiende.runtime.simulation.stage import Stage
from atiende.store import simulation

DAYS = 7
_REGULARS = 24
_NO_SHOWS = (3, 14)  # which of the past bookings, in order


def opening_moment(business: Business, now: datetime) -> datetime:
    """Mid-morning today or, if the business is closed today, on its next open day."""
    today = now.astimezone(business.zone).date()
    days = (today + timedelta(days=ahead) for ahead in range(DAYS))
    day = next((day for day in days if opening_periods(business, day)), today)
    return datetime.combine(day, time(10, 30), business.zone)


async def play_week(stage: Stage, until: datetime) -> int:
    """Return the last conversation, which is left waiting for a person."""
    stage.clock.set(until - timedelta(days=DAYS, hours=2))
    products = await stage.desk.team.context.knowledge.catalog.search("", 8)
    week = _Week(Cast(stage), [product.name for product in products])
    await week.play(until.date())
    await stage.move_to(until)
    last = await week.cast.thread(week.cast.people[-1])
    assert last is not None
    return int(last.id)


class _Week:
    def __init__(self, cast: Cast, products: list[str]) -> None:
        self.cast, self.products = cast, products
        self.services = list(cast.business.services.values())
        self.regulars = [cast.newcomer() for _ in range(_REGULARS if self.services else 0)]
        self.bookers: list[Extra] = []
        self.marked = 0
        priced = [service.name for service in self.services if service.price]
        self._things = cycle([*priced, *products] or [""])
        self._services, self._regulars = cycle(self.services), cycle(self.regulars)

    async def play(self, today: date) -> None:
        stories: dict[int, list[Callable[[], Awaitable[None]]]] = {
            7: [self.booking, self.refilled_seat, self.question],
            6: [self.booking, self.lost_interest, self.purchase, self.booking],
            5: [self.question, self.booking, self.call_for_a_person],
            4: [self.booking, self.unanswered_question, self.booking],
            3: [self.booking, self.complaint, self.question, self.booking],
            2: [self.lost_interest, self.booking, self.purchase],
            1: [self.booking, self.full_class, self.unanswered_question, self.booking],
            0: [self.question, self.booking, self.still_waiting],
        }
        for ago, plots in stories.items():
            day = today - timedelta(days=ago)
            await self._at(day, 9 * 60)
            await self.counter([0, 0, 1, 1, 2] if ago else [0, 0, *range(1, DAYS + 2)] * 3)
            for position, story in enumerate(plots):
                gap = 150 if ago else 32
                await self._at(day, 9 * 60 + 10 + position * gap)
                await story()
            if ago:
                await self._at(day, 20 * 60 + 15)
                await self.confirmations()

    async def _at(self, day: date, minutes: int) -> None:
        midnight = datetime.combine(day, time(), self.cast.business.zone)
        await self.cast.stage.move_to(midnight + timedelta(minutes=minutes))

    async def counter(self, days_ahead: list[int]) -> None:
        """Staff mark who came, and enter those who booked in person."""
        cast = self.cast
        for booking in await cast.desk.store.read(simulation.unmarked):
            self.marked += 1
            came = "no_show" if self.marked in _NO_SHOWS else "attended"
            await staff.mark_attendance(cast.desk, booking, came)
        # A small class is seldom picked, so that the visitor still finds a place in it.
        weights = [min(service.seats or 8, 8) for service in self.services]
        for ahead in days_ahead if self.services else ():
            [service] = cast.random.choices(self.services, weights)
            if start := await cast.free_start(service, range(ahead, ahead + 2)):
                seats = 2 if service.ask_party_size else 1
                await cast.enter(next(self._regulars), service, start, seats)

    async def confirmations(self) -> None:
        for who in self.bookers:
            await self.cast.confirm_reminder(who)

    async def booking(self) -> None:
        cast = self.cast
        if not self.services:
            await self.question()
            return
        service = next(self._services)
        if start := await cast.free_start(service, range(cast.random.randint(1, 4), 2 * DAYS)):
            self.bookers.append(who := cast.newcomer())
            await cast.book(who, service, start)

    async def lost_interest(self) -> None:
        if self.services:
            await self.cast.say(self.cast.newcomer(), "browse", service=next(self._services).name)

    async def question(self) -> None:
        who = self.cast.newcomer()
        if thing := next(self._things):
            await self.cast.say(who, "price", thing=thing)
        placed = self.cast.business.address and len(self.cast.people) % 2
        await self.cast.say(who, "address" if placed else "hours")

    async def purchase(self) -> None:
        if self.products:
            who = self.cast.newcomer()
            await self.cast.say(who, "buy", thing=self.products[-1])
            await self.cast.say(who, "agree")
            await self.cast.answer_as_staff(who, "staff_buy")

    async def unanswered_question(self) -> None:
        who = self.cast.newcomer(self.cast.business.language)
        await self.cast.say(who, "unknown")
        await self.cast.say(who, "decline")

    async def call_for_a_person(self) -> None:
        who = self.cast.newcomer()
        await self.cast.say(who, "person")
        await self.cast.answer_as_staff(who, "staff_person")
        await self.cast.say(who, "thanks")

    async def complaint(self) -> None:
        who = self.cast.newcomer()
        await self.cast.say(who, "complaint")
        await self.cast.answer_as_staff(who, "staff_complaint")

    async def still_waiting(self) -> None:
        await self.cast.say(self.cast.newcomer(self.cast.business.language), "person")

    async def refilled_seat(self) -> None:
        if full := await self._sell_out():
            leaver, waiter = full
            await self.cast.say(leaver, "cancel")
            await self.cast.agree(leaver)
            await self.cast.agree(waiter)

    async def full_class(self) -> None:
        await self._sell_out()

    async def _sell_out(self) -> tuple[Extra, Extra] | None:
        """Return someone who has a place, and someone who waits for one."""
        cast = self.cast
        service = min(self.services, key=_how_hard_to_fill, default=None)
        start = service and await cast.free_start(service, range(2, 2 * DAYS))
        if not (service and start):
            return None
        holder, waiter = cast.newcomer(), cast.newcomer()
        await cast.book(holder, service, start)
        await cast.fill(service, start, self.regulars)
        await cast.ask_for(waiter, service, start)
        await cast.say(waiter, "wait")
        self.bookers += [holder, waiter]
        return holder, waiter


def _how_hard_to_fill(service: Service) -> tuple[bool, int]:
    return not service.is_class, service.seats or len(service.resources)
