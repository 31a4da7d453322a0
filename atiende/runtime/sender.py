"""Sends each conversation's parts in order, within the number's rate."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from time import monotonic

import structlog

from atiende.domain.channel import Channel, Failure, Receipt, SendFailed
from atiende.runtime import metrics
from atiende.runtime.peers import Pace
from atiende.store import outbox, receipts
from atiende.store.database import LEASE, Store, Tx
from atiende.store.engines import Outage
from atiende.store.outbox import Parcel

log = structlog.get_logger()

_THROTTLE_PAUSE = 0.25  # seconds for which the whole number rests when the provider says so
_OUTAGE_PAUSE = 0.5


@dataclass(slots=True)
class Sender:
    store: Store
    channels: Mapping[str, Channel]
    pace: Pace
    reconcile: timedelta
    held: set[int] = field(default_factory=set)  # the parts on their way
    _busy: int = 0  # conversations between their claim and its record
    _stopping: bool = False

    async def run(self, conversation: int) -> None:
        # Queue first and claim after, so that a waiting part can still be withdrawn,
        # and a crash leaves in doubt only those that were really on their way.
        more = True
        while more and await self.pace.wait(conversation) and not self._stopping:
            self._busy += 1
            try:
                more = await self._send_next(conversation)
            finally:
                self._busy -= 1

    async def stop(self, grace: float) -> None:
        """Claim no more, and wait for those on their way: one cut short would be in doubt."""
        self._stopping = True
        deadline = monotonic() + grace
        while self._busy and monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.02)

    async def _send_next(self, conversation: int) -> bool:
        parcel, claimed_at = await self.store.jot(self._claim, conversation)
        if parcel is None:
            return False
        self.held.add(parcel.id)
        try:
            await self._record(await self._send(parcel, claimed_at))
        finally:
            self.held.discard(parcel.id)
        return parcel.more

    def _claim(self, tx: Tx, conversation: int) -> tuple[Parcel | None, float]:
        now = monotonic()
        return outbox.claim_next(tx, conversation, self.reconcile), now

    async def _send(self, parcel: Parcel, claimed_at: float) -> Receipt:
        name = parcel.channel or next(iter(self.channels), "")
        try:
            if (channel := self.channels.get(name)) is None:
                raise SendFailed(Failure("connection", f"{name or 'WhatsApp'} is not configured"))
            # Frozen since the claim, this process may have lost the part to another.
            if monotonic() - claimed_at > LEASE.total_seconds() / 2:
                raise SendFailed(Failure("retry", "The worker was held up"))
            sent = await channel.send(parcel.to, parcel.reply, parcel.tag)
        except SendFailed as error:
            failure = error.failure
        except Exception:
            log.exception("send_crashed", trace=parcel.trace, tag=parcel.tag)
            failure = Failure("unknown", "internal error")
        else:
            log.info("sent", trace=parcel.trace, tag=parcel.tag)
            metrics.SENDS.labels(self.store.business, name, "sent").inc()
            return Receipt(sent.provider_id, "sent", parcel.tag, billed=sent.billed)
        trouble = {"trouble": failure.trouble, "detail": failure.detail}
        log.warning("send_failed", trace=parcel.trace, tag=parcel.tag, **trouble)
        metrics.SENDS.labels(self.store.business, name, failure.trouble).inc()
        if failure.trouble == "throttled":
            await self.pace.rest(_THROTTLE_PAUSE)
        return Receipt("", "failed", parcel.tag, failure)

    async def _record(self, receipt: Receipt) -> None:
        """Only this process knows how the send ended, so it outwaits the database's outage."""
        while True:
            try:
                await self.store.jot(receipts.record, receipt, self.reconcile)
            except Outage:
                await asyncio.sleep(_OUTAGE_PAUSE)
            else:
                return
