"""Plays one conversation test against a rehearsal desk."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from atiende.business.phones import parse_phone
from atiende.domain.errors import AtiendeError
from atiende.evaluation.cases import Case, Expectation, ExpectedBooking, Step
from atiende.graph.team import Team
from atiende.runtime.rehearsal import Line, Rehearsal, rehearse
from atiende.settings import Settings
from atiende.store.database import Database

FIRST_CUSTOMER = "+573005550101"
Json = dict[str, Any]


class Unmet(AtiendeError):
    """An expectation does not hold."""


@dataclass(slots=True)
class Run:
    case: Case
    failure: str | None = None
    transcript: list[str] = field(default_factory=list)
    turns: int = 0
    settled_locally: int = 0
    model_calls: int = 0
    replies: int = 0
    bookings: int = 0  # made by customers
    seconds: float = 0


async def play(case: Case, team: Team, settings: Settings) -> Run:
    run, started = Run(case), perf_counter()
    with _new_database() as url:
        async with rehearse(team, settings, database_url=url) as rehearsal:
            player = _Player(rehearsal, run)
            await rehearsal.step(Line(at=case.script.now))
            for number, step in enumerate(case.script.steps, 1):
                try:
                    await player.take(step)
                except AtiendeError as error:
                    run.failure = f"step {number}: {error}"
                    break
    run.seconds = perf_counter() - started
    return run


@contextmanager
def _new_database() -> Iterator[str]:
    with TemporaryDirectory(prefix="atiende-") as folder:
        Path(folder, "test.db").write_bytes(_empty_database())
        yield f"sqlite:///{folder}/test.db"


@cache
def _empty_database() -> bytes:
    """Creating the tables takes longer than most conversations."""
    with TemporaryDirectory(prefix="atiende-") as folder:
        with closing(Database(f"sqlite:///{folder}/empty.db")) as database:
            database.migrate()
        return Path(folder, "empty.db").read_bytes()


class _Player:
    def __init__(self, rehearsal: Rehearsal, run: Run) -> None:
        self.rehearsal, self.run = rehearsal, run
        self.customer = FIRST_CUSTOMER
        self.latest: list[Json] = []  # what the last action sent, to anyone
        self.options: dict[str, list[Json]] = {}  # all that each customer was shown

    async def take(self, step: Step) -> None:
        if step.sender is not None:
            self.customer = parse_phone(step.sender, self.rehearsal.business.country)
            self.run.transcript.append(f"(now {self.customer})")
        elif step.at:
            self.run.transcript.append(f"(at {step.at.isoformat()})")
            self._hear(await self.rehearsal.step(Line(at=step.at)))
        elif step.book:
            self.run.transcript.append(f"(staff book {step.book.service} at {step.book.start})")
            await self._send(book=step.book)
        elif step.expect:
            if unmet := "; ".join(self._unmet(step.expect, await self._send())):
                raise Unmet(unmet)
        elif step.tap is not None:
            option = self._option(step.tap)
            await self._act([f"[{option['title']}]"], tap=option["id"])
        elif step.say:
            await self._act(step.say, text=step.say)
        elif step.confirm and (await self._send())["awaiting"] == "confirmation":
            await self._act([step.confirm], text=step.confirm)

    async def _send(self, **line: Any) -> Json:
        return await self.rehearsal.step(Line.model_validate({"from": self.customer, **line}))

    async def _act(self, shown: list[str], **line: Any) -> None:
        run, before = self.run, await self._send()
        run.transcript += [f"> {text}" for text in shown]
        answer = await self._send(**line)
        self._hear(answer)
        run.turns += 1
        run.settled_locally += bool(answer["understood"]["sure"])
        run.model_calls += answer["model_calls"]
        run.bookings += len(answer["bookings"]) > len(before["bookings"])

    def _hear(self, answer: Json) -> None:
        self.latest = answer["replies"]
        self.run.replies += len(self.latest)
        for reply in self.latest:
            self.options[reply["to"]] = reply["options"] + self.options.get(reply["to"], [])
            to = "" if reply["to"] == self.customer else f"(to {reply['to']}) "
            buttons = " ".join(f"[{option['title']}]" for option in reply["options"])
            lines = f"{to}{reply['text']}\n{buttons}".splitlines()
            self.run.transcript += [f"    {line}" for line in lines if line]

    def _option(self, pattern: str) -> Json:
        """The newest option with such a title."""
        for option in self.options.get(self.customer, ()):
            if re.search(pattern, option["title"], re.IGNORECASE):
                return option
        raise Unmet(f"no option matches {pattern!r}")

    def _unmet(self, expected: Expectation, state: Json) -> Iterator[str]:
        replies = [reply for reply in self.latest if reply["to"] == self.customer]
        found = {**state, "replies": len(replies)}
        given = expected.model_fields_set
        for key in sorted(given & {"handoff", "opted_out", "awaiting", "replies"}):
            if found[key] != getattr(expected, key):
                yield f"{key} is {found[key]}, not {getattr(expected, key)}"
        wanted = [self._local(booking) for booking in expected.bookings]
        if "bookings" in given and not _pair_up(wanted, state["bookings"]):
            yield f"bookings are {state['bookings']}, not {wanted}"
        said = "\n".join(
            text for r in replies for text in (r["text"], *(o["title"] for o in r["options"]))
        )
        for pattern in expected.reply_has:
            if not re.search(pattern, said, re.IGNORECASE):
                yield f"the reply lacks {pattern!r}"
        for pattern in expected.reply_lacks:
            if match := re.search(pattern, said, re.IGNORECASE):
                yield f"the reply has {match[0]!r}"

    def _local(self, booking: ExpectedBooking) -> Json:
        given = booking.model_dump(exclude_none=True)
        if start := booking.start:
            local = start.astimezone(self.rehearsal.business.zone) if start.tzinfo else start
            given["start"] = f"{local:%Y-%m-%dT%H:%M}"
        return given


def _pair_up(wanted: list[Json], found: list[Json]) -> bool:
    """Whether each expected booking can have a real one of its own, with none left over."""
    if len(wanted) != len(found):
        return False
    return not wanted or any(
        wanted[0].items() <= booking.items() and _pair_up(wanted[1:], found[:n] + found[n + 1 :])
        for n, booking in enumerate(found)
    )
