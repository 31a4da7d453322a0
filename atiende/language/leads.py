"""The e-mail address that a customer leaves, and the name that comes with it."""

from collections.abc import Sequence

from atiende.domain.commands import Command
from atiende.language.terms import Scene, Term
from atiende.language.tokens import fold

_LONGEST_NAME = 5


def take_contact(terms: list[Term], scene: Scene) -> tuple[Command | None, list[Term]]:
    """The lead, and the terms that are left to read."""
    addresses = [scene.typed(term) for term in terms if term.has("email")]
    if not addresses:
        return None, terms
    email, name = addresses[-1], None  # a second address corrects the first
    for index, term in enumerate(terms):
        if term.has("i_am", "own_name") and (words := _name(terms, index, email, scene)):
            name = scene.typed(words[0], words[-1])
            terms = [*terms[:index], *terms[index + 1 + len(words) :]]
            break
    rest = [term for term in terms if not term.has("email", "mailbox")]
    return Command(intent="lead", email=email, name=name), rest


def _name(terms: Sequence[Term], index: int, email: str, scene: Scene) -> list[Term]:
    """ "Soy" leads to "alérgica" as well, so its word needs a capital or a place in the address."""
    words: list[Term] = []
    announced = terms[index].has("own_name")
    for term in terms[index + 1 : index + 1 + _LONGEST_NAME]:
        if term.has("pause", "and", "email", "mailbox", "want", "my", "me"):
            break
        typed = scene.typed(term)
        spelled = len(typed) > 2 and fold(typed) in fold(email).partition("@")[0]
        strange = term.has("unknown", "name", "resource") and (announced or bool(words))
        if not (typed.istitle() or spelled or strange or (words and term.has("of", "the"))):
            break
        words.append(term)
    while words and words[-1].has("of", "the"):
        words.pop()
    return words
