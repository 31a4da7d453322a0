"""Why a booking entered by staff cannot be had, in words for them."""

REFUSALS = {
    "gone": "it is cancelled or over",
    "not_yet": "it has not begun yet",
    "unreadable": "its calendar cannot be read",
    "closed": "the business is closed that day",
    "hours": "it does not fit within the opening hours",
    "no_session": "the class does not run at that time",
    "not_offered": "that resource does not give that service",
    "not_working": "that resource does not work at that time",
    "taken": "that time is taken",
    "full": "the class has too few seats left",
    "party": "nothing seats that many people",
}
