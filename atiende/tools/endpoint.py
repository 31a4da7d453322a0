"""A chat model behind an OpenAI-compatible endpoint: one deadline, one retry, one price list."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from time import monotonic
from typing import Any, TypeVar

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, MessageLikeRepresentation

from atiende.domain.model import ModelFailed
from atiende.settings import Settings
from atiende.tools.dialects import chat_parameters, tool_parameters
from atiende.tools.openai_errors import out_of_credit, status_of
from atiende.tools.openai_http import on_first_use

T = TypeVar("T")
Messages = Sequence[MessageLikeRepresentation]

# US dollars for a million tokens in and out. A model not listed is counted at the dearest.
_PRICES = {
    "gpt-6-luna": (0.10, 0.50),
    "gpt-5.6-luna": (0.20, 1.20),
    "gpt-5.4-mini": (0.75, 4.50),
    "gpt-6.1-terra": (1.00, 5.00),
}
_RETRY_PAUSE = 0.3
_REST_SECONDS = 30
_TIMEOUTS_BEFORE_REST = 3


class Endpoint:
    def __init__(
        self, chat: Callable[[], BaseChatModel], settings: Settings, **with_tools: Any
    ) -> None:
        self.chat = chat
        self._with_tools = with_tools  # options for the calls that offer tools
        # Held during each call, where other processes share the limit.
        self.shared_slot: Callable[[], AbstractAsyncContextManager[None]] = nullcontext
        self.settings = settings
        self._at_once = asyncio.Semaphore(settings.model_concurrency)
        self._timeouts = 0
        self._rests_until = 0.0
        self._last_failure = ModelFailed("unavailable", "")

    async def ask(self, messages: Messages, parse: Callable[[AIMessage], T], **options: Any) -> T:
        return parsed(await self.call(messages, **options), parse)

    async def call(self, messages: Messages, **options: Any) -> AIMessage:
        """After a failure that will repeat, calls fail at once, so that customers need not wait."""
        if monotonic() < self._rests_until:
            raise ModelFailed(self._last_failure.outage, str(self._last_failure), called=False)
        if "tools" in options:
            options |= self._with_tools
        with suppress(Exception):  # it fails again below, as a call
            self.chat()  # the first time, its import is no part of the deadline
        sent = False
        try:
            deadline = asyncio.timeout(self.settings.model_timeout_seconds)
            async with deadline, self._at_once, self.shared_slot():
                sent = True
                reply = await self._with_one_retry(messages, options)
        except Exception as error:  # compatible servers fail in more ways than the SDK names
            if not sent:  # our own queue is no sign that the model is down
                raise ModelFailed(
                    "limit", "More calls waited than MODEL_CONCURRENCY allows.", called=False
                ) from None
            failure = self._last_failure = _failure(error)
            self._timeouts = self._timeouts + 1 if failure.outage == "timeout" else 0
            hopeless = failure.outage in ("no_credit", "credentials")
            if hopeless or self._timeouts >= _TIMEOUTS_BEFORE_REST:
                self._rests_until = monotonic() + _REST_SECONDS
            raise failure from None
        self._timeouts = 0
        return reply

    def cost(self, tokens_in: int, tokens_out: int) -> float:
        listed = _PRICES.get(self.settings.model_name.rpartition("/")[2], max(_PRICES.values()))
        given = (self.settings.model_input_usd, self.settings.model_output_usd)
        price_in, price_out = (
            a if a is not None else b for a, b in zip(given, listed, strict=True)
        )
        return (tokens_in * price_in + tokens_out * price_out) / 1e6

    async def _with_one_retry(self, messages: Messages, options: dict[str, Any]) -> AIMessage:
        try:
            return await self.chat().ainvoke(messages, **options)
        except Exception as error:
            if _failure(error).outage != "unavailable" or status_of(error) in (400, 422):
                raise
            headers = getattr(getattr(error, "response", None), "headers", {})
            asked = headers.get("retry-after", "")
            pause = int(asked) if asked.isdecimal() else _RETRY_PAUSE
            if pause > self.settings.model_timeout_seconds / 2:
                raise
        await asyncio.sleep(pause)
        return await self.chat().ainvoke(messages, **options)


def parsed(reply: AIMessage, parse: Callable[[AIMessage], T]) -> T:
    try:
        return parse(reply)
    except ValueError:
        raise ModelFailed("nonsense", "The model's answer could not be used.") from None


def _failure(error: Exception) -> ModelFailed:
    """In our own words, since a provider's may quote the key or the customer."""
    from openai import APIConnectionError, APITimeoutError

    status = status_of(error)
    if isinstance(error, TimeoutError | APITimeoutError):
        return ModelFailed("timeout", "The model did not answer within MODEL_TIMEOUT_SECONDS.")
    if out_of_credit(error):
        return ModelFailed("no_credit", "The model's account has no credit left.")
    if status in (401, 403, 404):
        names = "MODEL_NAME and OPENAI_BASE_URL" if status == 404 else "OPENAI_API_KEY"
        return ModelFailed("credentials", f"The model's server answered {status}. Check {names}.")
    if status:
        return ModelFailed("unavailable", f"The model's server answered {status}.")
    if isinstance(error, APIConnectionError):
        return ModelFailed("unavailable", "The model's server cannot be reached.")
    return ModelFailed("nonsense", "The model refused, or its answer was cut short.")


@asynccontextmanager
async def connect_model(settings: Settings) -> AsyncIterator[Endpoint | None]:
    if settings.openai_api_key is None:
        yield None
        return

    def make(http: Any) -> BaseChatModel:
        from langchain_openai import ChatOpenAI

        return ChatOpenAI(
            model=settings.model_name,
            api_key=settings.openai_api_key,
            base_url=settings.openai_base_url,
            use_responses_api=False,
            timeout=settings.model_timeout_seconds,
            max_retries=0,
            http_async_client=http,
            http_socket_options=(),  # or it warns about a proxy, for a client that we never use
            **chat_parameters(settings),
        )

    async with on_first_use(make) as chat:
        yield Endpoint(chat, settings, **tool_parameters(settings))
