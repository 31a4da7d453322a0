"""The one word that the reader lacks in an otherwise plain yes: "sí, dale, fiera"."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from atiende.domain.messages import LANGUAGES
from atiende.language.names import Names
from atiende.language.terms import Scene, Term
from atiende.language.vocabulary import vocabulary

_PLAIN = frozenset({"yes", "agree", "ok", "thanks", "courtesy", "pause"})
# A word that is nearly one of these may be a correction in haste.
_WEIGHTY = frozenset(
    {"weekday", "days_ahead", "month", "part", "number", "way", "next", "after", "before"}
    | {"no", "not", "maybe", "but", "cancel", "move", "hesitate", "drop", "another", "correction"}
)


def forgive_stray(terms: list[Term], names: Names, scene: Scene) -> list[Term]:
    """Take a short last word for a form of address, if nothing leads up to it but a double yes."""
    strays = [term for term in terms if _PLAIN.isdisjoint(term.tags)]
    if scene.cue.topic != "proposal" or len(strays) != 1 or not strays[0].has("unknown"):
        return terms
    stray = strays[0]
    before = [term for term in terms if term.start < stray.start]
    assents = [term for term in before if not term.has("pause")]
    # After a single yes the word may be the catch: "yes, pricey", "sí, yoga".
    firm = len(assents) > 1 and any(term.has("yes", "agree") for term in assents)
    last = all(term.has("pause") for term in terms[len(before) + 1 :])
    asks = any(term.has("question_mark") for term in terms)
    if not (firm and last) or asks or not _is_harmless(scene.typed(stray), stray.text, names):
        return terms
    return [term.meaning({"filler": True}) if term is stray else term for term in terms]


def _is_harmless(typed: str, word: str, names: Names) -> bool:
    if not (typed.isalpha() and typed.islower() and 3 <= len(word) <= 7):
        return False
    known = [vocabulary(language) for language in LANGUAGES]
    if any(word in one.words or word in one.short_forms for one in known):
        return False
    weighty = [
        phrase
        for one in known
        for phrase, tags in one.tags.items()
        if phrase[0] == word[0] and not _WEIGHTY.isdisjoint(tags)
    ]
    near = [*weighty, *names.words]
    if any(one.startswith(word) or (len(one) > 3 and word.startswith(one)) for one in near):
        return False
    slips = 1 if len(word) < 5 else 2
    return process.extractOne(word, near, scorer=OSA.distance, score_cutoff=slips) is None
