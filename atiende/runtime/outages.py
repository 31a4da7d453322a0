"""One standing alert for a channel that can send nothing, until it works again."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, Literal

from sqlalchemy.exc import DBAPIError

from atiende.domain.channel import Channel, Event, Failure, Receipt, SendFailed, Sent
from atiende.domain.messages import Address, Reply
from atiende.store import alerts
from atiende.store.database import Store

Proof = Literal["accepted", "delivered"]


class Monitored:
    """A channel, and the watch on its sends."""

    def __init__(self, channel: Channel, store: Store) -> None:
        self._channel = channel
        self._store = store
        self._kind = f"channel:{channel.name}"
        # What would clear the alert, or None, so that a healthy send costs no write. An earlier
        # run may have left one open.
        self._awaits: Proof | None = "accepted"

    def __getattr__(self, name: str) -> Any:
        return getattr(self._channel, name)

    async def send(self, to: Address, reply: Reply, tag: str) -> Sent:
        try:
            sent = await self._channel.send(to, reply, tag)
        except SendFailed as error:
            await self._failed(error.failure, until="accepted")
            raise
        if self._awaits == "accepted":
            await self._clear()
        return sent

    async def hear(self, events: Sequence[Event]) -> None:
        """An account that is unpaid or locked accepts a send, and fails it afterwards."""
        for receipt in (event for event in events if isinstance(event, Receipt)):
            if receipt.failure:
                await self._failed(receipt.failure, until="delivered")
            elif self._awaits == "delivered" and receipt.status in ("delivered", "read"):
                await self._clear()

    async def _failed(self, failure: Failure, until: Proof) -> None:
        if failure.trouble == "connection":
            self._awaits = until
            with suppress(DBAPIError):  # it must not hide how the send ended, and will come again
                await self._store.write(alerts.raise_alert, self._kind, failure.detail)

    async def _clear(self) -> None:
        with suppress(DBAPIError):
            await self._store.write(alerts.clear, self._kind, quiet_for=timedelta(0))
            self._awaits = None
