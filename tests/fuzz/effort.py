"""How long the fuzz runs, and on what: `FUZZ_EFFORT=50 FUZZ_SEED=7 pytest tests/fuzz`."""

import os
from random import Random

_EFFORT = int(os.environ.get("FUZZ_EFFORT", "1"))
_SEED = os.environ.get("FUZZ_SEED", "1")


def cases(count):
    """A generator of its own for each case, so that a change to one leaves the others alone."""
    return (Random(f"{_SEED} {number}") for number in range(count * _EFFORT))
