import pytest

from tests.booking.diary import (
    BISTRO,
    CLINIC,
    STUDIO,
    booked,
    business_with,
    local,
    offered,
    outcome,
)

NIGHTS = {"fri": "22:00-02:00"}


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
    assert outcome(STUDIO, "private", start) == result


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
    assert outcome(salon, service, f"03-02 {start}", booked(salon, held, "03-02 10:00")) == result


def test_an_empty_class_and_both_buffers_keep_the_teacher_busy():
    services = {
        "cut": {"minutes": 60, "buffer_minutes": 15},
        "yoga": {"minutes": 60, "buffer_minutes": 15, "seats": 5, "sessions": "tue 10:00"},
    }
    salon = business_with(hours={"tue": "08:00-13:00"}, services=services)
    assert offered(salon, "cut", "03-02") == ["08:00", "08:30", "11:30", "12:00"]


def test_a_class_that_began_two_days_ago_still_keeps_its_room():
    retreat = {"minutes": 1440, "buffer_minutes": 720, "seats": 5, "sessions": "tue 22:00"}
    salon = business_with(services={"cut": {"minutes": 60}, "retreat": retreat})
    assert offered(salon, "cut", "03-04") == ["10:00", "10:30", "11:00"]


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
    assert outcome(STUDIO, "private", "03-02 15:00", *taken, **wish) == result


def test_an_unknown_service_is_neither_offered_nor_booked():
    assert offered(STUDIO, "tango", "03-02") == []
    assert outcome(STUDIO, "tango", "03-02 15:00") == "not_offered"


@pytest.mark.parametrize(("day", "result"), [("03-02", "caio"), ("03-03", "not_working")])
def test_a_resource_works_its_own_hours(day, result):
    assert outcome(CLINIC, "checkup", f"{day} 09:00", resource="caio") == result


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
    ("start", "held", "seats", "result"),
    [
        ("18:00", 0, 2, "mateo"),
        ("18:00", 1, 1, "mateo"),
        ("18:00", 1, 2, "full"),
        ("18:00", 2, 1, "full"),
        ("18:00", 0, 3, "party"),
        ("18:00", 2, 0, "party"),
        ("18:00", 2, -1, "party"),
        ("18:30", 0, 1, "no_session"),
    ],
)
def test_a_class_fills_its_sessions_by_seats(start, held, seats, result):
    taken = [booked(STUDIO, "bachata", "03-03 18:00", "mateo", booking_id=n) for n in range(held)]
    assert outcome(STUDIO, "bachata", f"03-03 {start}", *taken, seats=seats) == result


def test_a_session_added_over_an_appointment_cannot_be_booked():
    earlier = booked(STUDIO, "private", "03-03 17:30", "mateo")
    assert outcome(STUDIO, "bachata", "03-03 18:00", earlier) == "taken"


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
    asked = {"now": local(STUDIO, "03-01 10:00"), "resource": "laura"}
    assert outcome(STUDIO, "private", start, **asked) == customer
    assert outcome(STUDIO, "private", start, by_staff=True, **asked) == staff


@pytest.mark.parametrize(("day", "result"), [("03-02", "main"), ("03-03", "horizon")])
def test_the_horizon_counts_local_days(day, result):
    salon = business_with(booking={"horizon_days": 1})
    assert outcome(salon, "cut", f"{day} 09:00", now=local(salon, "03-01 23:00")) == result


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
    assert outcome(business, service, start) == "closed"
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


@pytest.mark.parametrize(
    ("start", "result"), [("15:30", "mateo"), ("16:00", "mateo"), ("17:00", "laura")]
)
def test_a_move_keeps_its_resource_if_that_is_free(start, result):
    own = booked(STUDIO, "private", "03-02 15:00", "mateo", booking_id=1)
    other = booked(STUDIO, "private", "03-02 17:00", "mateo", booking_id=2)
    move = {"prefer": "mateo", "moving": 1}
    assert outcome(STUDIO, "private", f"03-02 {start}", own, other, **move) == result
