"""How long to wait for a customer to finish typing."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from atiende.domain.messages import Incoming
from atiende.language.reader import Reader

SHORT_WAIT = 0.6
_LONGEST_WAITS = 3  # the whole burst gets no more than this many long waits


def quiet_at(
    burst: Sequence[Incoming], arrivals: Sequence[datetime], reader: Reader, longest: float
) -> datetime:
    """When the burst counts as complete, if nothing else arrives."""
    last = burst[-1]
    if longest == 0 or last.kind == "tap":
        wait = 0.0
    elif len(burst) > 1 or (last.kind == "text" and reader.expects_more(last.text)):
        wait = longest
    else:
        wait = min(SHORT_WAIT, longest)
    cap = arrivals[0] + timedelta(seconds=_LONGEST_WAITS * longest)
    return min(arrivals[-1] + timedelta(seconds=wait), cap)
