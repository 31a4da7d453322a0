"""Gather clauses into requests, and fill in each request's command."""

from collections.abc import Sequence
from dataclasses import dataclass

from atiende.domain.commands import Command, When
from atiende.language.acts import OURS
from atiende.language.clauses import Clause
from atiende.language.existing import existing, split_move
from atiende.language.names import Names
from atiende.language.terms import Cue, Scene, Term
from atiende.language.timing import alternatives

_SEEKING = {"book", "availability"}
_EXISTING = {"cancel", "reschedule", "status"}
_SUPPORTING = {"details", "mine", "cannot", "unknown", "nothing"}
_NO_DETAILS = Command(intent="inform")
_MAKES_AN_OFFER = ("slot", "proposal", "when", "day")


@dataclass(slots=True)
class Request:
    act: str
    terms: list[Term]
    doubtful: bool = False

    def has(self, *tags: str) -> bool:
        return any(term.has(*tags) for term in self.terms)


def gather(clauses: Sequence[Clause], acts: Sequence[str], cue: Cue) -> list[Request]:
    """Each clause starts a request, or joins the one beside it."""
    requests: list[Request] = []
    for clause, act in zip(clauses, acts, strict=True):
        terms = _marked(clause, act)
        if act == "drop":  # it takes back what came before
            requests = [request for request in requests if request.act == "question"]
        # A question in the middle does not keep a request from its details.
        for request in requests[:-3:-1]:
            if joint := _joint_act(request, act, clause, cue):
                request.act = joint
                request.terms += terms
                break
            if request.act != "question":
                requests.append(Request(act, terms))
                break
        else:
            requests.append(Request(act, terms))
    return requests


def _marked(clause: Clause, act: str) -> list[Term]:
    if act == "mine":
        return [term.meaning(term.tags | {"present": True}) for term in clause.terms]
    if clause.terms[0].has("because") and act in ("details", "unknown"):
        return [term.meaning({"unknown": True}) for term in clause.terms]
    return list(clause.terms)


def _joint_act(request: Request, act: str, clause: Clause, cue: Cue) -> str | None:
    """The act of the request and the clause together, or None if they are two things."""
    earlier, pair = request.act, {request.act, act}
    if act == "nothing" or earlier == "nothing":
        return earlier if act == "nothing" else act
    if "question" in pair:
        return "question" if _is_one_question(request, act, clause, cue) else None
    if pair <= _SUPPORTING:
        return next(one for one in ("cannot", "mine", "details", "unknown") if one in pair)
    if act == earlier:
        return None if act in _EXISTING | {"book"} and _is_another(request, clause) else act
    if pair == _SEEKING:
        return "book"
    if "reschedule" in pair and pair & {"availability", "more", "status"}:
        return "reschedule"
    if pair.isdisjoint(_SUPPORTING):
        return None
    main, support = (act, earlier) if earlier in _SUPPORTING else (earlier, act)
    return _supported(main, support, request, clause, cue)


def _supported(main: str, support: str, request: Request, clause: Clause, cue: Cue) -> str | None:
    if main in _SEEKING and support == "cannot":
        absent = request.has("absent") or clause.has("absent")
        return "reschedule" if absent and cue.topic is None and request.act == support else main
    if main in _SEEKING and support == "mine":
        return None
    if main in ("drop", "hesitate", "more", "off_topic") and support in ("details", "cannot"):
        return None
    return main


def _is_one_question(request: Request, act: str, clause: Clause, cue: Cue) -> bool:
    if request.act == act:
        apart = request.terms[-1].has("question_mark") or clause.terms[0].has("and", "aside")
        return not (apart and clause.has("ask", "inquiry") and request.has("ask", "inquiry"))
    other, terms = (
        (act, clause.terms) if request.act == "question" else (request.act, request.terms)
    )
    if other != "details":
        return other == "unknown"
    precise = any(
        term.has("seats", "choice") or (term.has("moment") and term.tags["moment"].has_hour)
        for term in terms
    )
    return cue.topic in (None, "menu") and not precise


def _is_another(request: Request, clause: Clause) -> bool:
    """ "Y agéndame otra el viernes" is a second booking; "me apuntas?" repeats the first."""
    adds = clause.terms[0].has("and", "aside") and clause.has("moment")
    return adds and not clause.has("correction") and request.has("moment")


