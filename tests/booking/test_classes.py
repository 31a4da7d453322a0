import pytest

from atiende.booking.availability import Wish
from tests.booking.support import GYM, STUDIO, booked, business_with, offered, outcome

BACHATA = Wish("bachata")


def test_buffers_clear_a_class_on_both_sides_and_may_pass_closing():
    assert offered(GYM, "rent", "03-02")[3:] == ["08:45", "09:00", "11:00", "11:15", "11:30"]


def test_a_class_whose_teacher_is_away_frees_its_room():
    assert outcome(GYM, Wish("yoga"), "03-09 10:00") == "no_session"
    assert outcome(GYM, Wish("rent"), "03-09 10:00") == "room"


@pytest.mark.parametrize(
    ("wish", "expected"),
    [(BACHATA, "mateo"), (Wish("bachata", 2), "full"), (Wish("bachata", 2, moving=1), "mateo")],
)
def test_a_class_counts_seats(wish, expected):
    classmate = booked(STUDIO, "bachata", "03-03 18:00", "mateo")
    assert outcome(STUDIO, wish, "03-03 18:00", classmate) == expected


@pytest.mark.parametrize(
    ("earlier", "expected"),
    [
        (("rent", "03-02 09:30", "room"), "taken"),
        (("yoga", "03-02 10:30", "ana"), "taken"),  # the session used to be later
        (("yoga", "03-02 10:00", "room"), "ana"),  # "with" used to be in another order
        (("yoga", "03-02 10:00", "room", 3), "full"),
    ],
)
def test_bookings_from_before_an_edit_of_the_file_still_count(earlier, expected):
    assert outcome(GYM, Wish("yoga"), "03-02 10:00", booked(GYM, *earlier)) == expected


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
    assert outcome(STUDIO, Wish("bachata", seats), f"03-03 {start}", *taken) == result


def test_a_session_added_over_an_appointment_cannot_be_booked():
    earlier = booked(STUDIO, "private", "03-03 17:30", "mateo")
    assert outcome(STUDIO, Wish("bachata"), "03-03 18:00", earlier) == "taken"
