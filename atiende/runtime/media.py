"""Fetches customers' files while the provider still has them, and tells what they really are."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from atiende.channels.downloads import FileTooLarge
from atiende.domain.channel import Channel, ChannelError
from atiende.domain.errands import Errand, TryLater
from atiende.store import attachments
from atiende.store.database import NotFound, Store

MOST_BYTES = 16 * 2**20  # WhatsApp's own limit for all but documents
_MOST_ATTEMPTS = 20  # about an hour and a half
_AT_ONCE = 4  # each holds its file in memory
_UNKNOWN = "application/octet-stream"

# What a browser may show or play. The sender chooses the declared type, so the bytes decide.
_PLAYABLE = {
    "image/jpeg": ("jpg", rb"\xff\xd8\xff"),
    "image/png": ("png", rb"\x89PNG\r\n\x1a\n"),
    "image/gif": ("gif", rb"GIF8[79]a"),
    "image/webp": ("webp", rb"RIFF....WEBP"),
    "audio/ogg": ("ogg", rb"OggS"),
    "audio/wav": ("wav", rb"RIFF....WAVE"),
    "audio/mp4": ("m4a", rb"....ftypM4A"),
    "audio/aac": ("aac", rb"\xff[\xf1\xf9]"),
    "audio/mpeg": ("mp3", rb"ID3|\xff[\xe3\xf3\xfa\xfb]"),
}
# What keeps its extension as a download. Any other, such as a page or a program, loses it.
_OFFICE = "application/vnd.openxmlformats-officedocument"
_SAVED = {
    "application/pdf": "pdf",
    "text/plain": "txt",
    "video/mp4": "mp4",
    "video/3gpp": "3gp",
    "audio/amr": "amr",
    f"{_OFFICE}.wordprocessingml.document": "docx",
    f"{_OFFICE}.spreadsheetml.sheet": "xlsx",
    f"{_OFFICE}.presentationml.presentation": "pptx",
}


def type_of(data: bytes, declared: str | None) -> str:
    for mime_type, (_, signature) in _PLAYABLE.items():
        if re.match(signature, data, re.DOTALL):
            return mime_type
    plain = (declared or "").partition(";")[0].strip().lower()
    if plain == "audio/mp4" and data[4:8] == b"ftyp":
        return plain
    return plain if plain in _SAVED else _UNKNOWN


def is_playable(mime_type: str | None) -> bool:
    return mime_type in _PLAYABLE


def file_name(message: int, mime_type: str) -> str:
    extension = _PLAYABLE[mime_type][0] if is_playable(mime_type) else _SAVED.get(mime_type, "bin")
    return f"whatsapp-{message}.{extension}"


@dataclass(frozen=True, slots=True)
class MediaFetcher:
    store: Store
    channels: Mapping[str, Channel]
    _at_once: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(_AT_ONCE))

    async def __call__(self, errand: Errand) -> None:
        with suppress(NotFound):  # erased since
            async with self._at_once:
                await self._fetch(errand, errand.payload["message"])

    async def _fetch(self, errand: Errand, message: int) -> None:
        media = await self.store.read(attachments.wanted, message)
        if media is None:
            return
        channel = self.channels.get(errand.payload["channel"])
        if channel is None or errand.attempt > _MOST_ATTEMPTS:
            await self.store.write(attachments.save, message, "lost", None, None)
            return
        try:
            data = await channel.download(media, MOST_BYTES)
        except FileTooLarge:
            await self.store.write(attachments.save, message, "too_large", None, None)
        except ChannelError as error:
            raise TryLater(f"A customer's file could not be fetched. {error}") from None
        else:
            mime_type = type_of(data, media.mime_type)
            await self.store.write(attachments.save, message, "kept", mime_type, data)
