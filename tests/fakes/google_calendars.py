"""One calendar's contents, and what its owner can do to them by hand."""

from datetime import UTC, datetime, timedelta
from itertools import count
from uuid import uuid4
from zoneinfo import ZoneInfo

_versions = count(1)


class Agenda:
    """Times are ISO text on the calendar's own clock. A bare date makes an all-day event."""

    def __init__(self, zone):
        self.zone = ZoneInfo(zone)
        self.role = "writer"  # None once it is no longer shared
        self.stored = {}  # deleted events stay, and keep their ids taken

    @property
    def events(self):
        live = (event for event in list(self.stored.values()) if event["status"] != "cancelled")
        return sorted(live, key=self.span)

    @property
    def starts(self):
        return [self.local_start(event) for event in self.events]

    def local_start(self, event):
        return f"{self.span(event)[0].astimezone(self.zone):%Y-%m-%dT%H:%M}"

    def add(self, start, end, **fields):
        return self.put({"id": uuid4().hex, **self._edges(start, end), **fields})

    def drag(self, event, start, end=None):
        first, last = self.span(event)
        end = end or (datetime.fromisoformat(start) + (last - first)).isoformat()
        return self.edit(event, **self._edges(start, end))

    def edit(self, event, **fields):
        return self.put(self.stored[event["id"]] | fields)

    def delete(self, event):
        self.edit(event, status="cancelled")

    def put(self, event):
        event = {"status": "confirmed", **event, "etag": f'"{next(_versions)}"'}
        self.stored[event["id"]] = event
        return event

    def span(self, event):
        edges = (event["start"], event["end"])
        moments = (datetime.fromisoformat(edge.get("dateTime") or edge["date"]) for edge in edges)
        return tuple(m.replace(tzinfo=m.tzinfo or self.zone).astimezone(UTC) for m in moments)

    def between(self, first, last, *, expand):
        for stored in list(self.stored.values()):
            for event in self._instances(stored) if expand else [stored]:
                start, end = self.span(event)
                if event["status"] != "cancelled" and end > first and start < last:
                    yield event

    def _instances(self, series):
        """Of the recurrence rules, only FREQ=DAILY or WEEKLY with a COUNT."""
        if "recurrence" not in series:
            yield series
            return
        rule = dict(part.split("=") for part in series["recurrence"][0][6:].split(";"))
        step = timedelta(days={"DAILY": 1, "WEEKLY": 7}[rule["FREQ"]])
        single = {name: value for name, value in series.items() if name != "recurrence"}
        for number in range(int(rule["COUNT"])):
            start, end = (m.astimezone(self.zone) + number * step for m in self.span(series))
            edges = self._edges(start.isoformat(), end.isoformat())
            name = f"{series['id']}_{start.astimezone(UTC):%Y%m%dT%H%M%SZ}"
            yield single | edges | {"id": name, "recurringEventId": series["id"]}

    def _edges(self, start, end):
        def edge(text):
            if "T" not in text:
                return {"date": text}
            return {"dateTime": datetime.fromisoformat(text).replace(tzinfo=self.zone).isoformat()}

        return {"start": edge(start), "end": edge(end)}
