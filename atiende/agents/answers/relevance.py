"""Whether what a search found answers the question. Adapters give no scores to go by."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from atiende.agents.answers.question import Question
from atiende.business.model import Service
from atiende.domain.knowledge import Passage, Product
from atiende.tools.knowledge.index import ALIKE, KIN, KIND, SYNONYM, Field
from atiende.tools.knowledge.lexicon import Word, read

T = TypeVar("T")
Item = Service | Product

_WEIGHTS = {"thing": 1.0, "topic": 0.8}  # "un baño para mi perro" is about baths


@dataclass(frozen=True)
class Fit(Generic[T]):
    entry: T
    named: dict[Word, float]  # the question's words that its name or title holds, and how well
    held: dict[Word, float]  # those that it holds anywhere

    @property
    def score(self) -> float:
        return sum(
            (worth + self.named.get(word, 0)) * _WEIGHTS.get(word.role, 0.2)
            for word, worth in self.held.items()
        )


def _fits(
    words: list[Word], entries: Sequence[T], texts: list[tuple[str, str]], least: float
) -> list[Fit[T]]:
    titles, bodies = Field(title for title, _ in texts), Field(body for _, body in texts)
    fits = [Fit(entry, {}, {}) for entry in entries]
    for word in words:
        for fit, title, body in zip(
            fits, titles.agreement(word), bodies.agreement(word), strict=True
        ):
            if title >= least:
                fit.named[word] = title
            if max(title, body) >= least:
                fit.held[word] = max(title, body)
    return fits


def best_items(question: Question, items: Sequence[Item]) -> list[Fit[Item]]:
    """The services and products that fit best, all about equally."""
    texts = [
        (" ; ".join((one.name, *one.aliases)), one.description)
        if isinstance(one, Service)
        else (f"{one.name} ; {one.sku}", one.description)
        for one in items
    ]
    subject = question.subject
    words = [word for word in question.words if word.role != "cue" or word.senses & _IN_NAMES]
    fits = [
        fit
        for fit in _fits(words, items, texts, KIND)
        if fit.named.keys() & subject
        or min((fit.held.get(word, 0) for word in question.subject), default=0) >= ALIKE
    ]
    top = max(fits, key=lambda fit: (len(fit.held.keys() & subject), fit.score), default=None)
    if top is None:
        return []
    best = [
        f for f in fits if f.held.keys() >= top.held.keys() and f.named.keys() >= top.named.keys()
    ]
    # "Baño" means the service of that name, and not also "Baño y corte".
    exact = [fit for fit in best if isinstance(fit.entry, Service) and is_named_whole(fit)]
    return exact or best


_IN_NAMES = frozenset({"range", "staff", "phone", "bot"})  # "menú del día", "robot de cocina"


def is_named_whole(fit: Fit[Item]) -> bool:
    """Whether the customer said every telling word of one of its names."""
    said = Field([" ; ".join(word.text for word in fit.named)])
    one = fit.entry
    names = (one.name, *one.aliases) if isinstance(one, Service) else (one.name, one.sku)
    telling = ([word for word in read(name) if word.weighs] for name in names)
    return any(words and all(said.agreement(w)[0] >= ALIKE for w in words) for words in telling)


def best_passage(
    question: Question, passages: Sequence[Passage], excused: set[Word]
) -> Fit[Passage] | None:
    """`excused` words name an item: "¿puedo devolver el molino?" is about returns."""
    subject = question.subject or [word for word in question.words if word.senses & _ALSO_TOPICS]
    words = [word for word in question.words if not word.senses & _ONLY_ASKING]
    fits = _fits(words, passages, [(one.title, one.text) for one in passages], KIN)
    fitting = (fit for fit in fits if _answers(fit, subject, excused | question.names))
    return max(fitting, key=lambda fit: fit.score, default=None)


def discounts_for(question: Question, passages: Sequence[Passage]) -> Passage | None:
    """One on discounts that also speaks of what is being haggled over."""
    goods = [word for word in question.subject if "discount" not in word.senses]
    offers = [one for one in passages if Question(f"{one.title} {one.text}").has("discount")]
    fits = _fits(goods, offers, [(one.title, one.text) for one in offers], SYNONYM)
    best = max(fits, key=lambda fit: fit.score, default=None)
    return best.entry if best and best.held else None


_ONLY_ASKING = frozenset({"asking", "want", "have"})
_ALSO_TOPICS = frozenset({"holiday", "bring"})


def _answers(fit: Fit[Passage], subject: list[Word], excused: set[Word]) -> bool:
    held = [word for word in subject if word in fit.held]
    missed = [word for word in subject if word not in fit.held and word not in excused]
    if not held:
        return False
    # A wider word counts only as the whole title: "Mascotas" covers dogs, "Mascotas exóticas" not.
    is_general = len(Question(fit.entry.title).subject) == 1
    firm = [word for word in held if fit.held[word] >= KIND or (is_general and word in fit.named)]
    if len(subject) > 1:  # among a passage's many words, some will look like one of several
        firm = [word for word in firm if fit.held[word] != ALIKE or word in fit.named]
    # One everyday word in the middle of a passage does not answer a question of several.
    if len(subject) > len(firm) == 1 and firm[0].role != "topic" and firm[0] not in fit.named:
        return False
    if not missed:
        return bool(firm)
    if any(word.role == "topic" for word in missed):
        return len(firm) > len(missed)
    if any(word.role == "topic" and word in fit.named for word in firm):
        return len(missed) <= len(firm)
    return len(firm) > len(missed)
