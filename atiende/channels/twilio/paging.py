"""Twilio's paged lists."""

from urllib.parse import urlsplit

from atiende.channels.api import Api
from atiende.channels.untrusted import Json
from atiende.domain.channel import ChannelError

_MOST_PAGES = 200


async def read_pages(api: Api, url: str, key: str) -> list[Json]:
    items: list[Json] = []
    resource = url.partition("?")[0]
    for _ in range(_MOST_PAGES):
        page = await api.call("GET", url)
        items.extend(page[key])
        following = page["next_page_uri"].text or page["meta"]["next_page_url"].text
        if not following:
            return items
        # Only the query is taken, so that our credentials stay with the configured host.
        url = f"{resource}?{urlsplit(following).query}"
    raise ChannelError(f"Twilio's list of {key} has more than {_MOST_PAGES} pages")
