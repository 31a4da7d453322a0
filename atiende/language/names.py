"""The business's own words: which service and which person or room a customer names."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from atiende.business.model import Business
from atiende.domain.messages import LANGUAGES
from atiende.language.spelling import Speller, sound
from atiende.language.terms import GLUE, Term
from atiende.language.tokens import tokenize
from atiende.language.vocabulary import Phrases, Tags, vocabulary

_ENDING = re.compile(r"(?<=...)(?:[aei]r(?:me|se|le|l[oa])?|acion|acao|ad[oa]|ing|[aeo])?(?:e?s)?$")
_JOINING = GLUE | {"and", "with", "or"}
_GENERIC = frozenset({"booking", "title"})  # "clase", "Dra.": they single nothing out


def stem(word: str) -> str:
    """What "corte", "cortes" and "cortarme" have in common."""
    return _ENDING.sub("", word, count=1)


@dataclass(frozen=True, slots=True)
class _Name:
    owner: str  # a service's or a resource's id
    keys: frozenset[str]
    telling: frozenset[str]  # those that are not generic


class Names:
    """Tags words as `service` or `resource`, with their keys, and says whose name they make."""

    def __init__(self, business: Business) -> None:
        self.phrases = Phrases()
        self._known = [vocabulary(language).tags for language in LANGUAGES]
        self._own = vocabulary(business.language).tags
        self._names: dict[str, list[_Name]] = {"service": [], "resource": []}
        self.words: set[str] = set()
        for service in business.services.values():
            for name in (service.name, *service.aliases):
                self._learn("service", service.id, name)
        # "Corte" and "cortes" are one service, but Mario and María are two people.
        self.speller = Speller(self.words)
        for resource in business.resources.values():
            for name in (resource.name, *resource.aliases):
                self._learn("resource", resource.id, name)
        self._keys = {
            kind: {key for name in names for key in name.keys}
            for kind, names in self._names.items()
        }

    def _learn(self, kind: str, owner: str, name: str) -> None:
        words = [token.text for token in tokenize(name) if token.kind != "sign"]
        keys = {
            word: _key(kind, word)
            for word in words
            if len(words) == 1 or _JOINING.isdisjoint(self._own.get(word, ()))
        }
        if not keys:
            return
        telling = (key for word, key in keys.items() if not self._is_generic(word))
        self._names[kind].append(_Name(owner, frozenset(keys.values()), frozenset(telling)))
        self.words.update(keys)
        if len(words) > 1:
            self.phrases.add(" ".join(words), kind, frozenset(keys.values()))

    def _is_generic(self, word: str) -> bool:
        return any(not _GENERIC.isdisjoint(known.get(word, ())) for known in self._known)

    def tags(self, word: str) -> Tags:
        keys = {kind: _key(kind, word) for kind in self._keys}
        return {kind: frozenset({key}) for kind, key in keys.items() if key in self._keys[kind]}

    def completes(self, kind: str, key: frozenset[str], said: frozenset[str]) -> bool:
        """Whether this word, with the others said, makes up a name of several words."""
        return any(key < name.keys <= said for name in self._names[kind])

    def is_whole(self, kind: str, word: str) -> bool:
        """Whether the word alone is a name. A person's first name or surname is enough."""
        key = {_key(kind, word)}
        alone = kind == "resource" or any(name.keys == key for name in self._names[kind])
        return alone and word in self.words

    def owners(self, kind: str, terms: Sequence[Term], *, generic: bool = True) -> set[str]:
        """Whose names fit the terms best. With `generic`, an alias such as "consulta" counts."""
        said = keys_in(kind, terms)
        scores: dict[tuple[bool, bool, int], set[str]] = {}
        for name in self._names[kind] if said else ():
            told = name.telling & said
            if told or (generic and name.keys <= said):
                whole = name.telling <= said and kind == "service"
                rank = (bool(told), len(told) > 1 or whole, len(name.keys & said) * 2 + whole)
                scores.setdefault(rank, set()).add(name.owner)
        return scores[max(scores)] if scores else set()

    def covers(self, kind: str, owner: str, terms: Sequence[Term]) -> bool:
        """Whether no telling word among the terms belongs to another's name alone."""
        said, names = keys_in(kind, terms), self._names[kind]
        own = {key for name in names if name.owner == owner for key in name.keys}
        return all(name.telling & said <= own for name in names)


def keys_in(kind: str, terms: Iterable[Term]) -> frozenset[str]:
    return frozenset(key for term in terms for key in term.tags.get(kind, ()))


@lru_cache(maxsize=4096)
def _key(kind: str, word: str) -> str:
    return stem(word) if kind == "service" else sound(word)
