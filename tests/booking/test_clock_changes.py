import os
import subprocess
import sys
from importlib.resources import files

import pytest

from atiende.booking.hours import next_opening
from tests.booking.diary import business_with, local, offered, outcome

MIAMI = "America/New_York"
HOURLY = {"step_minutes": 60, "horizon_days": 365}
BOOK_IN_JULY = """
from tests.booking.diary import *
for zone in ("America/Asuncion", "America/Mexico_City"):
    salon = business_with(timezone=zone, booking={"horizon_days": 365})
    start = place(salon, Wish("cut"), local(salon, "07-14 10:00"), [], NOW).start
    print(f"{start:%H:%M} {start.astimezone(salon.zone):%H:%M}")
"""


def with_class(zone, sessions):
    yoga = {"minutes": 30, "seats": 5, "sessions": sessions}
    return business_with(timezone=zone, services={"yoga": yoga}, booking=HOURLY)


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
    now = local(bar, "03-14 01:30").astimezone(bar.zone)
    assert outcome(bar, "cut", "03-14 03:00", now=now) == "notice"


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
