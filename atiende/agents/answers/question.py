"""Cut a message into its questions, and tell what each one asks from what it is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from atiende.tools.knowledge.lexicon import Word, read, senses_of

PLAIN = frozenset({"open", "holiday", "address", "phone", "website"})  # they need no subject
_LONGEST = 1000  # characters
_MOST_QUESTIONS = 4
_CLAUSE_END = re.compile(r"(?<=[?!;\n])|(?<=[.,])(?<!Dr\.)(?<!Dra\.)(?=\s)|(?=¿)")
_AND = re.compile(r"\s(?:y|e|and)\s", re.IGNORECASE)
_PROPER_NOUN = re.compile(r"\b(?:a|en|para|hasta|em|pra|to|in|soy|sou)((?: [A-ZÁÉÍÓÚ][^\W\d]+)+)")


@dataclass(frozen=True)
class Question:
    text: str

    @cached_property
    def words(self) -> list[Word]:
        return list(dict.fromkeys(read(self.text)))

    @cached_property
    def subject(self) -> list[Word]:
        """What it is about, as opposed to what it asks."""
        return [word for word in self.words if word.weighs]

    @cached_property
    def names(self) -> set[Word]:
        """Towns and people: "¿envían a Monterrey?" is answered by a passage that names none."""
        said = read(" ".join(_PROPER_NOUN.findall(self.text)))
        return {word for word in said if not word.senses}

    @cached_property
    def senses(self) -> set[str]:
        return senses_of(self.words)

    def has(self, *senses: str) -> bool:
        return not self.senses.isdisjoint(senses)

    @property
    def asks(self) -> bool:
        return "?" in self.text or any(word.role == "cue" for word in self.words)

    def after(self, other: "Question") -> "Question":
        return Question(f"{other.text} {self.text}")

    def halves(self) -> list["Question"]:
        """Split at "and". In "cuánto vale esto y aquello", the second half asks the same."""
        first, *rest = (Question(text) for text in _AND.split(self.text, _MOST_QUESTIONS - 1))
        cues = Question(" ".join(word.text for word in first.words if word.role == "cue"))
        rest = [one if any(w.role == "cue" for w in one.words) else one.after(cues) for one in rest]
        return [one for one in (first, *rest) if one.words]


def questions_in(text: str) -> list[list[Question]]:
    """Each question's readings, likelier first: alone, and with what was said around it."""
    return list(_readings(text[:_LONGEST]))[:_MOST_QUESTIONS]


def _readings(text: str) -> Iterator[list[Question]]:
    clauses = [one for part in _CLAUSE_END.split(text) if (one := Question(part)).words]
    if not any(clause.asks for clause in clauses):
        yield [Question(text)]
        return
    for at, clause in enumerate(clauses):
        if clause.asks:
            around = [*clauses[max(at - 1, 0) : at], *clauses[at + 1 : at + 2]]
            # "Me interesa la prensa, ¿cuánto vale?" borrows its subject from a neighbour.
            joined = [
                clause.after(other)
                for other in around
                if other.subject and not (clause.subject and other.asks)
            ]
            if clause.subject or clause.has(*PLAIN):
                yield [clause, *joined]
            elif clause.has("price") and any(other.subject and other.asks for other in around):
                yield joined  # "¿Ponen microchip? ¿Cuánto vale?" asks for no price list
            else:
                yield [*joined, clause]
