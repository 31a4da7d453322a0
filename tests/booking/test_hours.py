from datetime import date

import pytest

from atiende.booking.availability import Wish, starts
from atiende.booking.hours import is_closed, is_open, next_opening
from tests.booking.support import (
    BISTRO,
    CLINIC,
    GYM,
    HOURLY,
    MIAMI,
    NOW,
    STUDIO,
    booked,
    business_with,
    local,
    offered,
    outcome,
)

NIGHTS = {"fri": "22:00-02:00"}


def test_a_day_without_hours_or_sessions_has_no_starts():
    assert starts(STUDIO, "private", date(2027, 3, 7)) == []
    assert starts(STUDIO, "salsa", date(2027, 3, 3)) == []
    assert starts(STUDIO, "salsa", date(2027, 3, 4)) == [local(STUDIO, "03-04 19:00")]


def test_a_resource_works_its_own_hours_within_the_businesss():
    assert offered(GYM, "coach", "03-02") == ["08:00", "08:15", "10:50", "11:05"]
    assert offered(GYM, "coach", "03-07") == []
    assert outcome(GYM, Wish("coach"), "03-02 09:30") == "not_working"


@pytest.mark.parametrize(("day", "result"), [("03-02", "caio"), ("03-03", "not_working")])
def test_a_resource_works_its_own_hours(day, result):
    assert outcome(CLINIC, Wish("checkup", resource="caio"), f"{day} 09:00") == result


def test_a_resources_hours_are_cut_to_the_businesss():
    salon = business_with(resources={"ana": {"hours": {"tue": "10:15-18:00"}}})
    assert offered(salon, "cut", "03-02") == ["10:15", "10:45"]


def test_a_day_off_removes_a_resources_appointments_and_classes():
    yoga = {"minutes": 60, "seats": 5, "sessions": "tue 18:00"}
    salon = business_with(
        resources={"ana": {"closed": "2027-03-02"}}, services={"cut": {"minutes": 60}, "yoga": yoga}
    )
    assert offered(salon, "cut", "03-02") == offered(salon, "yoga", "03-02") == []
    assert offered(salon, "yoga", "03-09") == ["18:00"]


@pytest.mark.parametrize(
    ("business", "service", "start"),
    [
        (STUDIO, "private", "03-22 10:00"),  # Saint Joseph's, moved to a Monday
        (STUDIO, "bachata", "03-22 18:00"),
        (CLINIC, "checkup", "04-21 09:00"),  # Tiradentes
        (BISTRO, "table", "03-17 19:00"),
    ],
)
def test_nothing_runs_on_a_closed_day(business, service, start):
    assert outcome(business, Wish(service), start) == "closed"
    assert offered(business, service, start[:5]) == []


@pytest.mark.parametrize(
    ("closed", "friday", "saturday"),
    [
        ([], ["22:00", "23:00"], ["00:00", "01:00"]),
        (["2027-03-06"], ["22:00", "23:00"], ["00:00", "01:00"]),
        (["2027-03-05"], [], []),
    ],
)
def test_a_night_belongs_to_the_day_on_which_it_opens(closed, friday, saturday):
    bar = business_with(hours=NIGHTS, closed=closed, booking={"step_minutes": 60})
    assert (offered(bar, "cut", "03-05"), offered(bar, "cut", "03-06")) == (friday, saturday)


def test_a_booking_holds_its_resource_across_midnight():
    bar = business_with(hours=NIGHTS)
    assert offered(bar, "cut", "03-06", booked(bar, "cut", "03-05 23:30")) == ["00:30", "01:00"]


def test_a_closed_date_cancels_the_night_that_begins_on_it():
    bar = business_with(
        timezone=MIAMI, hours={"daily": "23:00-01:00"}, booking=HOURLY, closed="2027-03-05"
    )
    assert (offered(bar, "cut", "03-05"), offered(bar, "cut", "03-06")) == (
        ["00:00"],
        ["23:00"],
    )


def test_holidays_close_only_those_who_ask():
    assert is_closed(STUDIO, date(2027, 3, 22))
    assert is_closed(BISTRO, date(2027, 3, 17))
    assert not is_closed(BISTRO, date(2027, 12, 25))


@pytest.mark.parametrize(
    ("now", "opening"),
    [
        ("03-01 09:00", "03-01 09:00"),
        ("03-01 12:59", "03-01 12:59"),
        ("03-01 13:00", "03-01 14:00"),
        ("03-20 14:00", "03-23 09:00"),  # past a Sunday and a holiday
    ],
)
def test_the_next_opening_is_now_while_open(now, opening):
    assert next_opening(STUDIO, local(STUDIO, now)) == local(STUDIO, opening)
    assert is_open(STUDIO, local(STUDIO, now)) == (now == opening)


def test_a_business_is_open_past_midnight():
    bar = business_with(timezone=MIAMI, hours={"sat": "23:00-03:00"})
    assert is_open(bar, local(bar, "11-07 01:30").replace(fold=1))


def test_a_business_without_hours_is_open_and_has_no_next_opening():
    shop = business_with(hours=None, services=None)
    assert is_open(shop, NOW)
    assert next_opening(shop, NOW) is None
