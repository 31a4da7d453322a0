"""Turn a request into a command: settle its intent and fill in its details."""

from itertools import pairwise, takewhile
from typing import Any

from atiende.domain.commands import Command, Relation, Shift, When
from atiende.language.acts import OURS
from atiende.language.answers import will_attend
from atiende.language.clauses import DETAILS
from atiende.language.existing import existing, split_move
from atiende.language.names import Names
from atiende.language.requests import EXISTING, SEEKING, SUPPORTING, Request
from atiende.language.terms import Cue, Scene, Term, tags_of
from atiende.language.timing import alternatives

_NO_DETAILS = Command(intent="inform")
_MAKES_AN_OFFER = ("slot", "proposal", "when", "day")


def command_for(request: Request, names: Names, scene: Scene) -> Command | None:
    intent = _intent(request, scene.cue)
    terms, cue = request.terms, scene.cue
    if intent == "question":
        return _question(request, names, scene)
    if intent == "lead":
        request.doubtful = True  # the reader does not know the products
        return Command(intent="lead", text=_wording(terms, scene))
    if intent not in SEEKING | EXISTING | {"inform", "choose", "late", "waitlist"}:
        return None if intent in SUPPORTING else Command(intent=intent)
    when, avoid = alternatives(terms, cue), alternatives(terms, cue, "avoided")
    which: tuple[When, ...] = ()
    if intent == "reschedule":
        present, wanted, guessed = split_move(terms)
        request.doubtful |= guessed or request.has("more")
        which, when, avoid = existing(present, cue), alternatives(wanted, cue), ()
    elif intent in EXISTING:
        which, when, avoid = existing(terms, cue), (), ()
    elif intent == "late":
        when = avoid = ()
    about_bookings = intent in EXISTING or cue.picks_bookings
    last = {tag: value for term in terms for tag, value in term.tags.items()}
    request.doubtful |= len(which) > 1 or any(one.rival_day for one in (*when, *avoid))
    request.doubtful |= sum(term.has("choice") for term in terms) > 1
    request.doubtful |= request.has("moment", "avoided") and not (when or avoid or which)
    command = Command(
        intent=intent,
        **_services(intent, request, names),
        resource=None if "anyone" in last else _one(_named("resource", request, names)),
        not_with=_one(names.owners("resource", _as_names(terms))),
        someone_else="someone_else" in last,
        shift=Shift(later=last["shift"] > 0, minutes=last.get("length"))
        if "shift" in last
        else None,
        bad_day=None if when or intent in EXISTING - {"reschedule"} else _bad_day(request),
        any_resource="anyone" in last,
        seats=last.get("seats"),
        fewer=_gives_up_seats(request),
        when=when,
        avoid=avoid,
        which=which[0] if which else None,
        every="every" in last and about_bookings and not request.has("except"),
        waitlist=_is_about_the_waitlist(intent, request, cue),
        attending=intent == "status" and will_attend(request.tags, cue),
        choice=last.get("choice") if intent == "choose" else None,
        guest=last.get("guest"),
    )
    if command == _NO_DETAILS and not request.has("service"):
        return None
    if intent in ("book", "inform") and command != Command(intent=intent):
        return command.model_copy(update={"relation": _relation(request)})
    return command


def _is_about_the_waitlist(intent: str, request: Request, cue: Cue) -> bool:
    bare = not request.has("booking", "every", *DETAILS)
    named = intent in ("cancel", "status") and request.has("waitlist")
    return named or (intent == "cancel" and cue.waiting and bare)


def _services(intent: str, request: Request, names: Names) -> dict[str, Any]:
    """In a move, a service after "to" or "por" is what the booking becomes."""
    terms = request.terms
    for index, term in enumerate(terms if intent == "reschedule" else ()):
        if index and term.has("service") and _leads_to(terms[:index]):
            new = names.owners("service", terms[index:], generic=False)
            old = names.owners("service", terms[:index], generic=False)
            if _one(new):
                return {"service": _one(old), "new_service": _one(new)}
    owners = _named("service", request, names, generic=intent not in EXISTING)
    several = len(owners) > 1 and intent not in EXISTING
    return {"service": _one(owners), "candidates": tuple(sorted(owners)) if several else ()}


def _leads_to(terms: list[Term]) -> bool:
    glue = takewhile(lambda term: term.is_glue or term.has("booking"), reversed(terms))
    return any(term.has("to", "swap") and not term.has("booking") for term in glue) and any(
        term.has("move") for term in terms
    )


