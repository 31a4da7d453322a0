"""What one clause does: ask for a booking, put a question, add a detail, say yes.

An act is an intent, or one of these, which the burst as a whole turns into intents:

- `details`: a time, a service or the like, with no verb of its own
- `mine`: mentions a booking that the customer already has
- `cannot`: says that they cannot come
- `unknown`: has words that the reader lacks, and nothing to act on
- `nothing`: only answers, greetings and filler
"""

from collections.abc import Sequence

from atiende.language.clauses import ANSWERS, DETAILS, VERBS, Clause
from atiende.language.terms import Cue, Term, beside
from atiende.language.waiting import waiting_act

OURS = ("booking", "service", "resource")
_TASKS = {"cancel": "cancel", "move": "reschedule", "book": "book"}


def acts_of(clauses: Sequence[Clause], cue: Cue) -> list[str]:
    acts = [_act(clause, cue) for clause in clauses]
    last = max((index for index, act in enumerate(acts) if act != "nothing"), default=None)
    if last is not None and acts[last] in _TASKS.values():
        for index in range(last + 1, len(acts)):  # "agéndame el martes… no, mejor no"
            if clauses[index].has("no") and not clauses[index].asks:
                acts[index] = "drop"
    return acts


def _act(clause: Clause, cue: Cue) -> str:
    if phrase := waiting_act(clause, cue) or _set_phrase(clause):
        return phrase
    if _is_off_topic(clause):
        return "off_topic"
    if _would_buy(clause):
        return "lead"
    if (verb := _verb(clause)) is not None:
        if _is_about_the_verb(clause, verb):
            return "question"
        if _declines_booking(clause, verb):
            return "cannot"
        return next(task for tag, task in _TASKS.items() if clause.terms[verb].has(tag))
    return _asking(clause, cue) or _stating(clause, cue)


def _set_phrase(clause: Clause) -> str | None:
    if clause.has("drop"):
        return "drop"
    if not clause.has("ask", "inquiry", "free", "have", "want", *VERBS):
        if clause.has("late"):
            return "late"
        if clause.has("arrived") and not clause.has("unknown", "not", "if", "what_time"):
            return "arrived"
    if clause.has("status") and not clause.has("cancel", "move"):
        return "status"
    # "Wait, we're three" hesitates over nothing.
    if clause.has("hesitate") and not clause.has(*DETAILS, *VERBS, "ask", "inquiry"):
        return "hesitate"
    return None


def _is_off_topic(clause: Clause) -> bool:
    if not clause.has("foreign"):
        return False
    if beside(clause.terms, clause.find(*VERBS), 1, "my", "every").has("foreign"):
        return True
    return not clause.has(*OURS, "inquiry", "ask", "have")


def _would_buy(clause: Clause) -> bool:
    """A service is booked and not bought, and "¿dónde compro?" only asks."""
    if not clause.has("buy") or clause.has("service", "ask", "payment", "cancel"):
        return False
    if clause.has("booking") and not any(
        t.has("inquiry") and not t.has("buy") for t in clause.terms
    ):
        return False  # "comprar una clase", unlike "comprar un paquete de clases"
    return clause.find("buy") < clause.find("not", "unwanted", "if", "what_time")


def _verb(clause: Clause) -> int | None:
    """The position of the verb that asks for something. "Pasar" needs proof that it does."""
    if not clause.has(*VERBS):
        return None
    weak, owned = None, _owns_booking(clause) and not clause.has("unknown")
    for index, term in enumerate(clause.terms):
        if not term.has(*VERBS) or (term.has("booking") and _is_noun(clause.terms, index)):
            continue
        target = beside(clause.terms, index, 1, "my", "every")
        if not term.has("weak"):
            if term.has("book") or clause.has(*OURS) or not _is_strange(clause, index, target):
                return index
            continue
        timed = target.has("moment", "more") and (term.has("book") or clause.has("to", "toward"))
        if weak is None and (target.has(*OURS, "seats") or timed or owned or clause.has("shift")):
            weak = index
    return weak


def _is_strange(clause: Clause, verb: int, target: Term) -> bool:
    """As the object of "cambia la luz" is. "Mi pedicura" may be a service by another name."""
    return target.has("unknown") and clause.terms[verb + 1].has("the", "a")


def _is_noun(terms: list[Term], index: int) -> bool:
    """ "Reserva" is a verb, but not in "mi reserva" or "qué reservas tengo"."""
    if any(beside(terms, index, step).has("have_one") for step in (-1, 1)):
        return True
    return index > 0 and terms[index - 1].has("my", "a", "the", "of", "service")


def _is_about_the_verb(clause: Clause, verb: int) -> bool:
    """ "¿Cuánto cuesta cancelar?" asks for no cancellation, and nor does paying."""
    if clause.find("ask") < verb:
        return True
    if clause.terms[verb].has("book"):
        return clause.find("inquiry") < verb and not clause.has("moment", "want")
    if clause.has("payment", "order") or clause.find("inquiry") < verb:
        return True
    # "¿Cómo se cancela una clase?" asks for the rule, and "¿cómo cancelo mi clase?" for the deed.
    in_general = clause.has("how_one") or any(term.has("a") for term in clause.terms[verb:][:2])
    if clause.find("how", "how_one") < verb and in_general and not clause.has("my", "moment"):
        return True
    supposes = clause.find("if") < verb and not clause.has("can", "know", "want")
    return clause.asks and (supposes or clause.has("inquiry"))


