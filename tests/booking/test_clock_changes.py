import os
import subprocess
import sys
from datetime import UTC, datetime
from importlib.resources import files

import pytest

from atiende.booking.availability import Wish, held_until, place
from atiende.booking.hours import next_opening
from atiende.business.zones import get_zone
from tests.booking.support import (
    BISTRO,
    HOURLY,
    MADRID,
    MIAMI,
    NOW,
    business_with,
    local,
    offered,
    outcome,
)

BOOK_IN_JULY = """
from tests.booking.support import *
for zone in ("America/Asuncion", "America/Mexico_City"):
    salon = business_with(timezone=zone, booking={"horizon_days": 365})
    start = place(salon, Wish("cut"), local(salon, "07-14 10:00"), [], NOW).start
    print(f"{start:%H:%M} {start.astimezone(salon.zone):%H:%M}")
"""


def with_class(zone, sessions):
    yoga = {"minutes": 30, "seats": 5, "sessions": sessions}
    return business_with(timezone=zone, services={"yoga": yoga}, booking=HOURLY)


def office_in(zone):
    return business_with(timezone=zone, hours={"daily": "09:00-18:00"}, booking=HOURLY)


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
    office, now = office_in(timezone), datetime(2027, 3, 10, tzinfo=UTC)
    assert offered(office, "cut", day, now=now, zone=UTC)[0] == utc
    assert place(office, Wish("cut"), local(office, f"{day} 09:00"), [], now)


@pytest.mark.parametrize(("day", "in_miami"), [("03-22", "11:00"), ("03-29", "10:00")])
def test_a_madrid_class_moves_for_a_miami_customer(day, in_miami):
    school = business_with(
        timezone=MADRID,
        hours=None,
        services={"talk": {"minutes": 60, "seats": 5, "sessions": "mon 16:00"}},
    )
    assert offered(school, "talk", day, zone=get_zone(MIAMI)) == [in_miami]


@pytest.mark.parametrize(("zone", "hour"), [("America/Asuncion", 13), ("America/Mexico_City", 16)])
def test_countries_that_stopped_changing_the_clock(zone, hour):
    office = office_in(zone)
    slot = place(office, Wish("cut"), local(office, "07-14 10:00"), [], NOW)
    assert slot.start == datetime(2027, 7, 14, hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("timezone", "hours", "day", "expected"),
    [
        (MIAMI, {"sat": "23:00-04:00"}, "03-13", ["23:00"]),
        (MIAMI, {"sat": "23:00-04:00"}, "03-14", ["00:00", "01:00", "03:00"]),  # no 02:00
        (MIAMI, {"sat": "23:00-03:00"}, "11-07", ["00:00", "01:00", "02:00"]),  # 01:00 only once
        (MIAMI, {"sun": "00:30-02:30"}, "03-14", ["00:30"]),  # 01:30 would end at 03:30
        ("America/Santiago", {"sun": "00:00-03:00"}, "09-05", ["01:00", "02:00"]),  # no midnight
    ],
)
def test_a_period_across_midnight_or_a_change_keeps_to_the_wall(timezone, hours, day, expected):
    bar = business_with(timezone=timezone, hours=hours, booking=HOURLY)
    assert offered(bar, "cut", day) == expected


def test_a_class_in_the_skipped_hour_does_not_run():
    club = business_with(
        timezone=MIAMI,
        hours=None,
        services={"late": {"minutes": 30, "seats": 5, "sessions": "sun 02:30"}},
    )
    assert (offered(club, "late", "03-07"), offered(club, "late", "03-14")) == (["02:30"], [])


def test_a_hold_lasts_its_minutes_through_a_change():
    until = held_until(BISTRO.services["table"], local(BISTRO, "11-07 01:00"))
    assert until == datetime(2027, 11, 7, 6, 30, tzinfo=UTC)


@pytest.mark.parametrize("host_data", ["missing", "old"])
def test_countries_that_stopped_changing_the_clock_ignore_the_hosts_data(
    host_data, tmp_path, pytestconfig
):
    if host_data == "old":
        # These neighbours keep the July offsets that the two zones used to have.
        (tmp_path / "America").mkdir()
        for zone, like in {"Asuncion": "La_Paz", "Mexico_City": "Chicago"}.items():
            rules = files("tzdata").joinpath(f"zoneinfo/America/{like}").read_bytes()
            (tmp_path / "America" / zone).write_bytes(rules)
    printed = subprocess.check_output(
        [sys.executable, "-c", BOOK_IN_JULY],
        env=os.environ | {"PYTHONTZPATH": str(tmp_path)},
        cwd=pytestconfig.rootpath,
        text=True,
    )
    assert printed.splitlines() == ["13:00 10:00", "16:00 10:00"]


@pytest.mark.parametrize(
    ("zone", "day", "times"),
    [
        (MIAMI, "03-14", ["00-0500", "01-0500", "03-0400"]),
        (MIAMI, "11-07", ["00-0400", "01-0400", "02-0500", "03-0500"]),
        ("America/Santiago", "09-05", ["01-0300", "02-0300", "03-0300"]),
    ],
)
def test_the_night_of_a_change_offers_each_hour_on_the_clock_once(zone, day, times):
    bar = business_with(timezone=zone, hours={"sun": "00:00-04:00"}, booking=HOURLY)
    assert offered(bar, "cut", day, clock="%H%z") == times


def test_notice_counts_real_minutes():
    bar = business_with(timezone=MIAMI, hours={"sun": "00:00-05:00"})
    now = local(bar, "03-14 01:30")
    assert outcome(bar, Wish("cut"), "03-14 03:00", now=now) == "notice"


@pytest.mark.parametrize(
    ("zone", "sessions", "day", "times"),
    [
        (MIAMI, "sun 02:30, 03:00, 03:30", "03-14", ["03:00", "03:30"]),
        ("America/Nuuk", "sat 23:30", "03-27", []),
    ],
)
def test_a_session_whose_time_is_skipped_does_not_run(zone, sessions, day, times):
    assert offered(with_class(zone, sessions), "yoga", day) == times


def test_a_session_in_a_repeated_hour_runs_once():
    assert offered(with_class(MIAMI, "sun 01:30"), "yoga", "11-07", clock="%H%z") == ["01-0400"]


def test_a_period_that_is_skipped_is_not_the_next_opening():
    bar = business_with(timezone=MIAMI, hours={"sun": "02:00-03:00"})
    assert next_opening(bar, local(bar, "03-13 12:00")) == local(bar, "03-21 02:00")
