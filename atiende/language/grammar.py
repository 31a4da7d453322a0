"""Rules that rewrite a few neighbouring terms into one.

A pattern is a row of slots. `at? hour=clock|number` reads: perhaps a term tagged `at`, then one
tagged `clock` or `number`, to be known as `hour`. A slot with no name is known by its first tag.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from atiende.language.terms import EDGE, Scene, Term
from atiende.language.vocabulary import Tags


class _Slot(NamedTuple):
    name: str
    tags: tuple[str, ...]
    optional: bool


@dataclass(slots=True)
class Match:
    scene: Scene
    terms: dict[str, Term]  # by slot
    values: dict[str, Any]  # by slot: the value of the tag that matched
    before: Term  # already rewritten
    after: Term
    second_after: Term

    def __getitem__(self, slot: str) -> Any:
        return self.values.get(slot)

    def __contains__(self, slot: str) -> bool:
        return slot in self.terms


Rule = Callable[[Match], Tags | None]  # None turns the match down


class Grammar:
    """Rules tried from left to right. At each term, the first one declared that accepts wins."""

    def __init__(self) -> None:
        self._rules: list[tuple[tuple[_Slot, ...], Rule]] = []
        self._by_first_tag: dict[str, set[int]] = {}

    def rule(self, *patterns: str) -> Callable[[Rule], Rule]:
        def register(rule: Rule) -> Rule:
            for pattern in patterns:
                slots = tuple(map(_slot, pattern.split()))
                required = next(index for index, slot in enumerate(slots) if not slot.optional)
                for tag in (tag for slot in slots[: required + 1] for tag in slot.tags):
                    self._by_first_tag.setdefault(tag, set()).add(len(self._rules))
                self._rules.append((slots, rule))
            return rule

        return register

    def rewrite(self, terms: Sequence[Term], scene: Scene) -> list[Term]:
        padded, done, index = [*terms, EDGE, EDGE], [EDGE], 0
        while index < len(terms):
            term, end = padded[index], index + 1
            if not self._by_first_tag.keys().isdisjoint(term.tags):
                term, end = self._apply(padded, index, done[-1], scene) or (term, end)
            done.append(term)
            index = end
        return done[1:]

    def _apply(
        self, terms: list[Term], start: int, before: Term, scene: Scene
    ) -> tuple[Term, int] | None:
        first = terms[start]
        candidates = {rule for tag in first.tags for rule in self._by_first_tag.get(tag, ())}
        for number in sorted(candidates):
            slots, rule = self._rules[number]
            if filled := _fill(slots, terms, start):
                end = start + len(filled)
                values = {
                    name: next(filled[name].tags[tag] for tag in tags if tag in filled[name].tags)
                    for name, tags, _ in slots
                    if name in filled
                }
                if tags := rule(Match(scene, filled, values, before, terms[end], terms[end + 1])):
                    return Term(first.text, tags, first.start, terms[end - 1].end), end
        return None


def _fill(slots: tuple[_Slot, ...], terms: list[Term], index: int) -> dict[str, Term] | None:
    filled = {}
    for name, tags, optional in slots:
        term = terms[index]
        if term is not EDGE and not term.tags.keys().isdisjoint(tags):
            filled[name] = term
            index += 1
        elif not optional:
            return None
    return filled


def _slot(written: str) -> _Slot:
    name, _, listed = written.removesuffix("?").rpartition("=")
    tags = tuple(listed.split("|"))
    return _Slot(name or tags[0], tags, written.endswith("?"))
