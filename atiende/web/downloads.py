"""Serves customers' files so that they can never run, to the console and the API alike."""

import re

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from atiende.runtime import archive, media
from atiende.store import attachments
from atiende.store.database import Store

_INERT = {
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "private, max-age=300",  # a live thread is drawn again and again
    "Accept-Ranges": "bytes",
}
_RANGE = re.compile(r"bytes=([0-9]{1,9})-([0-9]{0,9})")


async def file_of(store: Store, message: int, request: Request) -> Response:
    file = await store.read(attachments.of, message)
    inline, name = media.is_playable(file.mime_type), media.file_name(message, file.mime_type)
    mime_type = file.mime_type if inline else "application/octet-stream"
    shown = "inline" if inline else "attachment"
    headers = _INERT | {"Content-Disposition": f'{shown}; filename="{name}"'}
    size = len(file.data)
    # Safari plays audio only from a server that answers ranges.
    if asked := _RANGE.fullmatch(request.headers.get("range", "")):
        first, last = int(asked[1]), min(int(asked[2] or size), size - 1)
        if first <= last:
            headers["Content-Range"] = f"bytes {first}-{last}/{size}"
            return Response(file.data[first : last + 1], 206, headers, mime_type)
    return Response(file.data, 200, headers, mime_type)


async def data_of(store: Store, contact: int) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="contact-{contact}.zip"'}
    return StreamingResponse(await archive.export(store, contact), 200, headers, "application/zip")
