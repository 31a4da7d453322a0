"""What one clause does: ask for a booking, put a question, add a detail, say yes.

An act is an intent, or one of these, which the burst as a whole turns into intents:

- `details`: a time, a service or the like, with no verb of its own
- `mine`: mentions a booking that the customer already has
- `cannot`: says that they cannot come
- `unknown`: has words that the reader lacks, and nothing to act on
- `nothing`: only answers, greetings and filler
"""

from atiende.language.clauses import ANSWERS, DETAILS, VERBS, Clause
from atiende.language.terms import Cue, Term, beside

OURS = ("booking", "service", "resource")
_TASKS = {"cancel": "cancel", "move": "reschedule", "book": "book"}
_SHORT = 10  # terms; in a longer clause, a lone "hay" makes no question
_SET_PHRASES = ("drop", "late", "status", "hesitate")


def act_of(clause: Clause, cue: Cue) -> str:
    phrase = next((tag for tag in _SET_PHRASES if tag in clause.tags), None)
    # "Wait, we're three" hesitates over nothing.
    if phrase and not (phrase == "hesitate" and clause.has(*DETAILS, *VERBS, "ask", "inquiry")):
        return phrase
    if _is_off_topic(clause):
        return "off_topic"
    if (verb := _verb(clause)) is not None:
        if _is_about_the_verb(clause, verb):
            return "question"
        if _declines_booking(clause, verb):
            return "cannot"
        return next(task for tag, task in _TASKS.items() if clause.terms[verb].has(tag))
    return _asking(clause, cue) or _stating(clause, cue)


def _is_off_topic(clause: Clause) -> bool:
    if not clause.has("foreign") or clause.has("inquiry", "ask", "have"):
        return False
    if clause.has(*VERBS):
        return beside(clause.terms, clause.find(*VERBS), 1, "my", "every").has(
            "foreign"
        ) or not clause.has(*OURS)
    return not clause.has(*OURS)


def _verb(clause: Clause) -> int | None:
    """The position of the verb that asks for something. "Pasar" needs proof that it does."""
    if not clause.has(*VERBS):
        return None
    weak = None
    for index, term in enumerate(clause.terms):
        if not term.has(*VERBS) or (term.has("booking") and _is_noun(clause.terms, index)):
            continue
        if not term.has("weak"):
            return index
        target = beside(clause.terms, index, 1, "my", "every")
        timed = target.has("moment", "more") and (term.has("book") or clause.has("to", "toward"))
        if weak is None and (target.has(*OURS) or timed):
            weak = index
    return weak


def _is_noun(terms: list[Term], index: int) -> bool:
    """ "Reserva" is a verb, but not in "mi reserva"."""
    return index > 0 and terms[index - 1].has("my", "a", "the", "of", "have_one", "service")


def _is_about_the_verb(clause: Clause, verb: int) -> bool:
    """ "¿Cuánto cuesta cancelar?" asks for no cancellation, and nor does paying."""
    if clause.find("ask") < verb:
        return True
    if clause.terms[verb].has("book"):
        return clause.find("inquiry") < verb and not clause.has("moment", "want")
    if clause.has("payment", "order") or clause.find("inquiry") < verb:
        return True
    supposes = clause.find("if") < verb and not clause.has("can", "know", "want")
    return clause.asks and (supposes or clause.has("inquiry"))


def _declines_booking(clause: Clause, verb: int) -> bool:
    """In "I can't make my booking", the last word asks for nothing."""
    return clause.find("absent") < verb and clause.terms[verb].has("booking")


def _asking(clause: Clause, cue: Cue) -> str | None:
    mine = clause.has("have_one") or _owns_booking(clause)
    if clause.has("ask", "order", "payment"):
        return "question"
    if mine and (clause.asks or clause.has("know", "confirm", "what_time")):
        return "question" if clause.has("inquiry") else "status"
    if clause.has("inquiry") and not (clause.has("want") and clause.has("booking")):
        return "question"
    if clause.has("more") and not clause.has("moment", "absent") and cue.topic:
        return "more"
    if clause.has("free") and (clause.has(*DETAILS, "booking") or not clause.has("unknown")):
        return "book" if clause.has("want") and not clause.has("know") else "availability"
    if clause.has("have") and not mine and clause.has("moment", "booking", "seats", "anything"):
        plain = not beside(clause.terms, clause.find("have"), 1).has("unknown")
        return "availability" if plain else "question"
    if clause.has("what_time") and not clause.has("unknown"):
        return "availability" if clause.has(*OURS, "can") or cue.topic else "question"
    return None


def _owns_booking(clause: Clause) -> bool:
    return clause.has("my") and any(
        term.has("my") and beside(clause.terms, index, 1, "next", "moment", "avoided").has(*OURS)
        for index, term in enumerate(clause.terms)
    )


def _stating(clause: Clause, cue: Cue) -> str:
    ours, timed = clause.has(*OURS), clause.has("moment", "seats")
    if clause.has("unwanted") and not clause.has("avoided", "refused"):
        return "cancel" if ours and cue.topic is None else "drop"
    if clause.has("absent", "cannot"):
        return "cannot"
    if clause.has("have_one") and ours and not clause.has("want"):
        return "mine"
    if _owns_booking(clause) and not clause.has("unknown", "want") and cue.topic is None:
        return "mine"
    if clause.has("want") and not clause.has("know"):
        if ours or (timed and cue.topic in (None, "menu")) or clause.has("visit"):
            return "book"
        if clause.has("unknown") and not timed and not clause.has(*ANSWERS):
            return "unknown"
    return _remainder(clause, cue)


def _remainder(clause: Clause, cue: Cue) -> str:
    unknown = sum(term.has("unknown") for term in clause.terms)
    enquires = clause.asks or (clause.has("have", "know") and len(clause.terms) <= _SHORT)
    if enquires and unknown and not (clause.has("moment") and (cue.topic or clause.has(*OURS))):
        return "question"
    if enquires and clause.has("have", "know", "what") and not clause.has("moment", "choice"):
        offered = clause.has("service", "resource", "booking") and not clause.has("can")
        if offered or not clause.has(*DETAILS, *ANSWERS, "greeting"):
            return "question" if offered or clause.has("what") else "nothing"
    if clause.has(*DETAILS, "choice", "refused"):
        return "details"
    if clause.has("booking") and not clause.has("unknown", "complaint") and cue.topic is None:
        return "book"
    return "unknown" if unknown else "nothing"
