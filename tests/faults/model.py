"""A model that answers from the sources in its prompt, when it answers at all."""

import json
import re
import time

from tests.fakes import FakeModel, ModelError

SIGNATURE = "Con gusto:"  # tells its answers from those quoted when it is down
MISHAPS = {
    "model throttles": (0, ModelError(429, "rate_limit_exceeded")),
    "model fails": (0, ModelError(500)),
    "model hangs": (30, ModelError(504)),
}
_THINKING_SECONDS = 0.4


class UnreliableModel(FakeModel):
    def __init__(self, mishaps):
        super().__init__()
        self._mishaps, self._asked_at = mishaps, 0
        self.answer = self._answer

    @property
    def is_thinking(self):
        """Whether its caller is in mid-turn, and will be for a moment yet."""
        return time.monotonic() - self._asked_at < _THINKING_SECONDS / 2

    def _answer(self, body):
        if kind := self._mishaps.draw():
            self.delay, error = MISHAPS[kind]
            return error
        self.delay, self._asked_at = _THINKING_SECONDS, time.monotonic()
        asked = json.loads(body["messages"][-1]["content"])
        return {"language": "es", "requests": [_request(asked)]}


def _request(asked):
    fact = re.search(r"El parqueadero de [^.]*\.", " ".join(asked["sources"]))
    if not (fact and "parqueadero" in asked["new_messages"]):
        return {"intent": "other"}
    return {"intent": "question", "answer": f"{SIGNATURE} {fact[0]}"}
