"""The models that the settings switch on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from langchain_core.language_models import BaseChatModel

from atiende.settings import Settings
from atiende.tools.endpoint import Endpoint, connect_model
from atiende.tools.speech import Transcriber, connect_transcriber


@dataclass(frozen=True, slots=True)
class Models:
    chat: Endpoint | None
    transcriber: Transcriber | None


@asynccontextmanager
async def connect_models(
    settings: Settings, own: BaseChatModel | None = None
) -> AsyncIterator[Models]:
    async with connect_model(settings) as chat, connect_transcriber(settings) as transcriber:
        yield Models(Endpoint(lambda: own, settings) if own else chat, transcriber)
