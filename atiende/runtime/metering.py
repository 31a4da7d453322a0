"""Keeps one contact's use of the model within the limits, and tells the owner when it fails."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, TypeVar

import structlog
from langchain_core.messages import AIMessage

from atiende.domain.model import ModelFailed
from atiende.runtime import metrics
from atiende.settings import Settings
from atiende.store import alerts, usage
from atiende.store.database import Store, Tx
from atiende.store.usage import WHOLE_BUSINESS, Allowance
from atiende.tools.endpoint import Endpoint, Messages, parsed

log = structlog.get_logger()
T = TypeVar("T")

_ALERT = "model"
_QUIET = timedelta(minutes=30)
_CHARACTERS_A_TOKEN = 3

Payer = tuple[Store, int]  # whose books a call goes on, and as which spender


@dataclass(frozen=True, slots=True)
class Metered:
    endpoint: Endpoint
    store: Store
    contact: int
    costs: list[float] = field(default_factory=list)  # of each call, in US dollars

    async def ask(self, messages: Messages, parse: Callable[[AIMessage], T], **options: Any) -> T:
        await admit(self.store, self.endpoint.settings, self.contact)
        tokens, failure = (0, 0), None
        try:
            reply = await self.endpoint.call(messages, **options)
            tokens = _tokens(messages, reply)
            return parsed(reply, parse)
        except ModelFailed as error:
            failure = error
            log.warning("model_failed", outage=error.outage, detail=str(error))
            if error.called and error.outage in ("timeout", "nonsense") and not any(tokens):
                tokens = _tokens(messages, AIMessage(""))  # billed all the same
            raise
        finally:
            self.costs.append(usd := self.endpoint.cost(*tokens))
            metrics.MODEL_USD.labels(self.store.business).inc(usd)
            if failure is None or failure.called:
                outcome = failure.outage if failure else "ok"
                metrics.MODEL_CALLS.labels(self.store.business, outcome).inc()
            await self.store.jot(self._record, usd, failure)

    def _record(self, tx: Tx, usd: float, failure: ModelFailed | None) -> None:
        usage.charge(tx, self.contact, usd)
        if failure:
            alerts.raise_alert(tx, _ALERT, str(failure))
        else:
            alerts.clear(tx, _ALERT, quiet_for=_QUIET)


async def admit(store: Store, settings: Settings, contact: int) -> None:
    """Count a paid call, or raise `ModelFailed`."""
    allowances = [
        Allowance(WHOLE_BUSINESS, settings.model_calls_per_minute, settings.model_daily_usd),
        Allowance(
            contact, settings.model_contact_calls_per_minute, settings.model_contact_daily_usd
        ),
    ]
    if used_up := await store.jot(usage.admit, allowances):
        whose = "MODEL" if used_up.spender == WHOLE_BUSINESS else "MODEL_CONTACT"
        detail = (
            f"The limit of {used_up.calls_per_minute} calls a minute ({whose}_CALLS_PER_MINUTE) "
            f"or of {used_up.daily_usd:g} USD a day ({whose}_DAILY_USD) has been reached."
        )
        log.warning("model_limited", detail=detail)
        if used_up.spender == WHOLE_BUSINESS:
            await store.write(alerts.raise_alert, _ALERT, detail)
        raise ModelFailed("limit", detail, called=False)


def _tokens(messages: Messages, reply: AIMessage) -> tuple[int, int]:
    if counted := reply.usage_metadata:
        # OpenAI caches a long prompt unasked, and charges a quarter more for writing it.
        written = counted.get("input_token_details", {}).get("cache_creation", 0)
        return counted["input_tokens"] + written // 4, counted["output_tokens"]
    return len(str(messages)) // _CHARACTERS_A_TOKEN, len(reply.text) // _CHARACTERS_A_TOKEN
