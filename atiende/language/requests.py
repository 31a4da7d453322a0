"""Gather the clauses of a burst into requests."""

from collections.abc import Sequence

from atiende.language.clauses import Clause
from atiende.language.terms import Cue, Term, tags_of

SEEKING = {"book", "availability"}
EXISTING = {"cancel", "reschedule", "status"}
SUPPORTING = {"details", "mine", "cannot", "unknown", "nothing"}
_MOST_REQUESTS = 8


class Request:
    """Clauses that ask for one thing."""

    def __init__(self, act: str, terms: list[Term]) -> None:
        self.act, self.terms, self.tags = act, terms, tags_of(terms)
        self.doubtful = False

    def extend(self, act: str, terms: list[Term]) -> None:
        self.act = act
        self.terms += terms
        self.tags |= tags_of(terms)

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


def gather(clauses: Sequence[Clause], acts: Sequence[str], cue: Cue) -> list[Request]:
    """Each clause starts a request, or joins the one beside it."""
    requests: list[Request] = []
    timed = (act for clause, act in zip(clauses, acts, strict=True) if clause.has("moment"))
    moves = "reschedule" in timed
    for clause, act in zip(clauses, acts, strict=True):
        terms = _marked(clause, act, moves)
        if requests and _is_second_booking(requests[-1], act, clause):
            requests[-1].act = "book"
            requests.append(Request("book", terms))
            del requests[:-_MOST_REQUESTS]
            continue
        if act == "drop":  # it takes back what came before
            requests = [request for request in requests if request.act == "question"]
        # A question in the middle does not keep a request from its details.
        for request in requests[:-3:-1]:
            if joint := _joint_act(request, act, clause, cue):
                request.extend(joint, terms)
                break
            if request.act != "question":
                requests.append(Request(act, terms))
                break
        else:
            requests.append(Request(act, terms))
        del requests[:-_MOST_REQUESTS]
    return requests


def _marked(clause: Clause, act: str, moves: bool) -> list[Term]:
    if act == "mine":
        return [term.meaning(term.tags | {"present": True}) for term in clause.terms]
    # Beside a move that has its own time, the times in a story are the reason for it.
    story = moves and sum(term.has("unknown") for term in clause.terms) > 1
    story = story and not clause.has("service", "resource")
    if (story or clause.terms[0].has("because")) and act in ("details", "unknown"):
        return [term.meaning({"unknown": True}) for term in clause.terms]
    return list(clause.terms)


def _joint_act(request: Request, act: str, clause: Clause, cue: Cue) -> str | None:
    """The act of the request and the clause together, or None if they are two things."""
    earlier, pair = request.act, {request.act, act}
    if act == "nothing" or earlier == "nothing":
        return earlier if act == "nothing" else act
    if "question" in pair:
        return "question" if _is_one_question(request, act, clause, cue) else None
    if pair <= SUPPORTING:
        return next(one for one in ("cannot", "mine", "details", "unknown") if one in pair)
    if act == earlier:
        return None if act in EXISTING | {"book"} and _is_another(request, clause) else act
    if earlier == "waitlist" and act in SEEKING and not clause.has("moment"):
        return earlier
    if pair == SEEKING:
        return "book"
    if "reschedule" in pair and pair & {"availability", "more", "status"}:
        return "reschedule"
    if pair.isdisjoint(SUPPORTING):
        return None
    main, support = (act, earlier) if earlier in SUPPORTING else (earlier, act)
    return _supported(main, support, request, clause, cue)


def _supported(main: str, support: str, request: Request, clause: Clause, cue: Cue) -> str | None:
    if main in SEEKING and support == "cannot":
        absent = request.has("absent") or clause.has("absent")
        return "reschedule" if absent and cue.topic is None and request.act == support else main
    if main in SEEKING and support == "mine":
        return None
    if main in ("drop", "hesitate", "more", "off_topic") and support in ("details", "cannot"):
        return None
    return main


def _is_one_question(request: Request, act: str, clause: Clause, cue: Cue) -> bool:
    if request.act == act:
        apart = request.terms[-1].has("question_mark") or clause.terms[0].has("and", "aside")
        return not (apart and clause.has("ask", "inquiry") and request.has("ask", "inquiry"))
    other, tags = (act, clause.tags) if request.act == "question" else (request.act, request.tags)
    if other != "details":
        return other == "unknown"
    # "La privada, ¿cuánto vale?" is one question; "a las 5, ¿y cuánto vale?" is not.
    return cue.topic in (None, "menu") and tags.isdisjoint({"seats", "choice", "timed"})


def _is_second_booking(request: Request, act: str, clause: Clause) -> bool:
    """Each has its own service and time, and a word says that one adds to the other."""
    whole = {"service", "moment"} <= request.tags & clause.tags
    adds = clause.opens_with("and", "another", "aside") or request.terms[-1].has("and")
    takes_back = clause.has("correction", "no", "or", "if", "in_its_place")
    return whole and adds and not takes_back and {request.act, act} <= {"book", "details"}


def _is_another(request: Request, clause: Clause) -> bool:
    """ "Y agéndame otra el viernes" is a second booking; "me apuntas?" repeats the first."""
    adds = clause.terms[0].has("and", "aside") and clause.has("moment")
    return adds and not clause.has("correction") and request.has("moment")
