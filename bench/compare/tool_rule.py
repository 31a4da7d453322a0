"""Which tool, if any, a baseline calls in a turn. It follows from what Atiende did in rehearsal."""

from tests.fakes import ToolCall

_ABOUT_TIMES = {"book", "availability", "inform", "more", "reschedule"}


def tool_call(script, business, intents, before, answer):
    if write := _write(before, answer["bookings"]):
        return write
    if "order" in script.tags:
        return ToolCall("my_orders", {})
    if intents & {"status", "cancel"}:
        return ToolCall("my_bookings", {})
    if intents & _ABOUT_TIMES and answer["awaiting"] != "detail":
        day = answer["understood"]["date"] or script.now.date().isoformat()
        return ToolCall("free_slots", {"service": next(iter(business.services)), "day": day})
    return None


def _write(before, after):
    old = next((booking for booking in before if booking not in after), None)
    new = next((booking for booking in after if booking not in before), None)
    if old and new:
        return ToolCall("move_booking", {"start": old["start"], "new_start": new["start"]})
    if new:
        return ToolCall("book", {"service": new["service"], "start": new["start"]})
    return old and ToolCall("cancel_booking", {"start": old["start"]})
