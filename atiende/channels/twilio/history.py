"""Reading customers' messages back from Twilio's log, since a failed webhook is soon given up."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import quote, urlencode

from atiende.channels.api import Api
from atiende.channels.inbound import address
from atiende.channels.twilio.addresses import PREFIX
from atiende.channels.twilio.events import with_files
from atiende.channels.twilio.paging import read_pages
from atiende.channels.untrusted import Json
from atiende.domain.channel import ChannelError
from atiende.domain.messages import Incoming, Media


async def received_since(api: Api, account_url: str, to: str, since: datetime) -> list[Incoming]:
    # Twilio filters by whole GMT days and stamps whole seconds.
    since = since.astimezone(UTC).replace(microsecond=0)
    query = urlencode({"To": to, "DateSent>": since.date().isoformat(), "PageSize": 1000})
    listed = await read_pages(api, f"{account_url}/Messages.json?{query}", "messages")
    # The log runs newest first, which is all that orders the messages of one second.
    dated = [(created, item) for item in reversed(listed) if (created := _created(item))]
    messages: list[Incoming] = []
    for created, item in sorted(dated, key=lambda pair: pair[0]):
        if created >= since and item["direction"].text == "inbound":
            messages += await _read(api, account_url, item, created)
    return messages


async def _read(api: Api, account_url: str, item: Json, created: datetime) -> list[Incoming]:
    sid, body = item["sid"].text, item["body"].text
    sender = address(item["from"].text.removeprefix(PREFIX), "")
    if not sid or sender is None:
        return []
    message = Incoming(sid, sender, created, "text" if body.strip() else "unsupported", body)
    if not item["num_media"].number:
        return [message]
    media_url = f"{account_url}/Messages/{quote(sid, safe='')}/Media"
    try:
        listing = await api.call("GET", f"{media_url}.json")
    except ChannelError:  # one unreadable file must not hold back everyone's messages
        return [Incoming(sid, sender, created, "unsupported", body)]
    files = [
        Media(f"{media_url}/{file['sid'].text}", file["content_type"].text or None)
        for file in listing["media_list"]
    ]
    return with_files(message, files)


def _created(item: Json) -> datetime | None:
    try:
        created = parsedate_to_datetime(item["date_created"].text)
    except ValueError:
        return None
    return created if created.tzinfo else created.replace(tzinfo=UTC)
