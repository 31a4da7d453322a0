from datetime import UTC, datetime

import pytest

from atiende.booking.availability import Wish, largest_party, place, starts
from atiende.domain.bookings import Refused, Slot
from tests.booking.support import BISTRO, NOW, STUDIO, business_with, local, offered, outcome

PRIVATE, SALSA = Wish("private"), Wish("salsa")


def test_a_slot_comes_back_in_utc():
    slot = place(STUDIO, PRIVATE, local(STUDIO, "03-04 17:00"), [], NOW)
    assert slot == Slot("private", datetime(2027, 3, 4, 22, tzinfo=UTC), "laura")
    assert slot.start.tzinfo is UTC


@pytest.mark.parametrize(
    ("wish", "when", "expected", "for_staff"),
    [
        (PRIVATE, "03-01 09:00", "past", "laura"),
        (PRIVATE, "03-01 11:30", "notice", "laura"),
        (PRIVATE, "03-01 12:00", "laura", "laura"),
        (PRIVATE, "04-30 20:00", "laura", "laura"),  # the horizon's last day, to its end
        (PRIVATE, "05-03 09:00", "horizon", "laura"),
        (PRIVATE, "03-04 10:10", "grid", "laura"),
        (PRIVATE, "03-07 10:00", "closed", "closed"),
        (PRIVATE, "03-22 10:00", "closed", "closed"),  # a holiday
        (PRIVATE, "03-04 12:30", "hours", "hours"),
        (PRIVATE, "03-04 19:00", "mateo", "mateo"),  # Laura teaches salsa
        (Wish("private", resource="laura"), "03-04 18:30", "taken", "taken"),
        (Wish("private", resource="mateo"), "03-04 10:00", "not_working", "not_working"),
        (Wish("private", seats=2), "03-04 10:00", "party", "party"),
        (Wish("tango"), "03-04 10:00", "not_offered", "not_offered"),
        (Wish("salsa", resource="mateo"), "03-04 19:00", "not_offered", "not_offered"),
        (Wish("salsa", seats=13), "03-04 19:00", "party", "party"),
        (Wish("salsa", seats=0), "03-04 19:00", "party", "party"),
        (SALSA, "03-04 19:00", "laura", "laura"),
        (SALSA, "03-01 11:00", "no_session", "no_session"),  # more telling than "notice"
        (SALSA, "03-25 19:00", "closed", "closed"),
    ],
)
def test_each_rule_gives_its_reason_and_staff_waive_only_some(wish, when, expected, for_staff):
    assert outcome(STUDIO, wish, when) == expected
    assert outcome(STUDIO, wish, when, by_staff=True) == for_staff


@pytest.mark.parametrize("start", [datetime.min, datetime.max])  # noqa: DTZ901
def test_the_ends_of_the_calendar_are_refused(start):
    with pytest.raises(Refused):
        place(STUDIO, PRIVATE, start.replace(tzinfo=UTC), [], NOW, by_staff=True)
    assert starts(STUDIO, "private", start.date()) == []


def test_the_largest_party_is_a_class_a_table_or_one_person():
    assert largest_party(STUDIO, "salsa") == 12
    assert largest_party(BISTRO, "table") == 8
    assert largest_party(STUDIO, "private") == 1


def test_an_unknown_service_is_neither_offered_nor_booked():
    assert offered(STUDIO, "tango", "03-02") == []
    assert outcome(STUDIO, Wish("tango"), "03-02 15:00") == "not_offered"


@pytest.mark.parametrize(
    ("start", "customer", "staff"),
    [
        ("03-01 09:30", "past", "laura"),
        ("03-01 11:30", "notice", "laura"),
        ("03-01 12:00", "laura", "laura"),
        ("04-30 20:00", "laura", "laura"),  # day 60, to its end
        ("05-03 09:00", "horizon", "laura"),
        ("03-02 09:10", "grid", "laura"),
        ("03-02 07:00", "hours", "hours"),
        ("03-22 10:00", "closed", "closed"),
        ("03-02 19:00", "taken", "taken"),
    ],
)
def test_staff_are_excused_only_from_notice_horizon_and_grid(start, customer, staff):
    wish = Wish("private", resource="laura")
    assert outcome(STUDIO, wish, start) == customer
    assert outcome(STUDIO, wish, start, by_staff=True) == staff


@pytest.mark.parametrize(("day", "result"), [("03-02", "main"), ("03-03", "horizon")])
def test_the_horizon_counts_local_days(day, result):
    salon = business_with(booking={"horizon_days": 1})
    assert (
        outcome(salon, Wish("cut"), f"{day} 09:00", now=local(salon, "03-01 23:00").astimezone(UTC))
        == result
    )
