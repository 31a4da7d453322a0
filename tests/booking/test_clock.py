from datetime import UTC, date, datetime

import pytest

from atiende.booking.availability import Wish, held_until, place
from atiende.booking.hours import is_closed, is_open, next_opening
from atiende.business.zones import get_zone
from tests.booking.support import BISTRO, NOW, STUDIO, business, local, offered

MIAMI, MADRID = "America/New_York", "Europe/Madrid"


def desk(timezone, hours="daily: 09:00-18:00", more=""):
    return business(
        f"""
        hours: {{{hours}}}
        booking: {{step_minutes: 60, horizon_days: 365}}
        services: {{visit: {{minutes: 60}}}}
        {more}
        """,
        timezone,
    )


@pytest.mark.parametrize(
    ("timezone", "day", "utc"),
    [
        (MIAMI, "03-12", "14:00"),
        (MIAMI, "03-15", "13:00"),
        (MADRID, "03-26", "08:00"),
        (MADRID, "03-29", "07:00"),
    ],
)
def test_days_open_at_nine_on_both_sides_of_a_clock_change(timezone, day, utc):
    office, now = desk(timezone), datetime(2027, 3, 10, tzinfo=UTC)
    assert offered(office, "visit", day, now=now, zone=UTC)[0] == utc
    assert place(office, Wish("visit"), local(office, f"{day} 09:00"), [], now)


@pytest.mark.parametrize(("day", "in_miami"), [("03-22", "11:00"), ("03-29", "10:00")])
def test_a_madrid_class_moves_for_a_miami_customer(day, in_miami):
    school = business("services: {talk: {minutes: 60, seats: 5, sessions: mon 16:00}}", MADRID)
    assert offered(school, "talk", day, zone=get_zone(MIAMI)) == [in_miami]


@pytest.mark.parametrize(("zone", "hour"), [("America/Asuncion", 13), ("America/Mexico_City", 16)])
def test_countries_that_stopped_changing_the_clock(zone, hour):
    office = desk(zone)
    slot = place(office, Wish("visit"), local(office, "07-14 10:00"), [], NOW)
    assert slot.start == datetime(2027, 7, 14, hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("timezone", "hours", "day", "expected"),
    [
        (MIAMI, "sat: 23:00-04:00", "03-13", ["23:00"]),
        (MIAMI, "sat: 23:00-04:00", "03-14", ["00:00", "01:00", "03:00"]),  # no 02:00
        (MIAMI, "sat: 23:00-03:00", "11-07", ["00:00", "01:00", "02:00"]),  # 01:00 only once
        (MIAMI, "sun: 00:30-02:30", "03-14", ["00:30"]),  # 01:30 would end at 03:30
        ("America/Santiago", "sun: 00:00-03:00", "09-05", ["01:00", "02:00"]),  # no midnight
    ],
)
def test_a_period_across_midnight_or_a_change_keeps_to_the_wall(timezone, hours, day, expected):
    assert offered(desk(timezone, hours), "visit", day) == expected


def test_a_class_in_the_skipped_hour_does_not_run():
    club = business("services: {late: {minutes: 30, seats: 5, sessions: sun 02:30}}", MIAMI)
    assert (offered(club, "late", "03-07"), offered(club, "late", "03-14")) == (["02:30"], [])


def test_a_hold_lasts_its_minutes_through_a_change():
    until = held_until(BISTRO.services["table"], local(BISTRO, "11-07 01:00"))
    assert until == datetime(2027, 11, 7, 6, 30, tzinfo=UTC)


def test_a_closed_date_cancels_the_night_that_begins_on_it():
    bar = desk(MIAMI, "daily: 23:00-01:00", "closed: 2027-03-05")
    assert (offered(bar, "visit", "03-05"), offered(bar, "visit", "03-06")) == (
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
    bar = desk(MIAMI, "sat: 23:00-03:00")
    assert is_open(bar, local(bar, "11-07 01:30").replace(fold=1))


def test_a_business_without_hours_is_open_and_has_no_next_opening():
    assert is_open(business(""), NOW)
    assert next_opening(business(""), NOW) is None
