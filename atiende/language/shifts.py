"""Times given by comparison: "earlier", "media hora más tarde", "push it back 15 minutes"."""

from collections.abc import Sequence

from atiende.language.grammar import Grammar, Match
from atiende.language.terms import EDGE, Scene, Term
from atiende.language.vocabulary import Tags

_lengths = Grammar()
_LONGEST = 60 * 24 * 60  # minutes


def read_shifts(terms: Sequence[Term], scene: Scene) -> list[Term]:
    """Tag the word that gives a direction as `shift`, and how far as `length`."""
    following = [*terms[1:], EDGE]
    ways = [index for index, term in enumerate(terms) if _compares(term, following[index])]
    cue = scene.cue
    if not ways or not (cue.booked or cue.choices or any(term.has("move") for term in terms)):
        return list(terms)  # with nothing to compare with, "two hours later" counts from now
    measured = _lengths.rewrite(terms, scene)
    if terms[ways[-1]].has("move") and not any(term.has("length") for term in measured):
        return list(terms)  # "adelántala al martes"
    word = terms[ways[-1]]
    kept = {tag: value for tag, value in word.tags.items() if tag == "move"}
    return [
        term.meaning(kept | {"shift": word.tags["way"]}) if term is word else term
        for term in measured
    ]


def _compares(term: Term, after: Term) -> bool:
    """ "Después" does, but not in "después de las 6"."""
    return term.has("way") and (not term.has("after", "before") or after.has("pause", "courtesy"))


@_lengths.rule(
    "count=number|fraction? unit|one_hour and half=fraction", "count=number|fraction? unit|one_hour"
)
def _length(m: Match) -> Tags | None:
    if "count" not in m and not m.terms["unit"].has("one_hour"):
        return None
    if m.before.has("at", "on") and not m.before.has("lasting"):
        return None  # "a las 5 horas"
    count = m["count"] / 60 if "count" in m and m.terms["count"].has("fraction") else m["count"]
    minutes = round((count or 1) * m["unit"] + (m["half"] or 0))
    return {"length": minutes} if 0 < minutes <= _LONGEST else None
