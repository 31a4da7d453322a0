"""Sends each conversation's parts in order, within the number's rate."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from time import monotonic

import structlog

from atiende.domain.channel import Channel, Failure, Receipt, SendFailed
from atiende.store import outbox, receipts
from atiende.store.database import Store
from atiende.store.outbox import Parcel

log = structlog.get_logger()

_THROTTLE_PAUSE = 0.25  # seconds for which the whole number rests when the provider says so


@dataclass(slots=True)
class Sender:
    store: Store
    channels: Mapping[str, Channel]
    per_second: float
    reconcile: timedelta
    _free_at: float = 0

    async def run(self, conversation: int) -> None:
        while True:
            # Queue first and claim after, so that a waiting part can still be withdrawn,
            # and a crash leaves in doubt only those that were really on their way.
            await self._wait_for_slot()
            parcel = await self.store.write(outbox.claim_next, conversation, self.reconcile)
            if parcel is None:
                return
            receipt = await self._send(parcel)
            await self.store.write(receipts.record, receipt, self.reconcile)
            if not parcel.more:
                return

    async def _send(self, parcel: Parcel) -> Receipt:
        try:
            channel = self.channels.get(parcel.channel or next(iter(self.channels), ""))
            if channel is None:
                raise SendFailed(
                    Failure("connection", f"{parcel.channel or 'WhatsApp'} is not configured")
                )
            sent = await channel.send(parcel.to, parcel.reply, parcel.tag)
        except SendFailed as error:
            failure = error.failure
        except Exception:
            log.exception("send_crashed", tag=parcel.tag)
            failure = Failure("unknown", "internal error")
        else:
            return Receipt(sent.provider_id, "sent", parcel.tag, billed=sent.billed)
        log.warning("send_failed", tag=parcel.tag, trouble=failure.trouble, detail=failure.detail)
        if failure.trouble == "throttled":
            self._free_at = max(self._free_at, monotonic() + _THROTTLE_PAUSE)
        return Receipt("", "failed", parcel.tag, failure)

    async def _wait_for_slot(self) -> None:
        now = monotonic()
        slot = max(self._free_at, now)
        self._free_at = slot + 1 / self.per_second
        if slot > now:
            await asyncio.sleep(slot - now)
