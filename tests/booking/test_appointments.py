import pytest

from atiende.booking.availability import Wish
from tests.booking.support import BISTRO, CLINIC, STUDIO, booked, business_with, offered, outcome

PRIVATE = Wish("private")


def test_openings_leave_out_bookings_and_classes():
    lesson = booked(STUDIO, "private", "03-06 12:30", "laura")
    assert offered(STUDIO, "private", "03-06", lesson) == ["09:00", "11:00", "11:30"]


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        (PRIVATE, "laura"),
        (Wish("private", prefer="mateo"), "laura"),
        (Wish("private", prefer="mateo", moving=7), "mateo"),
    ],
)
def test_a_move_keeps_its_resource_and_is_not_in_its_own_way(wish, expected):
    own = booked(STUDIO, "private", "03-04 15:00", "mateo", booking_id=7)
    assert outcome(STUDIO, wish, "03-04 15:30", own) == expected


@pytest.mark.parametrize(("seats", "table"), [(1, "window"), (3, "family"), (9, "party")])
def test_a_party_gets_the_smallest_free_table_that_fits(seats, table):
    corner = booked(BISTRO, "table", "03-02 19:00", "corner", seats=4)
    assert outcome(BISTRO, Wish("table", seats), "03-02 20:00", corner) == table


@pytest.mark.parametrize(("when", "expected"), [("09:00", "helena"), ("09:30", "taken")])
def test_a_buffer_never_runs_into_the_next_booking(when, expected):
    later = booked(CLINIC, "checkup", "03-03 10:15", "helena")
    assert outcome(CLINIC, Wish("cleaning"), f"03-03 {when}", later) == expected


def test_nothing_starts_in_an_earlier_bookings_buffer():
    earlier = booked(CLINIC, "cleaning", "03-03 09:00", "helena")
    assert outcome(CLINIC, Wish("checkup"), "03-03 09:50", earlier, by_staff=True) == "taken"


def test_a_solo_barber_is_not_booked_twice_across_services():
    shop = business_with(
        hours={"tue": "9-17"}, services={"cut": {"minutes": 60}, "shave": {"minutes": 30}}
    )
    cut = booked(shop, "cut", "03-02 10:00", outcome(shop, Wish("cut"), "03-02 10:00"))
    assert outcome(shop, Wish("shave"), "03-02 10:30", cut) == "taken"


@pytest.mark.parametrize(
    ("hours", "step", "times"),
    [
        ("09:00-11:00", 30, ["09:00", "09:30", "10:00"]),
        ("09:10-11:00", 30, ["09:10", "09:40"]),
        ("09:00-11:00, 13:15-15:00", 45, ["09:00", "09:45", "13:15", "14:00"]),
        ("09:00-09:45, 14:00-15:00", 30, ["14:00"]),
    ],
)
def test_the_grid_counts_from_the_start_of_each_period(hours, step, times):
    salon = business_with(hours={"tue": hours}, booking={"step_minutes": step})
    assert offered(salon, "cut", "03-02") == times


@pytest.mark.parametrize(
    ("start", "result"),
    [
        ("03-02 08:30", "hours"),
        ("03-02 09:15", "grid"),
        ("03-02 12:00", "laura"),
        ("03-02 12:30", "hours"),
        ("03-02 20:00", "laura"),
        ("03-02 20:30", "hours"),
        ("03-07 10:00", "closed"),
    ],
)
def test_an_appointment_starts_on_the_grid_and_ends_inside_its_period(start, result):
    assert outcome(STUDIO, Wish("private"), start) == result


@pytest.mark.parametrize(
    ("held", "service", "start", "result"),
    [
        ("dye", "cut", "11:00", "taken"),
        ("dye", "cut", "11:30", "main"),
        ("cut", "dye", "09:00", "taken"),
        ("cut", "dye", "08:30", "main"),
        ("cut", "cut", "09:00", "main"),
        ("cut", "cut", "11:00", "main"),
        ("cut", "dye", "12:00", "main"),  # its buffer runs past closing
    ],
)
def test_a_buffer_never_runs_into_another_booking(held, service, start, result):
    services = {"cut": {"minutes": 60}, "dye": {"minutes": 60, "buffer_minutes": 30}}
    salon = business_with(hours={"tue": "08:00-13:00"}, services=services)
    assert (
        outcome(salon, Wish(service), f"03-02 {start}", booked(salon, held, "03-02 10:00"))
        == result
    )


@pytest.mark.parametrize(
    ("busy", "wish", "result"),
    [
        ([], {}, "laura"),
        (["laura"], {}, "mateo"),
        (["laura", "mateo"], {}, "taken"),
        ([], {"resource": "mateo"}, "mateo"),
        (["mateo"], {"resource": "mateo"}, "taken"),
        ([], {"resource": "nobody"}, "not_offered"),
    ],
)
def test_the_first_free_resource_is_taken_unless_one_is_named(busy, wish, result):
    taken = [booked(STUDIO, "private", "03-02 15:00", who) for who in busy]
    assert outcome(STUDIO, Wish("private", **wish), "03-02 15:00", *taken) == result


@pytest.mark.parametrize(
    ("start", "result"), [("15:30", "mateo"), ("16:00", "mateo"), ("17:00", "laura")]
)
def test_a_move_keeps_its_resource_if_that_is_free(start, result):
    own = booked(STUDIO, "private", "03-02 15:00", "mateo", booking_id=1)
    other = booked(STUDIO, "private", "03-02 17:00", "mateo", booking_id=2)
    move = Wish("private", prefer="mateo", moving=1)
    assert outcome(STUDIO, move, f"03-02 {start}", own, other) == result
