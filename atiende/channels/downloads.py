"""Fetching a customer's file without lending our credentials or our network to a stranger."""

import aiohttp
from yarl import URL

from atiende.channels.api import Api
from atiende.domain.channel import ChannelError

_MOST_HOPS = 4


class FileMissing(ChannelError):
    """The link has expired, or the file is not there yet."""


class FileTooLarge(ChannelError):
    def __init__(self, max_bytes: int) -> None:
        super().__init__(f"The file is larger than {max_bytes} bytes")


class Downloader:
    def __init__(
        self, api: Api, *, home: str, hosts: tuple[str, ...], hosts_need_credentials: bool
    ) -> None:
        """Links under `home` get our credentials. `hosts` are the provider's file domains."""
        self._api = api
        self._home = URL(home)
        self._suffixes = tuple(f".{host}" for host in hosts)
        self._hosts_need_credentials = hosts_need_credentials

    async def fetch(self, link: str, max_bytes: int) -> bytes:
        try:
            return await self._follow(URL(link), max_bytes)
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise ChannelError(f"The download failed: {type(error).__name__}") from None

    async def _follow(self, url: URL, max_bytes: int) -> bytes:
        timeout = aiohttp.ClientTimeout(total=3 * self._api.timeout)
        for _ in range(_MOST_HOPS):
            async with self._api.http.get(
                url, headers=self._headers_for(url), allow_redirects=False, timeout=timeout
            ) as response:
                if not 300 <= response.status < 400:
                    return await _read(response, max_bytes)
                url = url.join(URL(response.headers.get("Location", ""), encoded=True))
        raise ChannelError("The download was redirected too often")

    def _headers_for(self, url: URL) -> dict[str, str]:
        """What a request for this link may carry. Raises if it may not be made at all."""
        home = self._home
        if url.scheme == "https" and f".{url.host}".endswith(self._suffixes):
            trusted = self._hosts_need_credentials
        elif (url.scheme, url.host) == (home.scheme, home.host):
            inside = url.path.startswith(home.path) and ".." not in url.parts
            trusted = url.port == home.port and inside
        else:
            raise ChannelError(f"The file is not on one of {self._api.provider}'s hosts")
        return dict(self._api.credentials) if trusted else {}


async def _read(response: aiohttp.ClientResponse, max_bytes: int) -> bytes:
    if response.status != 200:
        error = FileMissing if response.status == 404 else ChannelError
        raise error(f"The download was answered with HTTP {response.status}")
    data = bytearray()
    async for chunk in response.content.iter_any():
        data += chunk
        if len(data) > max_bytes:
            raise FileTooLarge(max_bytes)
    return bytes(data)
