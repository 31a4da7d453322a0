"""Cut a burst into clauses, and work out what each negation applies to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from atiende.language.terms import EDGE, Term, beside, tags_of

VERBS = frozenset({"book", "cancel", "move"})
ANSWERS = frozenset({"yes", "agree", "ok", "no"})
DETAILS = frozenset(
    {"moment", "avoided", "service", "resource", "seats", "guest", "anyone"}
    | {"shift", "not_with", "someone_else"}
)

_SPENT = {"filler": True, "negation": True}  # a negation that has found what it negates
_BEFORE_A_DETAIL = ("my", "booking", "service", "with", "title")
_AFTER_A_REFUSAL = ("what", "only", "correction", "rather")  # "vacuna no, que ya la tiene"
_HEADS = (*VERBS, "ask", "inquiry", "have", "want", "what", "absent", "free")
_OPENERS = ANSWERS | {"greeting", "thanks", "correction", "but", "and", "aside", "preface"}
# Left over after the grammar, these are details that nobody read.
_UNREAD = frozenset(
    {"number", "ordinal", "clock", "date", "month", "weekday", "week", "unit", "fraction", "amount"}
    | {"doubt", "kin", "place", "zone", "refused", "after", "before", "between", "until"}
    | {"name", "people"}
)
_UNEXPLAINED = frozenset({"unknown", "foreign", "if", "maybe", "because", "without", "someone"})


@dataclass(slots=True)
class Clause:
    terms: list[Term]  # with the sign that ends it
    tags: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self.tags = tags_of(self.terms)

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def find(self, *tags: str) -> int:
        """The position of the first term with one of the tags; past the end if there is none."""
        found = (index for index, term in enumerate(self.terms) if term.has(*tags))
        return next(found, len(self.terms))

    @property
    def has_unread_detail(self) -> bool:
        return self.has(*_UNREAD) and any(
            term.has("doubt") or (term.has(*_UNREAD) and not term.has("filler", "a", "greeting"))
            for term in self.terms
        )

    @property
    def is_accounted_for(self) -> bool:
        return self.tags.isdisjoint(_UNEXPLAINED) and not self.has_unread_detail

    @property
    def asks(self) -> bool:
        if self.has("question_mark"):
            return True
        if self.has("ask", "what_time") and not self.has(*VERBS):
            return True
        first = next((term for term in self.terms if not term.has(*_OPENERS)), EDGE)
        return first.has("what", "ask", "inverted", "have")

    def opens_with(self, *tags: str) -> bool:
        """Whether a term with one of the tags comes before any word of substance."""
        start = self.terms[: self.find(*tags)]
        return self.has(*tags) and all(t.is_glue or t.has(*_OPENERS, "want") for t in start)


def split(terms: Sequence[Term]) -> list[Clause]:
    return [Clause(_negate(piece)) for piece in _pieces(terms)]


def _pieces(terms: Sequence[Term]) -> Iterator[list[Term]]:
    piece: list[Term] = []
    seen: set[str] = set()
    for index, term in enumerate(terms):
        if piece and _starts_clause(terms, index, seen):
            yield piece
            piece, seen = [], set()
        piece.append(term)
        seen.update(term.tags)
        if term.has("pause"):
            yield piece
            piece, seen = [], set()
    if piece:
        yield piece


def _starts_clause(terms: Sequence[Term], index: int, seen: set[str]) -> bool:
    """People seldom punctuate, so a clause also ends where another plainly begins."""
    term = terms[index]
    requested = not VERBS.isdisjoint(seen) or {"want", "booking"} <= seen
    if term.has("but", "because", "aside", "opening_mark"):
        return True
    if term.has("and", "another") and {"service", "moment"} <= seen and _books_next(terms, index):
        return True
    if term.has("and"):
        return beside(terms, index, 1).has(*_HEADS)
    # An excuse ends where its consequence begins: "porque tengo junta así que pásala al viernes".
    excused = not seen.isdisjoint({"because", "cannot", "absent"})
    if (excused and term.has("so")) or ("because" in seen and term.has("command", "correction")):
        return True
    if term.has("ask"):
        return requested or ("moment" in seen and not seen.isdisjoint({"want", "service"}))
    if term.has("want", "command") and not seen.isdisjoint({"ask", "inquiry", "foreign"}):
        return "if" not in seen
    if term.has("want", "correction") and not seen.isdisjoint({"cannot", "absent", "unwanted"}):
        return True
    is_new_verb = term.has(*VERBS) and seen.isdisjoint(VERBS.intersection(term.tags))
    # "Cancelar mi reserva" has one verb.
    is_noun = term.has("booking") and terms[index - 1].has(
        "my", "a", "the", "of", "service", "every"
    )
    return is_new_verb and not VERBS.isdisjoint(seen) and not (term.has("weak") or is_noun)


def _books_next(terms: Sequence[Term], index: int) -> bool:
    """Whether another service and its own time follow: "…y uñas el jueves"."""
    following = takewhile(lambda term: not term.has("pause", "and"), terms[index + 1 : index + 12])
    return {"service", "moment"} <= tags_of(following)


def _negate(terms: list[Term]) -> list[Term]:
    for index in range(len(terms)):
        term = terms[index]
        if term.has("not", "unwanted") and _negate_verb(terms, index):
            continue
        if term.has("except"):
            _rule_out(terms, index, 1)
        elif term.has("not", "cannot", "absent", "unwanted"):
            _negate_detail(terms, index)
    return terms


def _negate_verb(terms: list[Term], index: int) -> bool:
    for position in range(index + 1, min(index + 6, len(terms))):
        verb = terms[position]
        if verb.has(*VERBS):
            # "No cancélala" lacks its comma: a command is never negated in that form.
            if terms[index].has("no") and (verb.has("command") or _is_offer(terms, index)):
                return False
            terms[position] = verb.meaning({"drop": True})
            terms[index] = terms[index].meaning(_SPENT)
            return True
        if not (verb.is_glue or verb.has("want")):
            break
    return False


def _is_offer(terms: list[Term], index: int) -> bool:
    """As in "no me agendas el jueves?", which asks for it."""
    return terms[-1].has("question_mark") and not terms[index + 1].has("want")


def _negate_detail(terms: list[Term], index: int) -> None:
    term = terms[index]
    following = terms[index + 1] if index + 1 < len(terms) else EDGE
    if term.has("no") and following.has("have", "free"):  # "¿no hay nada el lunes?"
        terms[index] = term.meaning(_SPENT)
    elif term.has("not") and not term.has("no"):  # "Friday, not Thursday"
        if _rule_out(terms, index, 1) or _rule_out(terms, index, -1):
            terms[index] = term.meaning(_SPENT)
    elif _rule_out(terms, index, -1):  # "el jueves no"
        if term.has("no"):
            terms[index] = term.meaning(_SPENT)
    # "No puedo el jueves" and "corte, no tinte"; but "no el jueves" may lack a comma.
    elif not term.has("no") or beside(terms, index, -1).has("service", "resource"):
        _rule_out(terms, index, 1)
    elif any(later.has("rather") for later in terms[index : index + 8]):  # "no es tinte sino…"
        if _rule_out(terms, index, 1):
            terms[index] = term.meaning(_SPENT)
    elif following.has("with") and _rule_out(terms, index, 1):  # "pero no con Ana"
        terms[index] = term.meaning(_SPENT)


def _rule_out(terms: list[Term], index: int, step: int) -> bool:
    """Negate the details on one side: the nearest, and those joined to it by "or" or "and"."""
    found, joined = False, True
    # "No puedo ir a salsa" names the booking, and "un corte no un tinte" refuses only the second.
    following = terms[index + 1] if index + 1 < len(terms) else EDGE
    ends = step > 0 or beside(terms, index, 1).has("pause") or following.has(*_AFTER_A_REFUSAL)
    negates_names = terms[index].has("not", "except") and ends
    for position in range(index + step, index + 12 * step, step):
        term = terms[position] if 0 <= position < len(terms) else EDGE
        if term.has("moment") and (joined or term.has("or")):
            tags = {tag: term.tags[tag] for tag in term.tags.keys() - {"moment", "choice"}}
            terms[position] = term.meaning(tags | {"avoided": term.tags["moment"]})
            found, joined = True, False
        elif term.has("or", "and") and found:
            joined = True
        elif term.has("resource") and ends and not found and not terms[index].has("absent"):
            terms[position] = term.meaning({"not_with": term.tags["resource"]})
            return True
        elif term.has("service", "choice") and negates_names and not found:
            terms[position] = term.meaning({"refused": True})
            return True
        elif not (term.is_glue or (not found and term.has(*_BEFORE_A_DETAIL))):
            break
    return found
