"""What Meta says of our number and its account. Each call raises `ChannelError`."""

from dataclasses import dataclass

from atiende.channels.api import Api


@dataclass(frozen=True, slots=True)
class MetaAccount:
    api: Api
    number_url: str
    account_url: str | None

    async def number(self) -> tuple[str, str]:
        """The phone number, and its status."""
        query = {"fields": "display_phone_number,status"}
        number = await self.api.call("GET", self.number_url, params=query)
        return number["display_phone_number"].text, number["status"].text

    async def subscribed_apps(self) -> list[str]:
        """The names of the apps that receive the account's webhooks."""
        apps = await self.api.call("GET", f"{self.account_url}/subscribed_apps")
        return [app["whatsapp_business_api_data"]["name"].text for app in apps["data"]]
