"""A statement passes because the sources have its words, so an unknown idiom fails closed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from atiende.agents.guard.evidence import Evidence, Violation, named, readings
from atiende.agents.guard.lexicon import Term
from atiende.agents.guard.meaning import Words, everyday, weighs
from atiende.agents.guard.sentences import Sentence, read_source
from atiende.domain.knowledge import Source
from atiende.domain.messages import Language

# Other rules check these against the sources, so they anchor a sentence as a sourced word does.
_CHECKED = (
    "claim",
    "weekday",
    "days",
    "in_stock",
    "sold_out",
    "status",
    "open",
    "closed",
    "closes",
    "contact",
)
# These tags serve other rules, and do not make a word harmless.
_CONTENT = {"topic", "theirs", "record", "act", "acted", "soon", "month", "know"}


def unsupported(reply: Sequence[Sentence], evidence: Evidence) -> Iterator[Violation]:
    support = Support(evidence, reply[0].language if reply else evidence.business.language)
    for sentence in reply:
        if words := support.missing(sentence) or support.misplaced(sentence):
            yield Violation(
                "unsupported",
                f"The sources do not say this ({', '.join(term.typed for term in words)}). "
                f"Keep to their words: {sentence.quote()}",
            )


def content(sentence: Sentence) -> dict[int, Term]:
    """The words that say something, by place."""
    figures = {at for figure in sentence.figures for at in range(figure.start, figure.end)}
    return {
        place: term
        for place, term in enumerate(sentence.terms)
        if place not in figures and len(term.text) > 2 and term.text[0].isalpha()
        if term.tags.keys() <= _CONTENT and everyday(term.text, sentence.language) != "courtesy"
    }


class Support:
    def __init__(self, evidence: Evidence, language: Language) -> None:
        self.evidence = evidence
        business, grounds = evidence.business, evidence.grounds
        self.translated = language != business.language
        own = Source("fact", business.name, "\n".join([business.address or "", *grounds.customer]))
        self.sources = (*grounds.sources, own)
        self.said, self.affirmed = _words(self.sources, business.language)
        self.asked = Words(term for sentence in evidence.question for term in sentence.terms)

    def missing(self, sentence: Sentence) -> list[Term]:
        """The words that nothing accounts for, unless they are few and slight."""
        sourced = len(sentence.figures) + len(sentence.find(*_CHECKED))
        plain: list[Term] = []
        unknown: list[Term] = []
        for place, term in content(sentence).items():
            hedged, denied = _is_hedged(sentence, place), _is_denied(sentence, place)
            words = self.said if hedged or denied else self.affirmed
            if words.hold(term, translated=self.translated):
                sourced += 1
            elif everyday(term.text, sentence.language) or term.has("act"):
                plain += [] if hedged or sentence.find("offer") else [term]
            elif hedged and (self.asked.hold(term) or not weighs(term) or sentence.find("know")):
                continue
            elif self._is_telling(sentence, place):
                return [term]
            else:
                unknown.append(term)
        if not sourced:
            return [*plain, *unknown]
        room = int(sourced >= 3)  # a paraphrase brings a word of its own
        gaps = min(sourced - 1, self._untranslated(sentence)) if unknown and self.translated else 0
        return unknown if len(unknown) > room + gaps or sum(map(weighs, unknown)) > gaps else []

    def _untranslated(self, sentence: Sentence) -> int:
        """How many words the sentence's source has that the glossary could not match."""
        own, figures = Words(content(sentence).values()), readings([sentence])
        gaps: Counter[Source] = Counter()
        for statement in self.evidence.statements:
            source = statement.sentence
            terms = [t for t in content(source).values() if not everyday(t.text, source.language)]
            left = [term for term in terms if not own.hold(term, translated=True)]
            shared = statement.keys & sentence.about() or figures & readings([source])
            if shared or len(left) < len(terms):
                gaps[statement.source] += sum(not weighs(term) for term in left)
        return max(gaps.values(), default=0)

    def _is_telling(self, sentence: Sentence, place: int) -> bool:
        """Whether a word with no source is a claim by itself, and not a way of putting one."""
        term = sentence.terms[place]
        if term.has("soon"):
            return True
        if self.said.hold(term):  # only to deny it, though they may say where else to find it
            clause = sentence.clauses[place]
            others = (one for at, one in content(sentence).items() if at in clause)
            is_ours = sentence.find("we_have", within=clause)
            return bool(is_ours) or sum(map(self.affirmed.hold, others)) < 2
        if place and term.typed.istitle() and sentence.terms[place - 1].text[0].isalpha():
            return not self.translated or not self._leans(sentence, place)
        if not self.translated:
            return weighs(term) or self.asked.hold(term) or not self._leans(sentence, place)
        if self.asked.hold(term):
            return weighs(term) or not sentence.figures
        return term.has("topic")

    def _leans(self, sentence: Sentence, place: int) -> bool:
        """Whether the word's own clause has anything from the sources."""
        clause = sentence.clauses[place]
        words = (term for at, term in content(sentence).items() if at in clause)
        return any(figure.start in clause for figure in sentence.figures) or any(
            self.said.hold(term, translated=self.translated) for term in words
        )

    def misplaced(self, sentence: Sentence) -> list[Term]:
        """Words that the sources say only of other goods than those named."""
        goods, language = self.evidence.goods, self.evidence.business.language
        # What a thing is said to include is not named in its own right.
        scopes = {range(at) for at in sentence.find("includes")[:1]} or set(sentence.clauses)
        about = {item.source for one in scopes for item in named([sentence.about(one)], goods)}
        if not about:
            return []
        others = {item.source for item in goods} - about
        if sentence.find("includes"):  # nor does a document about something else say so
            keys = {key for item in goods if item.source in about for key in item.keys}
            others |= {*self.sources} - {
                s.source for s in self.evidence.statements if s.keys & keys
            }
        # The list of staff says that somebody works here, and not at what.
        rest = tuple(s for s in self.sources if s not in others and s.title != "staff")
        fitting, _ = _words(rest, language)
        theirs, _ = _words(tuple(s for s in self.sources if s in others), language)
        return [
            term
            for place, term in content(sentence).items()
            if not (
                everyday(term.text, sentence.language)
                or _is_hedged(sentence, place)
                or sentence.denies(place)
            )
            if theirs.hold(term) and not fitting.hold(term, translated=self.translated)
        ]