def _declines_booking(clause: Clause, verb: int) -> bool:
    """In "I can't make my booking", the last word asks for nothing."""
    return clause.find("absent") < verb and clause.terms[verb].has("booking")


def _asking(clause: Clause, cue: Cue) -> str | None:
    if clause.has("ask", "order", "payment"):
        return "question"
    mine = clause.has("have_one") or _owns_booking(clause)
    checks = clause.has("know", "confirm") and clause.has("booking")
    if mine and (clause.asks or checks):
        plain = clause.has("what_time") or not clause.has("unknown")
        return "status" if plain and not clause.has("inquiry") else "question"
    if cue.booked and cue.topic in (None, "menu") and _asks_when_it_is(clause):
        return "status"
    if clause.has("inquiry") and not _asks_for_a_booking(clause):
        return "question"
    if clause.has("more") and not clause.has("moment", "absent", "shift") and cue.topic:
        return "more"
    return None if mine and not clause.has("free") else _seeking(clause, cue)


def _asks_when_it_is(clause: Clause) -> bool:
    others = ("unknown", "inquiry", "have", "free", "can", "want", *DETAILS)
    return clause.has("what_time") and not clause.has(*others)


def _asks_for_a_booking(clause: Clause) -> bool:
    return {"want", "booking"} <= clause.tags or (clause.has("timed") and clause.has(*OURS))


def _seeking(clause: Clause, cue: Cue) -> str | None:
    if clause.has("timetable") and not (cue.topic or clause.has(*DETAILS, "have", "want", "my")):
        return "question"
    asks_which = clause.has("kinds") and clause.find("what") < clause.find("kinds")
    if asks_which and not clause.has("free", "what_time", *DETAILS):  # "¿qué clases tienen?"
        return "question"
    if {"know", "booking"} <= clause.tags and not clause.has("unknown"):
        return "availability"
    if clause.has("free") and (clause.has(*DETAILS, "booking") or not clause.has("unknown")):
        return "book" if clause.has("want") and not clause.has("know") else "availability"
    if clause.has("have") and clause.has("moment", "booking", "seats", "anything"):
        if not clause.has("moment", "seats"):  # "¿tienen clases para niños?" asks what there is
            return "question" if clause.has("unknown", "kin", "people") else "availability"
        strange = beside(clause.terms, clause.find("have"), 1).has("unknown", "amount")
        return "question" if strange and not clause.has(*OURS) else "availability"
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
    if clause.has("unwanted") and not clause.has("avoided", "refused", "not_with"):
        return "cancel" if ours and cue.topic is None else "drop"
    if clause.has("absent", "cannot"):
        return "cannot"
    if cue.booked and cue.topic in (None, "menu") and _goes_elsewhere(clause):
        return "reschedule"
    if clause.has("have_one") and ours and not clause.has("want"):
        return "mine"
    if _owns_booking(clause) and not clause.has("unknown", "want") and cue.topic is None:
        return "mine"
    if clause.has("want") and not clause.has("know"):
        if ours or (timed and cue.topic in (None, "menu")) or _just_visits(clause):
            return "book"
        if clause.has("unknown") and not timed and not clause.has(*ANSWERS):
            return "unknown"
    return _remainder(clause, cue)


def _goes_elsewhere(clause: Clause) -> bool:
    """ "Wednesday at 10 to Thursday at 4" is no range, so it is a move whatever its verb."""
    timed = [index for index, term in enumerate(clause.terms) if term.has("moment")]
    if len(timed) != 2 or clause.has("or", "and"):
        return False
    old, new = (clause.terms[index].tags["moment"] for index in timed)
    leads = any(term.has("to") for term in clause.terms[timed[0] + 1 : timed[1] + 1])
    return bool(leads and old.has_day and old.times and new.has_day)


def _just_visits(clause: Clause) -> bool:
    return clause.has("visit") and not clause.has("unknown")


def _remainder(clause: Clause, cue: Cue) -> str:
    unknown, timed = (
        clause.has("unknown"),
        clause.has("moment", "avoided", "choice", "seats", "shift"),
    )
    # "Que sea con Rosa" begins like a question, but has none of its other marks.
    wonders = clause.asks and clause.has("what") and not clause.has("resource", "not_with")
    enquires = wonders or clause.opens_with("have", "know")
    if enquires and not (timed and (cue.topic or clause.has(*OURS))):
        if unknown or clause.has("what", *OURS):
            return "question"
    elif clause.asks and unknown and not timed:
        return "question"
    if clause.has(*DETAILS, "choice") or (clause.has("every") and cue.picks_bookings):
        return "details"
    if clause.has("refused"):
        return "cannot"
    if clause.has("booking") and not clause.has("unknown", "complaint") and cue.topic is None:
        return "book"
    return "unknown" if unknown else "nothing"