def command_for(request: Request, names: Names, scene: Scene) -> Command | None:
    intent = _intent(request, scene.cue)
    terms, cue = request.terms, scene.cue
    if intent == "question":
        return _question(request, names, scene)
    if intent not in _SEEKING | _EXISTING | {"inform", "choose", "late"}:
        return None if intent in _SUPPORTING else Command(intent=intent)
    when, avoid = alternatives(terms, cue), alternatives(terms, cue, "avoided")
    which: tuple[When, ...] = ()
    if intent == "reschedule":
        present, wanted, guessed = split_move(terms)
        request.doubtful |= guessed
        which, when, avoid = existing(present, cue), alternatives(wanted, cue), ()
    elif intent in _EXISTING:
        which, when, avoid = existing(terms, cue), (), ()
    elif intent == "late":
        when = avoid = ()
    last = {tag: value for term in terms for tag, value in term.tags.items()}
    request.doubtful |= len(which) > 1 or any(one.rival_day for one in (*when, *avoid))
    request.doubtful |= sum(term.has("choice") for term in terms) > 1
    request.doubtful |= request.has("moment", "avoided") and not (when or avoid or which)
    command = Command(
        intent=intent,
        service=_named("service", request, names, generic=intent not in _EXISTING),
        resource=None if "anyone" in last else _named("resource", request, names),
        any_resource="anyone" in last,
        seats=last.get("seats"),
        when=when,
        avoid=avoid,
        which=which[0] if which else None,
        every="every" in last and intent in _EXISTING and not request.has("except"),
        choice=last.get("choice") if intent == "choose" else None,
        guest=last.get("guest"),
    )
    return None if command == _NO_DETAILS and not request.has("service") else command


def _intent(request: Request, cue: Cue) -> str:
    act = request.act
    if act == "mine":
        return "status"
    if act == "cannot":
        return _instead_of_coming(request, cue)
    if cue.choices and act in ("details", "book", "cancel") and request.has("choice"):
        return "choose"
    return _bare_details(request, cue) if act == "details" else act


def _bare_details(request: Request, cue: Cue) -> str:
    """A day or a service in a sentence about something else starts no booking."""
    unknown = sum(term.has("unknown") for term in request.terms)
    timed = request.has("moment", "seats")
    if cue.topic not in (None, "menu"):
        return "inform" if unknown <= 3 or request.has(*OURS, "seats") else "unknown"
    if timed and request.has("instead") and request.has("avoided"):
        return "reschedule"
    if request.has(*OURS, "seats"):
        return "inform" if timed or unknown <= 1 else "question"
    return "unknown" if unknown else "inform"


def _instead_of_coming(request: Request, cue: Cue) -> str:
    has_booking = request.has("absent", "present") or (request.has("my") and request.has(*OURS))
    if cue.topic in _MAKES_AN_OFFER:
        if request.has("avoided", "moment"):
            return "inform"
        return "cancel" if has_booking and request.has("yes") else "no"
    if any(term.has("moment") and not term.has("present") for term in request.terms):
        return "reschedule" if has_booking else "inform"
    if has_booking or request.has("avoided"):
        request.doubtful |= not has_booking
        return "cancel"
    return "unknown" if request.has("unknown") else "no"


def _question(request: Request, names: Names, scene: Scene) -> Command:
    terms = request.terms
    pleasantries = ("greeting", "thanks", "yes", "agree", "ok", "pause", "and", "aside", "hesitate")
    first = next((term for term in terms if not term.has(*pleasantries)), terms[0])
    text = " ".join(scene.typed(first, terms[-1]).split()).rstrip(",")
    return Command(intent="question", text=text, service=_named("service", request, names))


def _named(kind: str, request: Request, names: Names, *, generic: bool = True) -> str | None:
    """The one service or resource named. Of two, the later wins only if it is a correction."""
    terms = request.terms
    named = [index for index, term in enumerate(terms) if kind in term.tags]
    if not named:
        return None
    breaks = (i for i in range(named[-1], named[0], -1) if terms[i].has("correction", "fragment"))
    latest = names.owners(kind, terms[next(breaks, 0) :], generic=False)
    owners = latest if len(latest) == 1 else names.owners(kind, terms, generic=generic)
    request.doubtful |= len(owners) > 1
    return next(iter(owners)) if len(owners) == 1 else None
