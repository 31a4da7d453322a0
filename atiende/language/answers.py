"""Whether a burst says yes or no. A false yes writes a booking, so doubt counts against it."""

from collections.abc import Sequence

from atiende.domain.commands import Command
from atiende.language.clauses import ANSWERS, DETAILS, Clause
from atiende.language.terms import Cue, Term

_CONSENT_TOPICS = ("proposal", "person")
_HEDGES = frozenset(
    {"no", "not", "but", "if", "maybe", "hesitate", "cannot", "absent", "unwanted", "except"}
    | {"drop", "correction", "negation", "avoided", "not_with"}
)
_RETICENT = ("drop", "no", "hesitate", "off_topic")  # each overrules those after it
_ENQUIRY = ("ask", "inquiry", "payment", "order", "know")
_LOST_INTEREST = ("uninterested", "unwanted", "elsewhere")
_JUST_BOOK = Command(intent="book")


def answer_in(clauses: Sequence[Clause], acts: Sequence[str], cue: Cue) -> str | None:
    """`yes`, `no`, `hesitate`, or `ok` for a mere acknowledgement."""
    heard = [kind for pair in zip(clauses, acts, strict=True) for kind in _answers(*pair)]
    unsure = any(clause.has("maybe") for clause in clauses)
    if "no" in heard:
        # "No, está bien" and "creo que no" leave it open; "sí... no, mejor no" does not.
        return "hesitate" if {"yes", "agree"} & {*heard[heard.index("no") :]} else "no"
    if cue.topic == "proposal" and not cue.cancelling and _just_wants_it(clauses):
        return "yes"
    if unsure and not any(clause.has(*DETAILS) for clause in clauses):
        return "hesitate" if {*acts} <= {"nothing", "unknown"} else None
    if "yes" in heard or "agree" in heard:
        return "yes"
    if cue.topic in _CONSENT_TOPICS and "confirm" in heard:
        return "yes"
    if not heard:
        return None
    # An "ok" ahead of anything else only takes the floor.
    bare = {*acts} <= {"nothing", "details", "book", "cancel"}
    if {*acts} == {"nothing"} and _takes_leave(clauses):
        return "ok"
    return "yes" if cue.topic in _CONSENT_TOPICS and bare else "ok"


def _just_wants_it(clauses: Sequence[Clause]) -> bool:
    """ "Eu quero" has no object but what was read back."""
    terms = [term for clause in clauses for term in clause.terms]
    rest = [term for term in terms if not term.has("take_it", "me", "courtesy", "thanks", "pause")]
    return not rest and any(t.has("take_it") for t in terms)


def _takes_leave(clauses: Sequence[Clause]) -> bool:
    """ "Ok, thanks" is also how people go away without deciding; "listo, gracias" is not."""
    answers = [term for clause in clauses for term in clause.terms if term.has("ok")]
    return any(c.has("thanks") for c in clauses) and all(term.has("noted") for term in answers)


def is_hedged(clauses: Sequence[Clause], acts: Sequence[str], intents: Sequence[str]) -> bool:
    """A negation, a "but", a condition or a doubt; or a yes that comes with a reservation."""
    if any(_hedges(clause, act) for clause, act in zip(clauses, acts, strict=True)):
        return True
    if intents[0] != "yes":
        return False
    terms = (term for clause in clauses for term in clause.terms)
    if len(intents) == 1 and any(t.has("another") and not t.has("filler") for t in terms):
        return True  # "me gusta el otro"
    questions = [clause for clause, act in zip(clauses, acts, strict=True) if act == "question"]
    if not questions:
        return any(clause.has_unread_detail for clause in clauses)
    # "Sí, muy caro" asks nothing, and "sí, ¿puede ser con Pedro?" asks for a change.
    asked = any(clause.asks or clause.has("know", "want") for clause in clauses)
    bargains = any(clause.has("can") and not clause.has(*_ENQUIRY) for clause in questions)
    return not asked or bargains or "unknown" in acts


def _hedges(clause: Clause, act: str) -> bool:
    """The "if" of "what do I bring if it rains?" belongs to the question, and not to the yes."""
    is_open_question = act == "question" and clause.find("what", "ask", "inquiry") < clause.find(
        "if"
    )
    return clause.has(*(_HEDGES - {"if"} if is_open_question and clause.asks else _HEDGES))


