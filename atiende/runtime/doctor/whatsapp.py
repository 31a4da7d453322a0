"""Checks of Meta and Twilio."""

from collections import Counter
from collections.abc import Awaitable, Iterator
from typing import TypeVar

from aiohttp import ClientSession

from atiende.channels.api import CallRefused
from atiende.channels.meta import MetaChannel
from atiende.channels.templates import MISSING, Templates, drafts
from atiende.channels.twilio import TwilioChannel, webhook_url
from atiende.domain.channel import ChannelError
from atiende.runtime.doctor.findings import Check, Finding, known, off
from atiende.runtime.providers import meta_channel, twilio_channel
from atiende.settings import Settings, SettingsError

T = TypeVar("T")

_SANDBOX = "whatsapp:+14155238886"
_META_TOKEN = "Set META_ACCESS_TOKEN to a system user's token that does not expire."
_META_ACCOUNT = (
    "Check META_BUSINESS_ACCOUNT_ID, and that the token has whatsapp_business_management."
)
_TWILIO_ACCOUNT = "Copy TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN from Twilio's console."


def checks(settings: Settings, http: ClientSession) -> Iterator[Check]:
    for provider, of in (("Meta", _meta_checks), ("Twilio", _twilio_checks)):
        try:
            yield from of(settings, http)
        except SettingsError as error:
            yield known(provider, Finding("FAIL", str(error)))


def _meta_checks(settings: Settings, http: ClientSession) -> Iterator[Check]:
    switches = ("META_APP_SECRET", "RELAY_SIGNING_KEY", "META_ACCESS_TOKEN")
    by = next((name for name in switches if getattr(settings, name.lower())), None)
    if by is None:
        yield off("Meta", "META_APP_SECRET")
        return
    channel = meta_channel(settings, http, by=by)
    yield "Meta number", lambda: _meta_number(channel)
    yield "Meta webhook", lambda: _meta_webhook(channel, settings)
    if templates := channel.templates:
        yield "Meta templates", lambda: _templates(templates, _META_ACCOUNT)
    else:
        yield known("Meta templates", Finding("warn", "Set META_BUSINESS_ACCOUNT_ID to see them."))


def _twilio_checks(settings: Settings, http: ClientSession) -> Iterator[Check]:
    if settings.twilio_auth_token is None:
        yield off("Twilio", "TWILIO_AUTH_TOKEN")
        return
    channel = twilio_channel(settings, http)
    yield "Twilio account", lambda: _twilio_account(channel)
    yield "Twilio sender", lambda: _twilio_sender(channel, webhook_url(settings.public_url or ""))
    yield "Twilio templates", lambda: _templates(channel.templates, _TWILIO_ACCOUNT)


async def _meta_number(channel: MetaChannel) -> Finding:
    mend = "Check META_PHONE_NUMBER_ID (an id, not the phone number), and that the token has it."
    phone, status = await _asked(channel.account.number(), mend)
    if status in ("", "CONNECTED"):
        return Finding("ok", f"The token works for {phone}.")
    still_sends = status in ("FLAGGED", "RATE_LIMITED", "RESTRICTED", "UNKNOWN")
    detail = f"{phone} is {status.lower()}. See the number's page in WhatsApp Manager."
    return Finding("warn" if still_sends else "FAIL", detail)


async def _meta_webhook(channel: MetaChannel, settings: Settings) -> Finding:
    if not (settings.meta_app_secret or settings.relay_signing_key):
        return Finding("FAIL", "Meta stays off until META_APP_SECRET or RELAY_SIGNING_KEY is set.")
    if not (account := settings.meta_business_account_id):
        return Finding("warn", "Set META_BUSINESS_ACCOUNT_ID to check the subscription.")
    apps = await _asked(channel.account.subscribed_apps(), _META_ACCOUNT)
    if not apps:
        url = f"{settings.meta_api_base}/{settings.meta_api_version}/{account}/subscribed_apps"
        command = f'curl -X POST -H "Authorization: Bearer $META_ACCESS_TOKEN" {url}'
        return Finding("FAIL", f"No app receives the account's messages. Subscribe:\n{command}")
    if settings.meta_app_secret and not settings.meta_verify_token:
        return Finding("warn", "Set META_VERIFY_TOKEN, or Meta cannot verify a new callback URL.")
    return Finding("ok", f"Subscribed apps: {', '.join(apps)}.")


async def _twilio_account(channel: TwilioChannel) -> Finding:
    status = await _asked(channel.account.status(), _TWILIO_ACCOUNT)
    if status != "active":
        return Finding("FAIL", f"It is {status}. See its billing page in Twilio's console.")
    return Finding("ok", "It is active.")


async def _twilio_sender(channel: TwilioChannel, wanted: str) -> Finding:
    if channel.account.address == _SANDBOX:
        return Finding("warn", f"The sandbox reaches only testers. Its webhook must be {wanted}")
    sender = await _asked(channel.account.sender(), _TWILIO_ACCOUNT)
    if sender is None:
        return Finding("FAIL", "Set TWILIO_WHATSAPP_FROM to one of the account's WhatsApp senders.")
    status, url = sender
    if not status.startswith("ONLINE"):
        return Finding("FAIL", f"It is {status.lower()}. See its page in Twilio's console.")
    if url != wanted:  # not a failure, since a Messaging Service may hold the webhook
        return Finding("warn", f"Set its webhook, or its Messaging Service's, to {wanted}")
    return Finding("ok", "It is online, and its webhook points here.")


async def _templates(templates: Templates, mend: str) -> Finding:
    reviews = await _asked(templates.reviews(), mend)
    counts = Counter(reviews.get((d.name, d.language), MISSING).status for d in drafts())
    summary = ", ".join(f"{count} {status}" for status, count in counts.items())
    if counts.keys() == {"approved"}:
        return Finding("ok", f"{summary}.")
    if counts.keys() <= {"approved", "pending"}:
        return Finding("warn", f"{summary}. A review can take two days.")
    command = "atiende templates --submit" if "missing" in counts else "atiende templates"
    return Finding("FAIL", f"{summary}. Reminders need them: run `{command}`.")


async def _asked(call: Awaitable[T], mend: str) -> T:
    try:
        return await call
    except CallRefused as refusal:
        if refusal.code in (0, 190):
            mend = _META_TOKEN
        elif refusal.status >= 500 or refusal.status == 429:
            mend = "Try again later."
        raise ChannelError(f"{refusal}. {mend}") from None
    except ChannelError as error:
        raise ChannelError(f"{error}. Check the network and the API's address.") from None
