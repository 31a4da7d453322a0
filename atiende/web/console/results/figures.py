"""A month's figures in the owner's words, each with what its chart draws."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise

from babel.numbers import format_decimal, format_percent

from atiende.language.speaker import Speaker
from atiende.store.results import Month
from atiende.store.tallies import BANDS
from atiende.web.console.pages import say, words

_SHARES = {  # the counter that is a part, and the one that is its whole
    "conversion": ("converted", "inquiries"),
    "unaided_share": ("unaided", "conversations"),
    "no_show_share": ("no_shows", "begun"),
}


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    values: dict[date, float]


@dataclass(frozen=True, slots=True)
class Figure:
    key: str
    value: str | None  # None when there is nothing to tell it from
    detail: str = ""
    series: list[Series] = field(default_factory=list)  # by day: a whole, then any part of it
    bars: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Wording:
    speaker: Speaker
    month: Month

    def say(self, key: str, /, **values: object) -> str:
        return say(self.speaker.language, f"results.{key}", **values)

    def figures(self) -> list[Figure]:
        return [
            *map(self._share, _SHARES),
            self._refilled(),
            self._wait("bot"),
            self._wait("staff"),
            self._billed(),
            self._cost(),
            self._handoffs(),
        ]

    def reasons(self) -> dict[str, int]:
        known, named = words(self.speaker.language), Counter[str]()
        for reason, count in self.month.handoffs.items():
            named[known.get(f"results.reason_{reason}") or self.say("reason_other")] += count
        return dict(named.most_common())

    def _share(self, key: str) -> Figure:
        share, (part, whole) = self.month.figures[key], _SHARES[key]
        if share is None:
            return Figure(key, None)
        detail = self.say("of", part=self._total(part), whole=self._total(whole))
        value = format_percent(share, locale=self.speaker.locale)
        return Figure(key, value, detail, [self._daily(whole), self._daily(part)])

    def _refilled(self) -> Figure:
        value = self._total("refilled") if self.month.total["refilled"] else None
        return Figure("seats_refilled", value, series=[self._daily("refilled")])

    def _wait(self, who: str) -> Figure:
        key = f"{who}_reply_seconds"
        seconds, ends = self.month.figures[key], [self._duration(end) for end in BANDS[who]]
        if seconds is None:
            return Figure(key, None)
        bands = [
            self.say("under", time=ends[0]),
            *(f"{low} – {high}" for low, high in pairwise(ends)),
            self.say("over", time=ends[-1]),
        ]
        value = self._duration(seconds) if seconds >= 1 else f"< {self._duration(1)}"
        bars = dict(zip(bands, self.month.waits(who), strict=True))
        return Figure(key, value, self.say("on_average"), bars=bars)

    def _billed(self) -> Figure:
        key, total = "billed_per_booking", self._total("billed")
        if not self.month.total["billed"]:
            return Figure(key, None)
        each = self.month.figures[key]
        value = "–" if each is None else self._number(each, "#,##0.#")
        return Figure(key, value, self._per_booking(total), [self._daily("billed")])

    def _cost(self) -> Figure:
        key, total = "usd_per_booking", sum(self.month.usd.values())
        if not total:
            return Figure(key, None)
        each, series = self.month.figures[key], Series(self.say("usd"), self.month.usd)
        value = "–" if each is None else self._dollars(each)
        return Figure(key, value, self._per_booking(self._dollars(total)), [series])

    def _handoffs(self) -> Figure:
        reasons = self.reasons()
        value = self._number(sum(reasons.values())) if reasons else None
        return Figure("handoffs", value, self.say("in_all"), bars=reasons)

    def _per_booking(self, total: str) -> str:
        return self.say("for_bookings", total=total, count=self.month.total["bookings"])

    def _daily(self, name: str) -> Series:
        return Series(self.say(name), {day: of[name] for day, of in self.month.days.items()})

    def _total(self, name: str) -> str:
        return self._number(self.month.total[name])

    def _number(self, number: float, pattern: str = "#,##0") -> str:
        return format_decimal(number, pattern, self.speaker.locale)

    def _dollars(self, usd: float) -> str:
        return f"US$ {self._number(usd, '#,##0.00' if usd >= 0.1 else '0.00##')}"

    def _duration(self, seconds: float) -> str:
        size, unit = (3600, "h") if seconds >= 3600 else (60, "min") if seconds >= 60 else (1, "s")
        return f"{self._number(seconds / size, '#,##0.#')} {unit}"
