"""Which outside services the settings switch on. One without its secret is off, never open."""

from dataclasses import dataclass, field

from aiohttp import ClientSession

from atiende.channels.meta import MetaChannel, MetaWebhook, RelayWebhook
from atiende.channels.twilio import TwilioChannel, TwilioWebhook
from atiende.domain.channel import Channel, Webhook
from atiende.domain.leads import Crm
from atiende.graph.team import Team
from atiende.settings import Settings
from atiende.store.database import Clock
from atiende.tools.hubspot import HubSpot


@dataclass(slots=True)
class Providers:
    channels: list[Channel] = field(default_factory=list)
    # By the first part of its path: a webhook, and the channel that answers it.
    webhooks: dict[str, tuple[Webhook, str]] = field(default_factory=dict)
    crm: Crm | None = None


def connect_providers(
    team: Team, settings: Settings, http: ClientSession, clock: Clock
) -> Providers:
    providers = Providers()
    if settings.meta_app_secret or settings.relay_signing_key:
        _add_meta(providers, settings, http, clock)
    if settings.twilio_auth_token:
        _add_twilio(providers, settings, http)
    if token := settings.hubspot_access_token:
        providers.crm = HubSpot(
            http,
            token=token.get_secret_value(),
            api_base=settings.hubspot_api_base,
            version=settings.hubspot_api_version,
        )
    providers.crm = team.adapters.get("crm", providers.crm)
    if channel := team.adapters.get("channel"):
        providers.channels.append(channel)
        if hasattr(channel, "open"):
            providers.webhooks[channel.name] = (channel, channel.name)
    return providers


def _add_meta(providers: Providers, settings: Settings, http: ClientSession, clock: Clock) -> None:
    by = "META_APP_SECRET" if settings.meta_app_secret else "RELAY_SIGNING_KEY"
    number = settings.required("META_PHONE_NUMBER_ID", by=by)
    channel = MetaChannel(
        http,
        access_token=settings.required("META_ACCESS_TOKEN", by=by),
        phone_number_id=number,
        api_base=settings.meta_api_base,
        api_version=settings.meta_api_version,
        messaging_account_id=settings.meta_messaging_account_id,
    )
    providers.channels.append(channel)
    if secret := settings.meta_app_secret:
        token = settings.meta_verify_token
        webhook = MetaWebhook(
            app_secret=secret.get_secret_value(),
            verify_token=token.get_secret_value() if token else None,
            phone_number_id=number,
        )
        providers.webhooks["meta"] = (webhook, channel.name)
    if key := settings.relay_signing_key:
        relay = RelayWebhook(
            signing_key=key.get_secret_value(), phone_number_id=number, clock=clock
        )
        providers.webhooks["relay"] = (relay, channel.name)


def _add_twilio(providers: Providers, settings: Settings, http: ClientSession) -> None:
    sid, token, sender, public_url = (
        settings.required(name, by="TWILIO_AUTH_TOKEN")
        for name in (
            "TWILIO_ACCOUNT_SID",
            "TWILIO_AUTH_TOKEN",
            "TWILIO_WHATSAPP_FROM",
            "PUBLIC_URL",
        )
    )
    channel = TwilioChannel(
        http,
        account_sid=sid,
        auth_token=token,
        sender=sender,
        public_url=public_url,
        api_base=settings.twilio_api_base,
    )
    webhook = TwilioWebhook(account_sid=sid, auth_token=token, sender=sender, public_url=public_url)
    providers.channels.append(channel)
    providers.webhooks["twilio"] = (webhook, channel.name)
