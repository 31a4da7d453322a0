"""What Twilio says of our account and its sender. Each call raises `ChannelError`."""

from dataclasses import dataclass

from atiende.channels.api import Api
from atiende.channels.twilio.paging import read_pages


@dataclass(frozen=True, slots=True)
class TwilioAccount:
    api: Api
    url: str
    messaging_host: str
    address: str

    async def status(self) -> str:
        return (await self.api.call("GET", f"{self.url}.json"))["status"].text

    async def sender(self) -> tuple[str, str] | None:
        """Its status and its webhook's URL, or None if the account does not list it."""
        url = f"{self.messaging_host}/v2/Channels/Senders?Channel=whatsapp"
        for sender in await read_pages(self.api, url, "senders"):
            if sender["sender_id"].text == self.address:
                return sender["status"].text, sender["webhook"]["callback_url"].text
        return None
