"""A term is a stretch of the message with all that it could mean. Each stage rewrites terms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from atiende.domain.dialogue import Topic
from atiende.domain.messages import Language
from atiende.language.vocabulary import Tags

# Words that only join others.
GLUE = frozenset({"filler", "the", "a", "of", "from", "in", "on", "at", "to", "about", "this"})
# Many a word is glue and something more. With one of these meanings, it is never skipped.
_WEIGHTY = frozenset(
    {"moment", "avoided", "service", "resource", "booking", "choice", "unknown", "my", "every"}
    | {"yes", "agree", "ok", "no", "and", "or", "want", "have", "book", "cancel", "move"}
)


@dataclass(frozen=True)
class Cue:
    """What the conversation so far tells about how to read the next burst."""

    now: datetime  # when the burst was written, already in the customer's zone
    language: Language  # of the conversation so far
    topic: Topic | None = None  # what we last asked
    choices: int = 0  # how many options that question has
    day: date | None = None  # the day under discussion, if any
    booked: bool = False  # the customer has a booking to speak of
    cancelling: bool = False  # what we asked is about a cancellation
    counting: bool = False  # we turned down their party's size, so a number is a new one
    reminded: bool = False  # we asked whether they are coming to a booking
    waiting: bool = False  # all that a bare "cancel" can be about is the waitlist

    @property
    def picks_bookings(self) -> bool:
        return self.cancelling or self.topic == "booking"


@dataclass(frozen=True, slots=True)
class Scene:
    """The burst being read, and its circumstances."""

    text: str
    cue: Cue
    language: Language
    month_first: bool  # 3/4 is in March
    takes_parties: bool  # "for 4" counts people

    @property
    def today(self) -> date:
        return self.cue.now.date()

    def typed(self, first: "Term", last: "Term | None" = None) -> str:
        return self.text[first.start : (last or first).end]


@dataclass(slots=True)
class Term:
    text: str  # folded and respelled
    tags: Tags  # shared with the vocabulary, so never changed in place
    start: int
    end: int

    def has(self, *tags: str) -> bool:
        return not self.tags.keys().isdisjoint(tags)

    def meaning(self, tags: Tags) -> "Term":
        return Term(self.text, tags, self.start, self.end)

    @property
    def is_glue(self) -> bool:
        return not GLUE.isdisjoint(self.tags) and _WEIGHTY.isdisjoint(self.tags)


EDGE = Term("", {"pause": True}, 0, 0)  # what lies before the first term and after the last


def tags_of(terms: Iterable[Term]) -> set[str]:
    return {tag for term in terms for tag in term.tags}


def beside(terms: Sequence[Term], index: int, step: int, *skipping: str) -> Term:
    """The nearest term on one side that is neither glue nor has one of the tags to skip."""
    for position in range(index + step, index + 6 * step, step):
        if not 0 <= position < len(terms):
            break
        if not (terms[position].is_glue or terms[position].has(*skipping)):
            return terms[position]
    return EDGE