def reconcile(
    commands: list[Command], answer: str | None, said: set[str], cue: Cue
) -> list[Command]:
    """Put the answer and the requests together, leaving out what the others overrule."""
    intents = {command.intent for command in commands}
    requests = [command for command in commands if command.intent not in _RETICENT]
    if not requests and (farewell := _gives_up(intents, answer, said, cue)):
        return [farewell]
    if intents and not requests:
        return [Command(intent=next(one for one in _RETICENT if one in intents))]
    # A drop stands beside a question, but "no quiero cancelar, solo cambiarla" drops nothing.
    if "drop" in intents and all(command.intent == "question" for command in requests):
        return [Command(intent="drop"), *requests]
    if cue.cancelling and cue.topic == "proposal" and _wants_it(requests, said):
        return [Command(intent="drop")]
    if cue.topic in _CONSENT_TOPICS and answer != "no" and "another" not in said:
        requests, answer = _at_a_read_back(requests, answer, said)
    if answer in ("yes", "no", "hesitate") and not (requests and _only_leads_in(requests, cue)):
        return [Command(intent=answer), *requests]
    if requests:
        return requests
    pleasantry = _pleasantry(answer, said, cue)
    attending = pleasantry == "status" and will_attend(said, cue)
    return [Command(intent=pleasantry, attending=attending)] if pleasantry else []


def _gives_up(intents: set[str], answer: str | None, said: set[str], cue: Cue) -> Command | None:
    lost_interest = "drop" in intents and not said.isdisjoint(_LOST_INTEREST)
    if lost_interest and (cue.waiting or (cue.reminded and "elsewhere" in said)):
        return Command(intent="cancel", waitlist=cue.waiting)
    # A bare "no" may want another time, but "no, thanks" does not.
    politely = answer == "no" and not said.isdisjoint({"thanks", "courtesy"})
    offered = cue.topic in ("slot", "proposal") and "more" not in said
    return Command(intent="drop") if politely and offered else None


def will_attend(said: set[str], cue: Cue) -> bool:
    """ "Ahí estaré" and "confirmo mi cita" promise it; "¿me confirmas mi cita?" only asks."""
    doubts = _HEDGES | {"question_mark", "know", "what_time", "can"}
    promised = "attend" in said or ("confirm" in said and "want" not in said)
    return promised and said.isdisjoint(doubts) and cue.topic not in _CONSENT_TOPICS


def _wants_it(requests: list[Command], said: set[str]) -> bool:
    """ "Resérvala" and "la quiero" are a yes to a booking, and so a no to cancelling one."""
    only_that = all(command == _JUST_BOOK for command in requests)
    return only_that and not said.isdisjoint({"book", "take"}) and "another" not in said


def _pleasantry(answer: str | None, said: set[str], cue: Cue) -> str | None:
    if "confirm" in said and (answer or said.isdisjoint({"unknown", "question_mark"})):
        return "status"
    if plain := next((tag for tag in ("thanks", "greeting") if tag in said), None):
        return plain
    if answer and "unknown" not in said:  # "ok" closes the talk, or lets a list of options stand
        return "thanks" if cue.topic in (None, "menu") else "hesitate"
    return None


def _at_a_read_back(
    commands: list[Command], answer: str | None, said: set[str]
) -> tuple[list[Command], str | None]:
    """Here "resérvala" is a yes, and "sí, resérvala el viernes" a yes with a detail."""
    orders_it = "book" in said and said.isdisjoint({"unknown", "a", "maybe", "want", "what"})
    if _JUST_BOOK in commands and (answer == "yes" or orders_it):
        return [command for command in commands if command != _JUST_BOOK], "yes"
    if answer == "yes" and "cancel" not in said:
        inform = {"intent": "inform"}
        commands = [c.model_copy(update=inform) if c.intent == "book" else c for c in commands]
    return commands, answer


def _only_leads_in(commands: list[Command], cue: Cue) -> bool:
    """With nothing to agree to, the "sí" of "sí, quiero una cita" is a manner of speaking."""
    follows_an_answer = commands[0].intent in ("inform", "question", "waitlist")
    return cue.topic not in _CONSENT_TOPICS and not follows_an_answer


def _answers(clause: Clause, act: str) -> list[str]:
    if not clause.has(*ANSWERS, "confirm", "not"):
        return []
    opening = _opening(clause.terms)
    if act == "question":  # "si cancelo me cobran?"
        opening = [term for term in opening if not term.has("perhaps_if")]
    strange = clause.has("unknown", "talk", "know", "preface")
    if act in ("nothing", "details") and not strange:
        # "Pode ser sexta?" proposes, and "vale 200?" asks a price: neither agrees.
        if clause.asks and clause.has(*DETAILS, "choice", "number", "amount"):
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
