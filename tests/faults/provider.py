"""One number's side of Meta. It misbehaves, but never gives up on a webhook."""

import asyncio
import time
from itertools import repeat

from tests.fakes import FakeMeta

RETRY_SECONDS = 0.5
_PASSING_FAULT = 131000

MISHAPS = {
    "provider throttles": lambda meta, to: meta.throttle(to=to),
    "provider refuses": lambda meta, to: meta.refuse(_PASSING_FAULT, to=to),
    "provider fails after accepting": lambda meta, to: meta.fail_later(_PASSING_FAULT, to=to),
    "provider answers 502": lambda meta, to: meta.bad_gateway(to=to),
    "provider hangs": lambda meta, to: meta.hang(to=to),
    "provider cuts after accepting": lambda meta, to: meta.drop(to=to),
    "provider's receipts come first": lambda meta, to: meta.receipts_first(to=to),
}


class UnreliableMeta(FakeMeta):
    def __init__(self, number, mishaps):
        super().__init__()
        self.access_token, self.app_secret = f"token-{number}", f"secret-{number}"
        self.phone_number_id, self.account_id = f"8{number:014}", f"9{number:014}"
        self.number = f"+5760155502{number:02}"
        self.phones = {}  # for each, a function that shows it a message
        self.accepted_at = {}  # by the id of a send, on the clock that the database uses
        self.receipt_taken_at = {}  # when its first receipt was acknowledged
        self._mishaps = mishaps

    async def deliver(self, request):
        """Return once the webhook is acknowledged."""
        await asyncio.wrap_future(self._submit(self._deliver(request, None)))

    async def _handle_send(self, request, message):
        if kind := self._mishaps.draw():
            MISHAPS[kind](self, message.to)
        return await super()._handle_send(request, message)

    def _accept(self, message, error):
        super()._accept(message, error)
        self.accepted_at[message.id] = time.time()
        if not message.error and (show := self.phones.get(message.to)):
            show(message)

    async def _deliver(self, request, sent):
        await super()._deliver(request, sent)
        if sent:
            self.receipt_taken_at.setdefault(sent.id, time.time())

    def _pauses_before_retries(self, sent, outcome):
        return repeat(RETRY_SECONDS)
