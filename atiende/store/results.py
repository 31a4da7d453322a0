"""A month's figures, from the tallies, the bookings' index and the model's daily cost."""

from calendar import monthrange
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from sqlalchemy import bindparam, func, select

from atiende.booking.clock import span
from atiende.business.model import DAY, Business, Period
from atiende.store.database import BUSINESS, Tx
from atiende.store.tables import bookings, tallies, usage
from atiende.store.tallies import BANDS
from atiende.store.usage import WHOLE_BUSINESS

COUNTERS = (
    *("conversations", "unaided", "inquiries", "converted", "bookings"),
    *("begun", "marked", "no_shows", "refilled", "billed"),
)

_TALLIES = (
    select(tallies.c.name, func.sum(tallies.c.total))
    .where(
        tallies.c.business_id == BUSINESS,
        tallies.c.hour >= bindparam("start"),
        tallies.c.hour < bindparam("end"),
    )
    .group_by(tallies.c.name)
)
_BOOKINGS = select(
    func.count().filter(bookings.c.starts_at <= bindparam("now")).label("begun"),
    func.count(bookings.c.attendance).label("marked"),
    func.count().filter(bookings.c.attendance == "no_show").label("no_shows"),
    func.sum(bookings.c.seats).filter(bookings.c.source == "waitlist").label("refilled"),
).where(
    bookings.c.business_id == BUSINESS,
    bookings.c.starts_at >= bindparam("start"),
    bookings.c.starts_at < bindparam("end"),
    bookings.c.status != "cancelled",
)
_COST = select(usage.c.day, usage.c.usd).where(
    usage.c.business_id == BUSINESS,
    usage.c.day.in_(bindparam("days")),
    usage.c.contact_id == WHOLE_BUSINESS,
)


@dataclass(frozen=True)
class Month:
    days: dict[date, Counter[str]]
    usd: dict[date, float]

    @cached_property
    def total(self) -> Counter[str]:
        return sum(self.days.values(), Counter())

    @property
    def is_empty(self) -> bool:
        return not self.total and not any(self.usd.values())

    @property
    def handoffs(self) -> dict[str, int]:
        """By reason, the commonest first."""
        named = ((name.partition(":"), count) for name, count in self.total.most_common())
        return {reason: count for (kind, _, reason), count in named if kind == "handoff"}

    def waits(self, who: str) -> list[int]:
        return [self.total[f"{who}_wait:{band}"] for band in range(len(BANDS[who]) + 1)]

    @property
    def figures(self) -> dict[str, float | None]:
        """None where there is nothing to divide by."""
        total = self.total
        return {
            "conversion": _ratio(total["converted"], total["inquiries"]),
            "unaided_share": _ratio(total["unaided"], total["conversations"]),
            # Many mark only those who miss, so an unmarked booking counts as attended.
            "no_show_share": _ratio(total["no_shows"], total["marked"] and total["begun"]),
            "seats_refilled": total["refilled"],
            "bot_reply_seconds": _ratio(total["bot_ms"] / 1000, sum(self.waits("bot"))),
            "staff_reply_seconds": _ratio(total["staff_ms"] / 1000, sum(self.waits("staff"))),
            "billed_per_booking": _ratio(total["billed"], total["bookings"]),
            "usd_per_booking": _ratio(sum(self.usd.values()), total["bookings"]),
        }


def month(tx: Tx, business: Business, first: date) -> Month:
    days = {}
    for number in range(1, monthrange(first.year, first.month)[1] + 1):
        day = first.replace(day=number)
        bounds = span(business.zone, day, Period(0, DAY))._asdict()
        found = [
            *tx.query(_TALLIES, **bounds),
            *tx.query(_BOOKINGS, now=tx.now, **bounds).one()._asdict().items(),
        ]
        counts = days[day] = Counter({name: int(total) for name, total in found if total})
        counts["unaided"] = counts["conversations"] - counts["needed_staff"]
    spent = {row.day: row.usd for row in tx.query(_COST, days=list(days))}
    return Month(days, {day: spent.get(day, 0) for day in days})


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None
