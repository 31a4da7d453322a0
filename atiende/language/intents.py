"""Turn a request into a command: settle its intent and fill in its details."""

from atiende.domain.commands import Command, When
from atiende.language.acts import OURS
from atiende.language.existing import existing, split_move
from atiende.language.names import Names
from atiende.language.requests import EXISTING, SEEKING, SUPPORTING, Request
from atiende.language.terms import Cue, Scene
from atiende.language.timing import alternatives

_NO_DETAILS = Command(intent="inform")
_MAKES_AN_OFFER = ("slot", "proposal", "when", "day")


def command_for(request: Request, names: Names, scene: Scene) -> Command | None:
    intent = _intent(request, scene.cue)
    terms, cue = request.terms, scene.cue
    if intent == "question":
        return _question(request, names, scene)
    if intent not in SEEKING | EXISTING | {"inform", "choose", "late"}:
        return None if intent in SUPPORTING else Command(intent=intent)
    when, avoid = alternatives(terms, cue), alternatives(terms, cue, "avoided")
    which: tuple[When, ...] = ()
    if intent == "reschedule":
        present, wanted, guessed = split_move(terms)
        request.doubtful |= guessed or request.has("more")  # "una hora más tarde"
        which, when, avoid = existing(present, cue), alternatives(wanted, cue), ()
    elif intent in EXISTING:
        which, when, avoid = existing(terms, cue), (), ()
    elif intent == "late":
        when = avoid = ()
    about_bookings = intent in EXISTING or cue.topic == "booking"
    last = {tag: value for term in terms for tag, value in term.tags.items()}
    request.doubtful |= len(which) > 1 or any(one.rival_day for one in (*when, *avoid))
    request.doubtful |= sum(term.has("choice") for term in terms) > 1
    request.doubtful |= request.has("moment", "avoided") and not (when or avoid or which)
    command = Command(
        intent=intent,
        service=_named("service", request, names, generic=intent not in EXISTING),
        resource=None if "anyone" in last else _named("resource", request, names),
        any_resource="anyone" in last,
        seats=last.get("seats"),
        when=when,
        avoid=avoid,
        which=which[0] if which else None,
        every="every" in last and about_bookings and not request.has("except"),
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
    first = next(
        (term for term in terms if not term.has(*pleasantries) or term.has("perhaps_if")), terms[0]
    )
    text = " ".join(scene.typed(first, terms[-1]).split()).rstrip(",")
    return Command(intent="question", text=text, service=_named("service", request, names))


def _named(kind: str, request: Request, names: Names, *, generic: bool = True) -> str | None:
    """The one service or resource named. Of two, the later wins only if it is a correction."""
    terms = request.terms
    named = [index for index, term in enumerate(terms) if kind in term.tags]
    if not named:
        return None
    moves = request.act == "reschedule" and kind == "resource"  # "de Rosa a Mario"
    marks = ("correction", "fragment", "to") if moves else ("correction", "fragment")
    breaks = (index for index in range(named[-1], named[0], -1) if terms[index].has(*marks))
    if len(names.owners(kind, latest := terms[next(breaks, 0) :], generic=False)) == 1:
        terms = latest
    owner, *others = names.owners(kind, terms, generic=generic) or [""]
    request.doubtful |= bool(others or (owner and not names.covers(kind, owner, terms)))
    return None if others else owner or None
