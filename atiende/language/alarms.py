"""What is heeded wherever it comes in a burst: an emergency, a complaint, a person, a stop."""

from collections.abc import Iterator, Sequence

from atiende.language.acts import OURS
from atiende.language.clauses import Clause
from atiende.language.terms import Term, beside
from atiende.language.tokens import tokenize
from atiende.language.vocabulary import vocabulary

_URGENCY = ("emergency", "complaint", "human", "opt_out", "opt_in", "wrong_number")
_ENQUIRING = ("ask", "inquiry", "offer")


def keyword_in(text: str) -> str | None:
    """`opt_out` or `opt_in` if the whole message is a keyword, in whichever language."""
    words = (
        [token.text for token in tokenize(text) if token.kind != "sign"] if len(text) < 40 else []
    )
    if not words:
        return None
    known = vocabulary("en")  # any language holds the shared words
    length, tags = known.longest(words, 0)
    rest = " ".join(words[length:])
    return tags.get("keyword") if not rest or "courtesy" in known.tags.get(rest, ()) else None


def alarms_in(clauses: Sequence[Clause]) -> list[str]:
    raised = {alarm for clause in clauses for alarm in _alarms(clause)}
    return [alarm for alarm in _URGENCY if alarm in raised]


def _alarms(clause: Clause) -> Iterator[str]:
    if not clause.has(*_URGENCY, "talk", "staff", "refund"):
        return
    # "¿Atienden emergencias?" and "si sangra mucho…" report nothing.
    supposed_from = clause.find("if", *(() if clause.has("have_one") else _ENQUIRING))
    for index, term in enumerate(clause.terms):
        alarm = _alarm(clause, index, term)
        if alarm == "emergency" and index > supposed_from:
            continue
        if alarm and not _is_negated(clause.terms, index):
            yield alarm


def _alarm(clause: Clause, index: int, term: Term) -> str | None:
    if term.has("harsh") and _is_about_themselves(clause, index):
        return None
    if term.has("refund"):
        return "complaint" if clause.has("want", "my") else None
    if term.has("talk"):
        listener = beside(clause.terms, index, 1, "with")
        return "human" if listener.has("staff", "someone", "resource", "title", "people") else None
    if term.has("staff"):
        called = beside(clause.terms, index, -1).has("want", "with", "have")
        alone = not clause.has("unknown", "inquiry", "ask", "moment", "booking", "service", "is")
        return "human" if alone or (called and not clause.has("inquiry")) else None
    return next((alarm for alarm in _URGENCY if alarm in term.tags), None)


def _is_about_themselves(clause: Clause, index: int) -> bool:
    """ "Mi español es pésimo" blames nobody, and "mi corte quedó pésimo" does."""
    start = max(index - 5, 0)
    own = any(term.has("my", "i_am") for term in clause.terms[start:index])
    near = clause.terms[start : index + 2]
    return own and not any(term.has(*OURS, "order", "staff", "treatment") for term in near)


def _is_negated(terms: Sequence[Term], index: int) -> bool:
    before = beside(terms, index, -1, "want", "have_one", "talk", "with")
    if before.has("no") and index and terms[index - 1] is before:
        # "No quiero hablar con nadie" has a verb between; "no pésimo servicio" lacks a comma.
        return terms[index].has("emergency") or not before.has("not")
    return before.has("not", "unwanted", "without")
