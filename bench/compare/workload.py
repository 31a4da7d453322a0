"""The conversation tests, rehearsed once so that every system can be sent the same messages."""

from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache

from atiende.domain.errors import AtiendeError
from atiende.evaluation.runner import Run, _Player
from atiende.graph.team import Team
from atiende.runtime.rehearsal import Line, Rehearsal
from atiende.runtime.staff import Entry
from atiende.store.database import Database
from atiende.tools.models import connect_models
from bench.compare.launcher import delete_customers
from bench.compare.tool_rule import tool_call
from tests.fakes import ToolCall
from tests.support import replay
from tests.support.talk import settings_from

BUSINESSES = ("studio", "clinic", "bistro", "shop")
CASES = [case for case in replay.CASES if case.file.stem in BUSINESSES]


class Failed(Exception):
    """A system did not do the work, so its figures would mean nothing."""


@dataclass(frozen=True)
class Turn:
    sender: str
    texts: list[str]
    reply: str = ""
    needs_model: bool = False  # Atiende's
    is_open_question: bool = False
    tool: ToolCall | None = None  # a baseline's


@dataclass(frozen=True)
class StaffBooking:
    phone: str
    entry: Entry


@dataclass(frozen=True)
class Wait:
    """Until what is due has been sent, such as a reminder, after moving the clock to `at`."""

    at: datetime | None


@dataclass
class Conversation:
    name: str
    business: str
    now: datetime
    set_up: list[StaffBooking] = field(default_factory=list)
    steps: list[Turn | StaffBooking | Wait] = field(default_factory=list)
    bookings: dict[str, list[dict]] = field(default_factory=dict)  # at the end, by phone

    @property
    def turns(self):
        return [step for step in self.steps if isinstance(step, Turn)]


async def record(cases, model, folder):
    """Raises if any expectation of any case is unmet."""
    settings = settings_from(model.env | {"BURST_SECONDS": "0", "SEND_PER_SECOND": "1000000"})
    team_in, conversations = cache(Team), []
    # One database and one client for all, since making them takes longer than a case does.
    with closing(Database(f"sqlite:///{folder}/rehearsal.db")) as database:
        database.migrate()
        async with connect_models(settings) as models:
            for case in cases:
                rehearsal = Rehearsal(team_in(case.folder), database, settings, models, False)
                async with rehearsal.desk.open(live=False):
                    conversations.append(await _rehearse(case, rehearsal))
                await rehearsal.desk.store.write(delete_customers)
    return conversations


async def _rehearse(case, rehearsal):
    await rehearsal.step(Line(at=case.script.now))
    recorder = _Recorder(rehearsal, case)
    player = _Player(recorder, Run(case))
    try:
        for step in case.script.steps:
            await player.take(step)
    except AtiendeError as error:
        raise Failed(f'"{case.script.name}": {error}') from error
    return recorder.conversation


class _Recorder:
    """Stands between a test and its rehearsal, and notes what passes."""

    def __init__(self, rehearsal, case):
        self._rehearsal, self._script, self.business = rehearsal, case.script, rehearsal.business
        self.conversation = Conversation(case.script.name, case.file.stem, case.script.now)

    async def step(self, line):
        answer, conversation = await self._rehearsal.step(line), self.conversation
        if line.at:
            conversation.steps.append(Wait(line.at))
            return answer
        if line.book:
            steps = conversation.steps or conversation.set_up
            steps.append(StaffBooking(line.sender, line.book))
        elif line.tap:
            raise Failed("A baseline shows no buttons to tap.")
        elif line.text:
            conversation.steps += self._steps(line, answer)
        conversation.bookings[line.sender] = answer["bookings"]
        return answer

    def _steps(self, line, answer):
        replies = [reply["text"] for reply in answer["replies"] if reply["to"] == line.sender]
        if not replies:  # it waits for a person, so there is no reply to time
            return
        outcomes = self._rehearsal.outcomes
        intents = {command.intent for one in outcomes for command in one.reading.commands}
        before = self.conversation.bookings[line.sender]
        yield Turn(
            line.sender,
            [line.text] if isinstance(line.text, str) else line.text,
            replies[0],
            needs_model=answer["model_calls"] > 0,
            is_open_question=answer["model_calls"] > 0 and intents == {"question"},
            tool=tool_call(self._script, self.business, intents, before, answer),
        )
        if len(answer["replies"]) > 1:
            yield Wait(None)
