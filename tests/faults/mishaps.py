"""Which call to a fake service goes wrong, and how."""

import threading
from collections import Counter
from itertools import count


class Mishaps:
    """One call in `every` goes wrong. The kinds take turns, so that a short run meets them all."""

    def __init__(self, kinds, every, random):
        self.fired = Counter(dict.fromkeys(kinds, 0))
        self._kinds, self._every = random.sample(list(kinds), len(kinds)), every
        self._calls = count(1)
        self._lock = threading.Lock()  # each fake has its own thread

    def draw(self):
        with self._lock:
            turn, rest = divmod(next(self._calls), self._every)
            if rest or not self._kinds:
                return None
            kind = self._kinds[turn % len(self._kinds)]
            self.fired[kind] += 1
            return kind
