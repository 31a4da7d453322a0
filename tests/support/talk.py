"""A customer in conversation with a rehearsal desk."""

from contextlib import asynccontextmanager
from pathlib import Path

from atiende.business.folder import find_business, load_business
from atiende.graph.team import Team
from atiende.runtime.rehearsal import Line, rehearse
from atiende.settings import Settings
from atiende.store import tables

MONDAY = "2027-03-01T10:00"  # in the business's zone
LUCIA, BRUNO = "+573005550101", "+573005550102"


def settings_from(env):
    return Settings.model_validate({name.lower(): value for name, value in env.items()})


def business_named(name):
    return load_business(name if isinstance(name, Path) else find_business(name))


def team_named(name):
    return Team(name if isinstance(name, Path) else find_business(name))


class Talk:
    def __init__(self, rehearsal):
        self.rehearsal = rehearsal
        self.last = {}
        self.text = ""
        self.options = {}

    async def send(self, who=LUCIA, **line):
        self.last = await self.rehearsal.step(Line.model_validate({"from": who, **line}))
        replies = self.last["replies"]
        self.text = "\n".join(reply["text"] for reply in replies)
        self.options = {o["title"]: o["id"] for reply in replies for o in reply["options"]}
        return self.last

    async def say(self, *texts, who=LUCIA, **more):
        """Each text is a turn, and a list is a burst."""
        for text in texts:
            await self.send(who, text=text, **more)
        return self.last

    async def tap(self, title):
        return await self.send(tap=self.options[title])

    async def book(self, service, start, who=LUCIA, **more):
        return await self.send(who, book={"service": service, "start": start, **more})

    async def at(self, moment):
        return await self.rehearsal.step(Line(at=moment))

    async def staff_view(self):
        return await self.rehearsal.desk.store.read(lambda tx: tx.get(tables.conversations, 1))

    @property
    def awaiting(self):
        return self.last["awaiting"]

    @property
    def bookings(self):
        return [(booking["service"], booking["start"]) for booking in self.last["bookings"]]


@asynccontextmanager
async def open_talk(business="studio", now=MONDAY, **env):
    async with rehearse(team_named(business), settings_from(env)) as rehearsal:
        talk = Talk(rehearsal)
        await talk.at(now)
        yield talk


def reading(*requests, language=None):
    """A model's answer. Each request is an intent, or a dict of the fields that are not empty."""
    listed = [{"intent": request} if isinstance(request, str) else request for request in requests]
    return {"language": language, "requests": listed}
