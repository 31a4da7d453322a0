"""Saying that they will come to a booking, which asks for no new one."""

from collections.abc import Sequence

from atiende.domain.commands import Command
from atiende.language.clauses import Clause
from atiende.language.terms import Cue

_DOUBTS = ("but", "if", "maybe", "hesitate", "cannot", "absent", "correction", "another", "late")
_AGAINST = ("no", "not", "negation", "avoided", "question_mark", "can", "want", "know", "book")
_SAYS_NO_MORE = {"yes", "no", "drop", "thanks", "greeting", "status", "inform", "hesitate"}


def read_promise(commands: list[Command], clauses: Sequence[Clause], cue: Cue) -> list[Command]:
    """In "sí, nos vemos mañana", the day only says which booking."""
    questions = [command for command in commands if command.intent == "question"]
    rest = [command for command in commands if command.intent != "question"]
    intents = {command.intent for command in rest}
    if not cue.booked or not intents <= _SAYS_NO_MORE or not _promises(clauses, cue):
        return commands
    if cue.cancelling:  # "no, sí voy" keeps the booking
        return [Command(intent="drop"), *questions]
    detail = next((c for c in rest if c.intent in ("inform", "status")), Command(intent="status"))
    if cue.topic not in (None, "menu") or detail.shift or detail.seats or detail.waitlist:
        return commands
    every = any(clause.has("both") for clause in clauses)
    which = None if every else detail.which or next(iter(detail.when), None)
    promise = Command(
        intent="status", attending=True, service=detail.service, which=which, every=every
    )
    return [promise, *questions]


def _promises(clauses: Sequence[Clause], cue: Cue) -> bool:
    if any(clause.has(*_DOUBTS) for clause in clauses):
        return False
    plain = [clause for clause in clauses if not clause.has(*_AGAINST)]
    said = {tag for clause in plain for tag in clause.tags}
    # Only the plain words outweigh a "no" beside them, as in "no la canceles, sí voy".
    if "attend" in said or (
        "going" in said and (cue.cancelling or (cue.reminded and "yes" in said))
    ):
        return True
    if cue.cancelling or len(plain) < len(clauses):
        return False
    agrees = not said.isdisjoint({"yes", "agree", "see_you", "going"}) or {"ok", "moment"} <= said
    return "unknown" not in said and ("confirm" in said or (cue.reminded and agrees))
