"""A channel with no provider behind it, for the terminal chat and the demo."""

import asyncio
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from atiende.domain.channel import ChannelError, Sent
from atiende.domain.messages import Address, Incoming, Media, Reply


class Simulator:
    name = "simulator"

    def __init__(self) -> None:
        self.sent: list[tuple[Address, Reply]] = []

    def split(self, reply: Reply) -> list[Reply]:
        return [reply]

    async def send(self, to: Address, reply: Reply, tag: str) -> Sent:
        self.sent.append((to, reply))
        return Sent(f"sim.{uuid4().hex}")

    async def show_typing(self, provider_id: str) -> None:
        pass

    async def missed(self, since: datetime) -> list[Incoming]:
        return []

    async def download(self, media: Media, max_bytes: int) -> bytes:
        """The reference is a local path, so it must never come from the network."""
        return await asyncio.to_thread(_read, Path(media.reference), max_bytes)


def _read(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        raise ChannelError(f"The file cannot be read: {type(error).__name__}") from error
    if len(data) > max_bytes:
        raise ChannelError(f"The file is larger than {max_bytes} bytes")
    return data
