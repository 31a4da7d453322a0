"""The times by which a customer points at a booking that they already have."""

from collections.abc import Sequence

from atiende.domain.commands import When
from atiende.language.moments import Moment
from atiende.language.terms import Cue, Term, beside, tags_of
from atiende.language.timing import alternatives


def existing(terms: Sequence[Term], cue: Cue) -> tuple[When, ...]:
    """ "No puedo el jueves" points at Thursday's booking as well as "la del jueves" does."""
    terms = [
        term.meaning({"moment": term.tags["avoided"]}) if term.has("avoided") else term
        for term in terms
    ]
    return alternatives(terms, cue)


def split_move(terms: Sequence[Term]) -> tuple[list[Term], list[Term], bool]:
    """The terms of the booking's own time, those of the new one, and whether that is a guess."""
    timed = [index for index, term in enumerate(terms) if term.has("moment", "avoided")]
    present = {index for index in timed if _is_present(terms, index, timed)}
    if len(timed) == len(present) == 1 and (term := terms[timed[0]]).has("toward"):
        # "Pasa la del jueves a las 5": the Thursday one, to five o'clock, most likely.
        moment: Moment | None = term.tags.get("moment")
        if moment and moment.has_day and moment.times:
            day, hour = ({"moment": part} for part in (moment.days(), moment.hours()))
            return [term.meaning(day)], [term.meaning(hour)], True
    wanted = [term for index, term in enumerate(terms) if index not in present]
    return [terms[index] for index in sorted(present)], wanted, False


def _is_present(terms: Sequence[Term], index: int, timed: Sequence[int]) -> bool:
    lead, owner = _lead(terms, index), beside(terms, index, -1)
    if terms[index].has("avoided", "present") or owner.has("my"):
        return True
    if lead & {"of", "from"} and not lead & {"to", "toward"} and not owner.has("moment"):
        return True
    if index != timed[0]:
        return "from" in lead
    if len(timed) > 1:  # "for Friday to Saturday"
        following = _lead(terms, timed[1])
        if "to" in following and "at" not in following:
            return True
    if owner.has("to"):  # the verb brings its own: "dejarla para"
        return False
    return lead.isdisjoint({"to", "at"}) and owner.has("move", "booking", "service", "resource")


def _lead(terms: Sequence[Term], index: int) -> set[str]:
    """The tags of a moment and of the little words that lead up to it."""
    first = index
    while first > max(index - 3, 0) and terms[first - 1].is_glue:
        first -= 1
    return tags_of(terms[first : index + 1])
