from datetime import UTC, date, datetime

import pytest

from atiende.booking.availability import Wish, largest_party, place, starts
from atiende.domain.bookings import Refused, Slot
from tests.booking.support import (
    BISTRO,
    CLINIC,
    NOW,
    STUDIO,
    business,
    held,
    local,
    offered,
    outcome,
)

PRIVATE, SALSA, BACHATA = Wish("private"), Wish("salsa"), Wish("bachata")
GYM = business("""
    hours: {mon-sat: 08:00-12:00}
    booking: {step_minutes: 15}
    resources:
      ana: {closed: 2027-03-09}
      room:
      early: {hours: {mon-sun: 07:00-09:00}}
      late: {hours: {tue: 10:50-14:00}}
    services:
      yoga: {minutes: 45, buffer_minutes: 15, seats: 3, sessions: tue 10:00, with: [ana, room]}
      rent: {minutes: 30, buffer_minutes: 30, with: room}
      coach: {minutes: 45, with: [early, late]}
""")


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


def test_openings_leave_out_bookings_and_classes():
    booked = held(STUDIO, "private", "03-06 12:30", "laura")
    assert offered(STUDIO, "private", "03-06", booked) == ["09:00", "11:00", "11:30"]


def test_a_day_without_hours_or_sessions_has_no_starts():
    assert starts(STUDIO, "private", date(2027, 3, 7)) == []
    assert starts(STUDIO, "salsa", date(2027, 3, 3)) == []
    assert starts(STUDIO, "salsa", date(2027, 3, 4)) == [local(STUDIO, "03-04 19:00")]


@pytest.mark.parametrize(
    ("wish", "expected"),
    [
        (PRIVATE, "laura"),
        (Wish("private", prefer="mateo"), "laura"),
        (Wish("private", prefer="mateo", moving=7), "mateo"),
    ],
)
def test_a_move_keeps_its_resource_and_is_not_in_its_own_way(wish, expected):
    own = held(STUDIO, "private", "03-04 15:00", "mateo", booking_id=7)
    assert outcome(STUDIO, wish, "03-04 15:30", own) == expected


@pytest.mark.parametrize(("seats", "table"), [(1, "window"), (3, "family"), (9, "party")])
def test_a_party_gets_the_smallest_free_table_that_fits(seats, table):
    corner = held(BISTRO, "table", "03-02 19:00", "corner", seats=4)
    assert outcome(BISTRO, Wish("table", seats), "03-02 20:00", corner) == table


def test_the_largest_party_is_a_class_a_table_or_one_person():
    assert largest_party(STUDIO, "salsa") == 12
    assert largest_party(BISTRO, "table") == 8
    assert largest_party(STUDIO, "private") == 1


@pytest.mark.parametrize(("when", "expected"), [("09:00", "helena"), ("09:30", "taken")])
def test_a_buffer_never_runs_into_the_next_booking(when, expected):
    later = held(CLINIC, "checkup", "03-03 10:15", "helena")
    assert outcome(CLINIC, Wish("cleaning"), f"03-03 {when}", later) == expected


def test_nothing_starts_in_an_earlier_bookings_buffer():
    earlier = held(CLINIC, "cleaning", "03-03 09:00", "helena")
    assert outcome(CLINIC, Wish("checkup"), "03-03 09:50", earlier, by_staff=True) == "taken"


def test_buffers_clear_a_class_on_both_sides_and_may_pass_closing():
    assert offered(GYM, "rent", "03-02")[3:] == ["08:45", "09:00", "11:00", "11:15", "11:30"]


def test_a_class_whose_teacher_is_away_frees_its_room():
    assert outcome(GYM, Wish("yoga"), "03-09 10:00") == "no_session"
    assert outcome(GYM, Wish("rent"), "03-09 10:00") == "room"


def test_a_resource_works_its_own_hours_within_the_businesss():
    assert offered(GYM, "coach", "03-02") == ["08:00", "08:15", "10:50", "11:05"]
    assert offered(GYM, "coach", "03-07") == []
    assert outcome(GYM, Wish("coach"), "03-02 09:30") == "not_working"


@pytest.mark.parametrize(
    ("wish", "expected"),
    [(BACHATA, "mateo"), (Wish("bachata", 2), "full"), (Wish("bachata", 2, moving=1), "mateo")],
)
def test_a_class_counts_seats(wish, expected):
    classmate = held(STUDIO, "bachata", "03-03 18:00", "mateo")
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
    assert outcome(GYM, Wish("yoga"), "03-02 10:00", held(GYM, *earlier)) == expected


def test_a_solo_barber_is_not_booked_twice_across_services():
    shop = business("hours: {tue: 9-17}\nservices: {cut: {minutes: 60}, shave: {minutes: 30}}")
    cut = held(shop, "cut", "03-02 10:00", outcome(shop, Wish("cut"), "03-02 10:00"))
    assert outcome(shop, Wish("shave"), "03-02 10:30", cut) == "taken"
