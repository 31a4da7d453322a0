"""One person's data as a ZIP file: `data.json`, and the files that they sent."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress
from tempfile import TemporaryFile
from typing import Any
from zipfile import ZipFile

from atiende.runtime.media import file_name
from atiende.store import attachments, personal
from atiende.store.database import NotFound, Store

_CHUNK = 2**18


async def export(store: Store, contact: int) -> AsyncIterator[bytes]:
    """Raises `NotFound` at once, and not when the first bytes are asked for."""
    return _zipped(store, await store.read(personal.export, contact))


async def _zipped(store: Store, rows: dict[str, list[dict[str, Any]]]) -> AsyncIterator[bytes]:
    with TemporaryFile() as file:  # their files may not fit in memory together
        with ZipFile(file, "w") as archive:
            for row in rows["attachments"]:
                with suppress(NotFound):  # never fetched, or revoked since
                    kept = await store.read(attachments.of, row["message_id"])
                    row["file"] = f"files/{file_name(kept.message_id, kept.mime_type)}"
                    await asyncio.to_thread(archive.writestr, row["file"], kept.data)
            text = json.dumps(rows, indent=2, ensure_ascii=False, default=lambda at: at.isoformat())
            archive.writestr("data.json", text)
        file.seek(0)
        while chunk := await asyncio.to_thread(file.read, _CHUNK):
            yield chunk
