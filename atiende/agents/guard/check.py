"""The guard's one entry point: the first reason why a model's reply must not be sent."""

import re
from collections.abc import Iterator

from atiende.agents.guard.actions import claimed_actions
from atiende.agents.guard.assent import false_assent
from atiende.agents.guard.claims import contradictions, unsupported_claims
from atiende.agents.guard.evidence import Evidence, Grounds, Violation
from atiende.agents.guard.facts import uncounted_stock, unsourced_figures, wrong_orders, wrong_stock
from atiende.agents.guard.leaks import leaked_instructions, leaks, unknown_contacts
from atiende.agents.guard.prices import wrong_prices
from atiende.agents.guard.schedule import wrong_schedule
from atiende.agents.guard.sentences import read, visible
from atiende.agents.guard.support import unsupported

__all__ = ["MAX_CHARACTERS", "Grounds", "Violation", "check"]

MAX_CHARACTERS = 1000

_MACHINE_TEXT = re.compile(
    r"""[{}] | ``` | ^\s*\[\s*["\]] | </?[a-z_|]+> | \[[A-Za-z_ ]+\](?!\()
    | \b[a-z]+_[a-z_]+\( | Traceback
    | \b[A-Z][a-z]\w*(?:Error|Exception)\b | (?i:\berror(?:\ code)?:|\berror\ \d{3})
    | (?i:internal\ server\ error|rate\ limit|recursion\ limit|iteration\ limit)
    | \b(?:null|undefined|NaN)\b | ^None$""",
    re.VERBOSE,
)
_RULES = (
    leaks,
    wrong_prices,
    unsupported_claims,
    claimed_actions,
    wrong_stock,
    uncounted_stock,
    wrong_orders,
    unsourced_figures,
    wrong_schedule,
    contradictions,
    false_assent,
    unsupported,
)


def check(reply: str, grounds: Grounds) -> Violation | None:
    return next(_violations(reply, grounds), None)


def _violations(reply: str, grounds: Grounds) -> Iterator[Violation]:
    # The limit comes first, and bounds the work of every other rule.
    if len(reply) > MAX_CHARACTERS or len(text := visible(reply)) > MAX_CHARACTERS:
        yield Violation("length", f"The reply is over {MAX_CHARACTERS} characters. Be brief.")
        return
    if not any(character.isalnum() for character in text):
        yield Violation("empty", "The reply is empty.")
    evidence = Evidence(grounds)
    yield from unknown_contacts(text, evidence)
    if _MACHINE_TEXT.search(text):
        yield Violation("format", "The reply holds code, a placeholder or an error message.")
    yield from leaked_instructions(text, evidence)
    sentences = read(text, grounds.business.language)
    for rule in _RULES:
        yield from rule(sentences, evidence)
