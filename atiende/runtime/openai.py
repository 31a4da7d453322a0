"""The connection to an OpenAI-compatible endpoint."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from atiende.agents.model import Model
from atiende.settings import Settings


@asynccontextmanager
async def connect_model(settings: Settings) -> AsyncIterator[Model | None]:
    if settings.openai_api_key is None:
        yield None
        return
    # Slow to import, and not needed without a key.
    from langchain_openai import ChatOpenAI
    from openai import DefaultAsyncHttpxClient

    # Other servers and models may refuse OpenAI's own parameters.
    official = urlsplit(settings.openai_base_url).hostname == "api.openai.com"
    reasons = settings.model_name.startswith(("gpt-5", "gpt-6"))
    async with DefaultAsyncHttpxClient() as http:
        chat = ChatOpenAI(
            model=settings.model_name,
            api_key=settings.openai_api_key,
            base_url=settings.openai_base_url,
            reasoning_effort=settings.model_reasoning_effort or ("none" if reasons else None),
            store=False if official else None,
            use_responses_api=False,
            max_completion_tokens=500,
            timeout=settings.model_timeout_seconds,
            max_retries=0,
            http_async_client=http,
        )
        yield Model(chat, settings.model_timeout_seconds)
