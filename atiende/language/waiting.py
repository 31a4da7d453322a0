"""Asking for a place on the waiting list, or giving it up."""

from atiende.language.clauses import Clause
from atiende.language.terms import Cue, Term, tags_of


def read_waiting(terms: list[Term]) -> list[Term]:
    """ "Avísame" and "si se libera algo" name the list between them, in either order."""
    if not {"notify", "vacancy"} <= tags_of(terms):
        return terms
    return [_as_waiting(term) for term in terms]


def _as_waiting(term: Term) -> Term:
    if term.has("notify", "vacancy"):
        return term.meaning({"waitlist": True})
    # The condition is the request itself, and no reservation about it.
    return term.meaning({"filler": True}) if term.has("if", "perhaps_if", "what_time") else term


def waiting_act(clause: Clause, cue: Cue) -> str | None:
    if not clause.has("waitlist"):
        return None
    named = clause.find("waitlist")
    if clause.has("listed") and not clause.has("cancel", "leave", "unwanted"):
        return "status"
    if clause.has("ask", "inquiry") or (clause.asks and clause.opens_with("what", "is")):
        return None if clause.has("cancel", "leave") else "question"
    if clause.has("uninterested") and cue.topic in (None, "menu"):
        return "cancel"
    if clause.has("drop") or clause.find("not", "without") < named:
        return "drop"
    if min(clause.find("cancel", "leave"), clause.find("unwanted")) <= named:
        return "cancel"
    return "drop" if clause.has("not") else "waitlist"
