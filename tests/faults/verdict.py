"""What the judge found."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

_EXAMPLES = 3


@dataclass
class Verdict:
    figures: Counter = field(default_factory=Counter)
    faults: Counter = field(default_factory=Counter)
    allowed: Counter = field(default_factory=Counter)  # exceptions that the design provides for
    violations: dict = field(default_factory=lambda: defaultdict(list))

    def require(self, condition, violation, *details):
        if not condition:
            self.violations[violation].append(" ".join(map(str, details)))

    def __str__(self):
        lines = []
        tallies = {"Run": self.figures, "Faults": self.faults, "Allowed by design": self.allowed}
        for title, tally in tallies.items():
            lines += [title, *(f"{number:8,} {name}" for name, number in tally.items())]
        for violation, cases in self.violations.items():
            lines += [f"FAILED, {len(cases):,} times: {violation}"]
            lines += [f"         {case}" for case in cases[:_EXAMPLES]]
        return "\n".join(lines if self.violations else [*lines, "PASSED"])
