"""The rules against an oracle that shares no code with them: it looks at every quarter hour."""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from itertools import count

from hypothesis import given, settings
from hypothesis import strategies as st

from atiende.booking.availability import Wish, openings, place, starts
from atiende.business.model import BookingRules, Business, Period, Resource, Service, Session
from atiende.domain.bookings import Refused, Taken

TICK = timedelta(minutes=15)
# Sundays on which the clock jumps, goes back, skips midnight, and does nothing.
SUNDAYS = [
    ("America/New_York", date(2027, 3, 14)),
    ("Europe/Madrid", date(2027, 10, 31)),
    ("America/Santiago", date(2027, 9, 5)),
    ("America/Bogota", date(2027, 3, 7)),
]
WEEKS = [
    (periods,) * 7
    for periods in [
        (Period(0, 300),),
        (Period(75, 150), Period(180, 360)),
        (Period(1320, 1680),),
        (Period(0, 1440),),
    ]
]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)
lengths = st.fixed_dictionaries(
    {"minutes": st.sampled_from([30, 45, 90]), "buffer_minutes": st.sampled_from([0, 15, 60])}
)
wishes = st.builds(
    Wish,
    service=st.sampled_from(["visit", "table", "yoga"]),
    seats=st.sampled_from([1, 1, 2, 3]),
    resource=st.sampled_from([None, None, "a", "b"]),
)


@st.composite
def weekends(draw):
    timezone, sunday = draw(st.sampled_from(SUNDAYS))
    days = [sunday - timedelta(1), sunday]
    days_off = st.sampled_from([(), (), (), days[:1], days[1:]])
    session = Session(*draw(st.sampled_from([(5, time(23, 30)), (6, time(1)), (6, time(2, 30))])))
    resources = [
        Resource(id="a", name="A", seats=4),
        Resource(id="b", name="B", seats=2, closed=draw(days_off)),
        Resource(id="c", name="C", seats=2, hours=draw(st.sampled_from(WEEKS))),
    ]
    kinds = {
        "visit": {"resources": ("c", "b", "a")},
        "table": {"resources": ("a", "b"), "ask_party_size": True},
        "yoga": {"resources": ("a", "b"), "seats": 3, "sessions": (session,)},
    }
    business = Business(
        name="Sol",
        timezone=timezone,
        hours=draw(st.sampled_from(WEEKS)),
        closed=draw(days_off),
        booking=BookingRules(step_minutes=draw(st.sampled_from([15, 30, 45]))),
        resources={resource.id: resource for resource in resources},
        services={key: Service(id=key, name=key, **draw(lengths), **kinds[key]) for key in kinds},
    )
    return business, days, datetime.combine(days[0], time(4), UTC)


def ticks(start, minutes):
    return [start + n * TICK for n in range(minutes // 15)]


def weekend_ticks(days):
    return ticks(datetime.combine(days[0], time(), UTC) - timedelta(hours=3), 56 * 60)


def works(business, hours, closed, tick):
    wall = tick.astimezone(business.zone)
    return any(
        start <= wall.hour * 60 + wall.minute + back * 1440 < end
        for back in (0, 1)
        if (day := wall.date() - timedelta(back)) not in closed
        for start, end in hours[day.weekday()]
    )


def sessions_held(business, days):
    yoga = business.services["yoga"]
    closed = business.closed | business.resources["b"].closed
    walls = ((tick, tick.astimezone(business.zone)) for tick in weekend_ticks(days))
    return [
        tick
        for tick, wall in walls
        if (wall.weekday(), wall.time()) in yoga.sessions
        and not wall.fold
        and wall.date() not in closed
    ]


def assert_sound(business, days, slots):
    users, seats, classes = defaultdict(list), Counter(), sessions_held(business, days)
    holds = [("yoga", start, resource) for start in classes for resource in "ab"]
    for slot in slots:
        if slot.service == "yoga":
            assert slot.start in classes
            seats[slot.start] += slot.seats
            continue
        holds.append((slot.service, slot.start, slot.resource))
        resource = business.resources[slot.resource]
        assert slot.seats <= resource.seats
        for tick in ticks(slot.start, business.services[slot.service].minutes):
            assert works(business, business.hours, business.closed, tick)
            assert works(business, resource.hours or business.hours, resource.closed, tick)
    for key, start, resource in holds:
        service = business.services[key]
        for tick in ticks(start, service.minutes + service.buffer_minutes):
            users[resource, tick].append(key)
    assert all(len(using) == 1 for using in users.values())
    assert all(total <= 3 for total in seats.values())


def as_taken(business, ledger):
    def until(slot):
        service = business.services[slot.service]
        return slot.start + timedelta(minutes=service.minutes + service.buffer_minutes)

    return [Taken(s.resource, s.start, until(s), s.service, s.seats, n) for n, s in ledger.items()]


def attempt(*arguments, **options):
    try:
        return place(*arguments, **options)
    except Refused:
        return None


def run(business, days, now, steps):
    """The ledger after each booking, move and cancellation. They crowd around midnight."""
    ledger, numbers = {}, count()
    midnight = datetime.combine(days[1], time(), business.zone).astimezone(UTC)
    for action, wish, pick in steps:
        number = next(numbers)
        if ledger and action in ("move", "cancel"):
            number = list(ledger)[pick % len(ledger)]
            old = ledger[number]
            wish = Wish(old.service, old.seats, prefer=old.resource, moving=number)
        near = [start for day in days for start in starts(business, wish.service, day)]
        near.sort(key=lambda start: abs(start - midnight))
        start = near[pick % len(near)] if near and action != "staff" else midnight + pick * TICK
        taken = as_taken(business, ledger)
        if action == "cancel":
            ledger.pop(number, None)
        elif slot := attempt(business, wish, start, taken, now, by_staff=action == "staff"):
            ledger[number] = slot
        yield ledger


actions = st.sampled_from(["book", "book", "book", "staff", "move", "cancel"])
histories = st.lists(st.tuples(actions, wishes, st.integers(0, 12)), min_size=8, max_size=20)


@seeded
@given(weekends(), histories)
def test_no_history_overlaps_a_resource_or_overfills_a_class(weekend, steps):
    business, days, now = weekend
    for ledger in run(business, days, now, steps):
        assert_sound(business, days, ledger.values())


@seeded
@given(weekends(), histories, wishes)
def test_the_slots_offered_are_exactly_those_that_can_be_placed(weekend, steps, wish):
    business, days, now = weekend
    *_, ledger = run(business, days, now, steps)
    taken = as_taken(business, ledger)
    offered = [slot for day in days for slot in openings(business, wish, day, taken, now)]
    every = (tick for tick in weekend_ticks(days) if tick.astimezone(business.zone).date() in days)
    placed = (attempt(business, wish, tick, taken, now) for tick in every)
    assert offered == [slot for slot in placed if slot]
    for slot in offered[:: len(offered) // 4 + 1]:
        assert_sound(business, days, [*ledger.values(), slot])