def _as_names(terms: list[Term]) -> list[Term]:
    return [t.meaning({"resource": t.tags["not_with"]}) for t in terms if t.has("not_with")]


def _bad_day(request: Request) -> Any:
    """Among words that we lack, "ayer" is more likely part of a story than a wish."""
    voids = (term.tags["moment"].void for term in request.terms if term.has("moment"))
    reasons = ("impossible",) if request.has("unknown") else ("past", "impossible")
    return next((void for void in voids if void in reasons), None)


def _relation(request: Request) -> Relation | None:
    terms = [term for term in request.terms if not term.has("pause", "thanks", "greeting", "yes")]
    if request.has("another") or (terms and terms[0].has("and") and request.has("service")):
        return None if request.has("correction") else "also"
    pairs = list(pairwise(terms))
    if any(one.has("the") and other.has("of") for one, other in pairs):
        return None  # "perdón, la del jueves" points at another booking
    # Only a correction that comes first is of what went before: not "el lunes, digo el martes".
    opening = tags_of(takewhile(lambda term: not term.has(*DETAILS), terms))
    corrects = "correction" in opening or request.has("in_its_place", "instead")
    narrows = any(one.has("only") and other.has("service") for one, other in pairs)
    return "instead" if corrects or narrows else None


def _intent(request: Request, cue: Cue) -> str:
    act = request.act
    if act in ("details", "cannot") and _gives_up_seats(request) and cue.booked:
        return "cancel"
    if act == "mine":
        return "status"
    if act == "cannot":
        swaps = {"refused", "service"} <= request.tags and not request.has("absent", "cannot")
        return "inform" if swaps else _instead_of_coming(request, cue)
    if cue.choices and act in ("details", "book", "cancel") and request.has("choice"):
        return "choose"
    return _bare_details(request, cue) if act == "details" else act


def _gives_up_seats(request: Request) -> bool:
    """In "one can't come, so we're three", the last count is the one that stands."""
    return any(term.has("fewer") for term in [t for t in request.terms if t.has("seats")][-1:])


def _bare_details(request: Request, cue: Cue) -> str:
    """A day or a service in a sentence about something else starts no booking."""
    unknown = sum(term.has("unknown") for term in request.terms)
    timed = request.has("moment", "seats", "shift")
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
        if request.has("avoided", "moment", "shift", "not_with", "someone_else"):
            return "inform"
        return "cancel" if has_booking and request.has("yes") else "no"
    if any(term.has("moment") and not term.has("present") for term in request.terms):
        return "reschedule" if has_booking else "inform"
    if has_booking or request.has("avoided"):
        request.doubtful |= not has_booking
        return "cancel"
    return "unknown" if request.has("unknown") else "no"


def _question(request: Request, names: Names, scene: Scene) -> Command:
    service = _one(_named("service", request, names))
    return Command(intent="question", text=_wording(request.terms, scene), service=service)


def _wording(terms: list[Term], scene: Scene) -> str:
    pleasantries = ("greeting", "thanks", "yes", "agree", "ok", "pause", "and", "aside", "hesitate")
    first = next(
        (term for term in terms if not term.has(*pleasantries) or term.has("perhaps_if")), terms[0]
    )
    return " ".join(scene.typed(first, terms[-1]).split()).rstrip(",")


def _named(kind: str, request: Request, names: Names, *, generic: bool = True) -> set[str]:
    """The services or resources named. Of two, the later wins only if it is a correction."""
    terms = request.terms
    named = [index for index, term in enumerate(terms) if kind in term.tags]
    if not named:
        return set()
    moves = request.act == "reschedule" and kind == "resource"  # "de Rosa a Mario"
    marks = ["correction", "fragment", *(["to"] if moves else [])]
    if request.has("unknown") and not request.has("another", "and"):
        marks.append("want")  # "las uñas ya me las hice, necesito el corte"
    breaks = (index for index in range(named[-1], named[0], -1) if terms[index].has(*marks))
    if len(names.owners(kind, latest := terms[next(breaks, 0) :], generic=False)) == 1:
        terms = latest
    owners = names.owners(kind, terms, generic=generic)
    request.doubtful |= len(owners) > 1 or not all(names.covers(kind, o, terms) for o in owners)
    return owners


def _one(owners: set[str]) -> str | None:
    return next(iter(owners)) if len(owners) == 1 else None