def _is_denied(sentence: Sentence, place: int) -> bool:
    clause = sentence.clauses[place]
    shut = sentence.find("closed", "closes", within=clause)
    return sentence.denies(place) or bool(shut or _after(sentence, place, "without"))


def _is_hedged(sentence: Sentence, place: int) -> bool:
    """A question, or the desk's saying what it does not know, have or do."""
    if sentence.asks(place) or (_after(sentence, place, "doubt") and sentence.find("offer", "no")):
        return True
    clause = sentence.clauses[place]
    return sentence.denies(place) and bool(sentence.find("we_have", "offer", "know", within=clause))


def _after(sentence: Sentence, place: int, tag: str) -> bool:
    return bool(sentence.find(tag, within=range(sentence.clauses[place].start, place)))


@lru_cache(maxsize=256)
def _words(sources: tuple[Source, ...], language: Language) -> tuple[Words, Words]:
    """All that the sources say, and the part of it that they do not deny."""
    said: list[Term] = []
    affirmed: list[Term] = []
    for source in sources:
        denied: list[Term] = []
        for sentence in read_source(source.text, language):
            said += sentence.terms
            for place, term in enumerate(sentence.terms):
                is_denied = sentence.find("no", within=sentence.clauses[place])
                (denied if is_denied else affirmed).append(term)
        refused = Words(denied)
        for name in (source.title, *source.names):
            heading = [term for one in read_source(name, language) for term in one.terms]
            said += heading
            # A heading such as "Convênios" may be there only to be denied.
            affirmed += [term for term in heading if not refused.hold(term)]
    return Words(said), Words(affirmed)
