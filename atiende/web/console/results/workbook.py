"""A month as a workbook: its figures, its days, its hand-offs and its bookings."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from atiende.business.tables.writer import write_workbook
from atiende.store.database import Record
from atiende.store.results import COUNTERS
from atiende.web.console.pages import say
from atiende.web.console.results.figures import Wording

Rows = Iterator[Sequence[object]]
_UNITS = {"conversion": "%", "share": "%", "seconds": "s"}  # by a figure's last word


def workbook(wording: Wording, bookings: Sequence[Record]) -> bytes:
    sheets = {
        "summary": _summary(wording),
        "by_day": _days(wording),
        "handoffs_sheet": _handoffs(wording),
        "bookings_sheet": _bookings(wording, bookings),
    }
    with TemporaryDirectory() as folder:
        path = Path(folder) / "results.xlsx"
        write_workbook(path, {wording.say(key): rows for key, rows in sheets.items()})
        return path.read_bytes()


def _summary(wording: Wording) -> Rows:
    yield [wording.say(key) for key in ("figure", "value", "meaning")]
    for key, value in wording.month.figures.items():
        unit = _UNITS.get(key.rpartition("_")[2], "US$" if key.startswith("usd") else None)
        shown = value and (round(value * 100, 1) if unit == "%" else round(value, 4))
        yield [wording.say(key) + (f" ({unit})" if unit else ""), shown, wording.say(f"{key}_is")]


def _days(wording: Wording) -> Rows:
    yield [wording.say(key) for key in ("day", *COUNTERS, "usd")]
    for day, counts in wording.month.days.items():
        yield [day, *(counts[name] for name in COUNTERS), round(wording.month.usd[day], 6)]


def _handoffs(wording: Wording) -> Rows:
    yield [wording.say("reason"), wording.say("times")]
    yield from wording.reasons().items()


def _bookings(wording: Wording, bookings: Sequence[Record]) -> Rows:
    speaker = wording.speaker
    yield wording.say("booking_columns").split(", ")
    for row in bookings:
        resource = speaker.business.resources.get(row.resource)
        state = "cancelled" if row.status == "cancelled" else row.attendance
        state = state or (row.confirmed_at and "confirmed")
        yield [
            row.starts_at.astimezone(speaker.zone).replace(tzinfo=None),
            speaker.service(row.service),
            resource.name if resource else row.resource,
            row.name,
            row.phone,
            row.guest,
            row.seats,
            state and say(speaker.language, f"agenda.{state}"),
            say(speaker.language, f"agenda.by_{row.source}"),
        ]
