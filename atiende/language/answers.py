"""Whether a burst says yes or no. A false yes writes a booking, so doubt counts against it."""

from collections.abc import Sequence

from atiende.domain.commands import Command
from atiende.language.clauses import ANSWERS, DETAILS, Clause
from atiende.language.terms import Cue, Term

CONSENT_TOPICS = ("proposal", "person")
HEDGES = frozenset(
    {"no", "not", "but", "if", "maybe", "hesitate", "cannot", "absent", "unwanted", "except"}
    | {"drop", "correction"}
)
_RETICENT_FIRST = ("drop", "no", "hesitate", "off_topic")
_RETICENT = frozenset(_RETICENT_FIRST)
_JUST_BOOK = Command(intent="book")


def answer_in(clauses: Sequence[Clause], acts: Sequence[str], cue: Cue) -> str | None:
    """`yes`, `no`, `hesitate`, or `ok` for a mere acknowledgement."""
    heard = [kind for pair in zip(clauses, acts, strict=True) for kind in _answers(*pair)]
    unsure = any(clause.has("maybe") for clause in clauses)
    if "no" in heard:
        # "No, está bien" and "creo que no" leave it open; "sí... no, mejor no" does not.
        return "hesitate" if {"yes", "agree"} & {*heard[heard.index("no") :]} else "no"
    if unsure and not any(clause.has(*DETAILS) for clause in clauses):
        return "hesitate" if {*acts} <= {"nothing", "unknown"} else None
    if "yes" in heard or "agree" in heard:
        return "yes"
    if cue.topic in CONSENT_TOPICS and "confirm" in heard:
        return "yes"
    if not heard:
        return None
    # An "ok" ahead of a question or of words unknown only takes the floor.
    bare = {"question", "unknown", "off_topic", "status"}.isdisjoint(acts)
    return "yes" if cue.topic in CONSENT_TOPICS and bare else "ok"


def reconcile(
    commands: list[Command], answer: str | None, said: set[str], cue: Cue
) -> list[Command]:
    """Put the answer and the requests together, leaving out what the others overrule."""
    intents = {command.intent for command in commands}
    if intents - _RETICENT:  # "no quiero cancelar, solo cambiarla"
        overruled = _RETICENT - ({"drop"} if intents - _RETICENT == {"question"} else set())
        commands = [command for command in commands if command.intent not in overruled]
    elif intents:
        return [Command(intent=next(one for one in _RETICENT_FIRST if one in intents))]
    if cue.topic in CONSENT_TOPICS and answer != "no" and "another" not in said:
        commands, answer = _at_a_read_back(commands, answer, said)
    if answer == "ok" and not commands:
        # It lets a list of options stand, and otherwise closes the talk.
        answer = "thanks" if cue.topic in (None, "menu") or "thanks" in said else "hesitate"
        answer = "greeting" if "greeting" in said else answer
        answer = "status" if "confirm" in said else answer
        return [] if "unknown" in said else [Command(intent=answer)]
    if answer in ("yes", "no", "hesitate") and not (commands and _only_leads_in(commands, cue)):
        return [Command(intent=answer), *commands]
    if commands or ("unknown" in said and said.isdisjoint({"thanks", "greeting"})):
        return commands
    return [Command(intent=one) for one in ("thanks", "greeting") if one in said][:1]


def _at_a_read_back(
    commands: list[Command], answer: str | None, said: set[str]
) -> tuple[list[Command], str | None]:
    """Here "resérvala" is a yes, and "sí, resérvala el viernes" a yes with a detail."""
    if _JUST_BOOK in commands and (answer == "yes" or said.isdisjoint({"unknown", "a", "maybe"})):
        return [command for command in commands if command != _JUST_BOOK], "yes"
    if answer == "yes" and "cancel" not in said:
        inform = {"intent": "inform"}
        commands = [c.model_copy(update=inform) if c.intent == "book" else c for c in commands]
    return commands, answer


def _only_leads_in(commands: list[Command], cue: Cue) -> bool:
    """With nothing to agree to, the "sí" of "sí, quiero una cita" is a manner of speaking."""
    return cue.topic not in CONSENT_TOPICS and commands[0].intent not in ("inform", "question")


def _answers(clause: Clause, act: str) -> list[str]:
    if not clause.has(*ANSWERS, "confirm", "not"):
        return []
    opening = _opening(clause.terms)
    if act == "question":  # "si cancelo me cobran?"
        opening = [term for term in opening if not term.has("perhaps_if")]
    strange = clause.has("unknown", "talk", "know")
    if act in ("nothing", "details") and not strange:
        if clause.asks and (
            act == "details" or clause.has("number", "amount")
        ):  # "pode ser sexta?" proposes, and agrees to nothing
            return [kind for kind in map(_kind, opening) if kind in ("yes", "no")]
        if clause.has("not") and not clause.has("no"):  # "that is not right"
            return ["no"]
        kinds = [kind for kind in map(_kind, clause.terms) if kind]
        # "No está bien" negates the word that follows it.
        return ["no"] if clause.has("not") and "no" in kinds else kinds
    kinds = [kind for kind in map(_kind, opening) if kind]
    if act == "off_topic" or (strange and not (act == "question" and clause.has("and"))):
        # "Claro" or "right" begins many a sentence; "yes" and "no" seldom do by chance.
        negates = act != "details" and opening and opening[-1].has("not")
        return [] if negates else [kind for kind in kinds if kind in ("yes", "no")]
    if clause.has("confirm") and not clause.asks and not clause.has("not"):
        kinds.append("confirm")
    return kinds


def _opening(terms: Sequence[Term]) -> list[Term]:
    """The answer words that a clause starts with."""
    opening = []
    for term in terms:
        if term.has(*ANSWERS):
            opening.append(term)
        elif not term.has("filler", "greeting", "thanks", "and", "but", "correction"):
            break
    return opening


def _kind(term: Term) -> str | None:
    return next((tag for tag in ("no", "yes", "agree", "confirm", "ok") if tag in term.tags), None)
