"""No slot is missing and none is extra, by an oracle that counts quarters of an hour."""

from datetime import UTC, date, datetime, time, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from atiende.booking.availability import Wish, held_until, openings
from atiende.business.model import BookingRules, Business, Period, Resource, Service, Session
from atiende.domain.bookings import Slot, Taken

QUARTER, DAY = timedelta(minutes=15), timedelta(days=1)
DAYS = [  # an ordinary one, and both changes of the clock
    ("America/Bogota", date(2027, 3, 2)),
    ("America/New_York", date(2027, 3, 14)),
    ("Europe/Madrid", date(2027, 10, 31)),
]


def minutes(least, most):
    return st.integers(least // 15, most // 15).map(lambda quarters: quarters * 15)


@st.composite
def timetables(draw):
    """One or two periods, the same every day. None opens or closes while a clock changes."""
    a, b, c, d = sorted(draw(st.sets(minutes(4 * 60, 23 * 60), min_size=4, max_size=4)))
    night = Period(c, 27 * 60 + 45)
    periods = [(Period(a, d),), (Period(a, b), Period(c, d)), (Period(a, b), night)]
    return (draw(st.sampled_from(periods)),) * 7


@st.composite
def worlds(draw):
    zone, day = draw(st.sampled_from(DAYS))
    days_off = st.sampled_from([[], [], [], [], [day - DAY], [day]])
    own = st.fixed_dictionaries(
        {"seats": st.integers(1, 4), "hours": st.none() | timetables(), "closed": days_off}
    )
    lengths = st.fixed_dictionaries({"minutes": minutes(15, 120), "buffer_minutes": minutes(0, 45)})
    begins = time(*divmod(draw(minutes(4 * 60, 23 * 60 + 45)), 60))
    kinds = {
        "visit": {"resources": draw(st.permutations("ab")), "ask_party_size": draw(st.booleans())},
        "class": {
            "resources": ["a"],
            "seats": 3,
            "sessions": [Session(n, begins) for n in range(7)],
        },
    }
    business = Business(
        name="Any",
        timezone=zone,
        hours=draw(timetables()),
        closed=draw(days_off),
        resources={key: Resource(id=key, name=key, **draw(own)) for key in "ab"},
        services={key: Service(id=key, name=key, **draw(lengths), **kinds[key]) for key in kinds},
        booking=BookingRules(
            step_minutes=draw(minutes(15, 60)),
            notice_minutes=draw(minutes(0, 180)),
            horizon_days=draw(st.sampled_from([60, 1, 0])),
        ),
    )
    now = datetime.combine(day, time(), UTC) + timedelta(minutes=draw(minutes(-900, 900)))
    return business, day, now


wishes = st.builds(
    Wish,
    service=st.sampled_from(["visit", "visit", "class"]),
    seats=st.sampled_from([1, 1, 2, 4]),
    resource=st.sampled_from([None, None, "a", "b"]),
    prefer=st.sampled_from([None, "a", "b"]),
    moving=st.sampled_from([None, 0, 1]),
)


def quarters(start, length):
    return {start + n * QUARTER for n in range(length // 15)}


def period_at(wall, hours, closed):
    for back in (0, 1):
        opened, minute = wall.date() - back * DAY, (wall.hour + 24 * back) * 60 + wall.minute
        for period in hours[opened.weekday()]:
            if period.start <= minute < period.end and opened not in closed:
                return opened, period
    return None


class Oracle:
    def __init__(self, business, day, now):
        self.business, self.day, self.now = business, day, now
        first = datetime.combine(day - 2 * DAY, time(), UTC)
        self.wall = {t: t.astimezone(business.zone) for t in sorted(quarters(first, 5 * 24 * 60))}
        self.today = [t for t, wall in self.wall.items() if wall.date() == day and not wall.fold]
        self.shifts = {key: self.shifts_of(who) for key, who in business.resources.items()}
        away, lesson = business.closed | business.resources["a"].closed, business.services["class"]
        self.sessions = [
            t
            for t, wall in self.wall.items()
            if wall.time() == lesson.sessions[0].time and wall.date() not in away
        ]
        length = lesson.minutes + lesson.buffer_minutes
        self.teaching = {t for start in self.sessions for t in quarters(start, length)}

    def shifts_of(self, who):
        """For each quarter worked, what the wall clock showed when its shift began."""
        hours, closed = self.business.hours, self.business.closed
        firsts, shifts = {}, {}
        for t, wall in self.wall.items():
            doors = period_at(wall, hours, closed)
            own = period_at(wall, who.hours or hours, closed | who.closed)
            if doors and own:
                shifts[t] = firsts.setdefault((doors, own), wall)
        return shifts

    def slot(self, wish, start, taken):
        rules, service = self.business.booking, self.business.services[wish.service]
        too_far = self.day > self.wall[self.now].date() + rules.horizon_days * DAY
        if too_far or start < self.now + timedelta(minutes=rules.notice_minutes):
            return None
        others = [held for held in taken if held.booking_id != wish.moving]
        able = [key for key in service.resources if wish.resource in (None, key)]
        if service.sessions:
            seated = sum(held.seats for held in others if held.service == "class")
            able = able if start in self.sessions and seated + wish.seats <= 3 else []
        else:
            able = [key for key in able if self.can_give(key, service, wish, start, others)]
        if service.ask_party_size:
            able.sort(key=lambda key: self.business.resources[key].seats)
        if not able:
            return None
        return Slot(service.id, start, wish.prefer if wish.prefer in able else able[0], wish.seats)

    def can_give(self, key, service, wish, start, others):
        began = {self.shifts[key].get(t) for t in quarters(start, service.minutes)}
        if None in began or len(began) > 1 or self.business.resources[key].seats < wish.seats:
            return False
        length = service.minutes + service.buffer_minutes
        busy = set(self.teaching if key == "a" else ())
        for held in others:
            if held.resource == key and held.service == "visit":
                busy |= quarters(held.start, length)
        step = timedelta(minutes=self.business.booking.step_minutes)
        return not (self.wall[start] - began.pop()) % step and not busy & quarters(start, length)


@settings(max_examples=150)
@given(worlds(), st.lists(st.tuples(wishes, st.integers(0, 99)), min_size=3, max_size=6))
def test_the_offered_slots_are_exactly_the_bookable_ones_as_the_day_fills(world, steps):
    business, day, now = world
    oracle, taken = Oracle(*world), []
    for number, (wish, pick) in enumerate(steps):
        right = [slot for t in oracle.today if (slot := oracle.slot(wish, t, taken))]
        assert list(openings(business, wish, day, taken, now)) == right
        if right:
            slot = right[pick % len(right)]
            until = held_until(business.services[slot.service], slot.start)
            taken = [held for held in taken if held.booking_id != wish.moving]
            taken.append(Taken(slot.resource, slot.start, until, slot.service, slot.seats, number))
