"""Which outside services the settings switch on. One without its secret is off, never open."""

from dataclasses import dataclass, field
from typing import Any

from aiohttp import ClientSession

from atiende.channels.meta import MetaChannel, MetaWebhook, RelayWebhook
from atiende.channels.twilio import TwilioChannel, TwilioWebhook
from atiende.domain.calendar import Calendar
from atiende.domain.channel import Channel, Webhook
from atiende.domain.leads import Crm
from atiende.graph.team import Team
from atiende.settings import Settings, SettingsError
from atiende.store.database import Clock
from atiende.tools.google_calendar import connect_google
from atiende.tools.hubspot import HubSpot


@dataclass(slots=True)
class Providers:
    channels: list[Channel] = field(default_factory=list)
    # By the first part of its path: a webhook, and the channel that answers it.
    webhooks: dict[str, tuple[Webhook, str]] = field(default_factory=dict)
    crm: Crm | None = None
    calendar: Calendar | None = None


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
    providers.calendar = connect_calendar(team, settings)
    if channel := team.adapters.get("channel"):
        providers.channels.append(channel)
        if hasattr(channel, "open"):
            providers.webhooks[channel.name] = (channel, channel.name)
    return providers


def connect_calendar(team: Team, settings: Settings) -> Calendar | None:
    """None if no resource has one. A calendar that nothing can read would pass for an empty one."""
    linked = [resource.id for resource in team.business.resources.values() if resource.calendar]
    if not linked:
        return None
    calendar: Calendar | None = team.adapters.get("calendar") or connect_google(settings)
    if calendar is None:
        raise SettingsError(
            f"{linked[0]} has a calendar in business.yaml, so GOOGLE_SERVICE_ACCOUNT_FILE or "
            "GOOGLE_REFRESH_TOKEN is needed. Add one to .env."
        )
    return calendar


def meta_channel(settings: Settings, http: ClientSession, *, by: str) -> MetaChannel:
    return MetaChannel(
        http,
        phone_number_id=settings.required("META_PHONE_NUMBER_ID", by=by),
        access_token=settings.required("META_ACCESS_TOKEN", by=by),
        api_base=settings.meta_api_base,
        api_version=settings.meta_api_version,
        messaging_account_id=settings.meta_messaging_account_id,
        business_account_id=settings.meta_business_account_id,
    )


def _add_meta(providers: Providers, settings: Settings, http: ClientSession, clock: Clock) -> None:
    by = "META_APP_SECRET" if settings.meta_app_secret else "RELAY_SIGNING_KEY"
    number = settings.required("META_PHONE_NUMBER_ID", by=by)
    channel = meta_channel(settings, http, by=by)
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


def twilio_channel(settings: Settings, http: ClientSession) -> TwilioChannel:
    return TwilioChannel(http, **_twilio_account(settings), api_base=settings.twilio_api_base)


def _twilio_account(settings: Settings) -> dict[str, Any]:
    names = {
        "account_sid": "TWILIO_ACCOUNT_SID",
        "auth_token": "TWILIO_AUTH_TOKEN",
        "sender": "TWILIO_WHATSAPP_FROM",
        "public_url": "PUBLIC_URL",
    }
    return {key: settings.required(name, by="TWILIO_AUTH_TOKEN") for key, name in names.items()}


def _add_twilio(providers: Providers, settings: Settings, http: ClientSession) -> None:
    channel = twilio_channel(settings, http)
    webhook = TwilioWebhook(**_twilio_account(settings))
    providers.channels.append(channel)
    providers.webhooks["twilio"] = (webhook, channel.name)
