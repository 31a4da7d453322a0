"""Measuring and cutting text the way WhatsApp's limits require."""

import re
from bisect import bisect_right
from itertools import accumulate

# Where a message may end, best first. A space beside a digit is none of them, which keeps
# "$ 45.000", "1.250,00 €" and "5 pm" whole without a list of currencies.
_GAPS = (
    re.compile(r"\n\s*\n\s*"),
    re.compile(r"\n\s*"),
    re.compile(r"(?<=[.!?…]) +(?![\d\s])"),
    re.compile(r"(?<![\d\s])[ \t]+(?![\d\s])"),
)
_GAP_AMONG_NUMBERS = re.compile(r"(?<![$\s])\s+(?![€\s])")


def width(text: str) -> int:
    """The length in UTF-16 units, the strictest way in which a provider might count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clip(text: str, limit: int) -> str:
    """One line within the limit, with an ellipsis if something was dropped."""
    line = " ".join(text.split())
    if width(line) <= limit:
        return line
    head = line.encode("utf-16-le", "ignore")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return head.rstrip() + "…"


def split_text(text: str, limit: int, last_limit: int) -> list[str]:
    """The fewest parts, cut at the most natural gaps that cost no extra part.

    The last part is empty only when the text is, or when its last word exceeds `last_limit`.
    """
    text = text.strip()
    return [text] if width(text) <= last_limit else _Splitter(text, limit, last_limit).parts()


class _Splitter:
    def __init__(self, text: str, limit: int, last_limit: int) -> None:
        self._text = text
        self._limit = limit
        self._offsets = list(accumulate(map(width, text), initial=0))
        self._last_part_from = self._offsets[-1] - last_limit
        self._gaps = [[gap.end() for gap in pattern.finditer(text)] for pattern in _GAPS]
        self._poor_gaps = [gap.end() for gap in _GAP_AMONG_NUMBERS.finditer(text)]

    def parts(self) -> list[str]:
        parts, start = [], 0
        while self._offsets[start] < self._last_part_from:
            cut = min(self._cuts(start), key=self._cuts_needed)  # a tie goes to the better gap
            parts.append(self._text[start:cut].strip())
            start = cut
        return [*filter(None, parts), self._text[start:].strip()]

    def _cuts(self, start: int) -> list[int]:
        """The furthest gap of each sort at which a part that begins here may end."""
        end = bisect_right(self._offsets, self._offsets[start] + self._limit) - 1
        cuts = [cut for gaps in self._gaps for cut in _furthest(gaps, start, end)]
        cuts = cuts or _furthest(self._poor_gaps, start, end)
        # Only a word that is longer than a whole message is cut in two.
        return [*cuts, end] if end == len(self._text) or not cuts else cuts

    def _cuts_needed(self, start: int) -> int:
        count = 0
        while self._offsets[start] < self._last_part_from:
            start, count = max(self._cuts(start)), count + 1
        return count


def _furthest(gaps: list[int], start: int, end: int) -> list[int]:
    return gaps[bisect_right(gaps, start) : bisect_right(gaps, end)][-1:]
