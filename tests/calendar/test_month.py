"""A month with a clock change, restarts, outages and the owner's edits must end in order."""

import re
from collections import Counter, defaultdict
from itertools import combinations

import pytest

from atiende.tools.google_calendar import GoogleCalendar, client
from tests.calendar.month import Month


@pytest.fixture
def month(google, tmp_path, monkeypatch):
    monkeypatch.setattr(client, "_PAUSE_SECONDS", 0)
    return Month(google, tmp_path, seed=2027)


def sessions(month):
    grouped = defaultdict(list)
    for booking in month.bookings:
        alone = None if booking.service == "yoga" else booking.id
        grouped[booking.resource, booking.starts_at, alone].append(booking)
    return list(grouped.values())


def check_mirror(month):
    ledger = Counter(
        (first.resource, first.starts_at, first.ends_at, *sorted(b.phone for b in (first, *rest)))
        for first, *rest in sessions(month)
    )
    calendar = Counter(
        (key, *agenda.span(event), *sorted(re.findall(r"\+\d+", event["description"])))
        for key, agenda in month.agendas.items()
        for event in agenda.events
        if "summary" in event
    )
    assert calendar == ledger, "the ledger and the calendar differ"


def check_no_overlap(month):
    assert max(sum(booking.seats for booking in session) for session in sessions(month)) <= 5
    for key, agenda in month.agendas.items():
        held = [(b.starts_at, b.held_until) for b, *_ in sessions(month) if b.resource == key]
        booked = [(b.starts_at, b.ends_at) for b in month.bookings if b.resource == key]
        private = [agenda.span(event) for event in agenda.events if "summary" not in event]
        pairs = [*combinations(held, 2), *((a, b) for a in booked for b in private)]
        assert [(a, b) for a, b in pairs if a[0] < b[1] and b[0] < a[1]] == []


def check_reminders(month):
    sent = Counter(
        (to.phone, found[1])
        for to, reply in month.channel.sent
        if (found := re.search(r"Te recordamos .*, el (.*)\. ¿", reply.text))
    )
    assert sent == Counter(month.due.values())


async def test_a_month(month):
    await month.run(days=31, customers=500)
    check_mirror(month)
    check_no_overlap(month)
    check_reminders(month)
    assert [alert.kind for alert in month.alerts if not alert.cleared_at] == []

    # A month in which little happened would prove little.
    happened = month.happened | Counter(bookings=len(month.bookings), reminders=len(month.due))
    for words in ("movida en el", "borrada del", "no se puede reservar"):
        happened[words] = sum(words in note for note in month.notes)
    print(dict(happened))
    assert min(happened["bookings"], happened["reminders"]) > 300
    assert len(happened) == 11 and min(happened.values()) >= 3


@pytest.mark.parametrize("broken", ["delete", "save"])
async def test_the_month_notices_a_broken_mirror(month, monkeypatch, broken):
    real = GoogleCalendar.save

    async def delete(*_):
        pass

    async def save(self, calendar_id, draft, version):
        return version or await real(self, calendar_id, draft, None)

    monkeypatch.setattr(GoogleCalendar, broken, {"delete": delete, "save": save}[broken])
    await month.run(days=4, customers=40)
    with pytest.raises(AssertionError, match="the ledger and the calendar differ"):
        check_mirror(month)
