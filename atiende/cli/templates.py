"""`atiende templates`."""

import asyncio
from collections.abc import Iterator

from aiohttp import ClientSession

from atiende.business.folder import find_business
from atiende.channels.api import CallRefused
from atiende.channels.templates import MISSING, Draft, Review, Templates, drafts
from atiende.cli.served import served_settings
from atiende.domain.channel import ChannelError
from atiende.runtime.providers import meta_channel, twilio_channel
from atiende.settings import Settings, SettingsError

_ADVICE = {
    "missing": "Submit those missing with: atiende templates --submit",
    "pending": "A review takes from minutes to two days. Run this again to see its result.",
    "refused": "Run `atiende doctor`. WhatsApp also takes at most 100 new templates an hour.",
}
_OF_ANY_OTHER = "Appeal those rejected or stopped in the provider's console."


def run_templates(name: str, *, submit: bool) -> bool:
    """False if a provider could not be read, or refused a submission."""
    return asyncio.run(_run(served_settings(find_business(name)), submit))


async def _run(settings: Settings, submit: bool) -> bool:
    async with ClientSession() as http:
        accounts = dict(_accounts(settings, http))
        if not accounts:
            raise SettingsError(
                "Templates need a provider. Set META_ACCESS_TOKEN or TWILIO_AUTH_TOKEN in .env."
            )
        return all([await _report(*account, submit) for account in accounts.items()])


def _accounts(settings: Settings, http: ClientSession) -> Iterator[tuple[str, Templates]]:
    if settings.meta_access_token:
        templates = meta_channel(settings, http, by="META_ACCESS_TOKEN").templates
        if templates is None:
            raise SettingsError(
                "Meta's templates need META_BUSINESS_ACCOUNT_ID, the WhatsApp Business account ID. "
                "Add it to .env."
            )
        yield "Meta", templates
    if settings.twilio_auth_token:
        yield "Twilio", twilio_channel(settings, http).templates


async def _report(provider: str, templates: Templates, submit: bool) -> bool:
    print(provider)
    statuses = []
    try:
        reviews = await templates.reviews()
        for draft in drafts():
            review = reviews.get((draft.name, draft.language), MISSING)
            if submit and review == MISSING:
                review = await _submit(templates, draft)
            statuses.append(review.status)
            print(f"  {draft.name:24} {draft.language:6} {_describe(review)}", flush=True)
    except ChannelError as error:
        print(f"  {error}. Run `atiende doctor`, then this again.")
        return False
    for advice in dict.fromkeys(_ADVICE.get(s, _OF_ANY_OTHER) for s in statuses if s != "approved"):
        print(advice)
    return "refused" not in statuses


async def _submit(templates: Templates, draft: Draft) -> Review:
    try:
        return await templates.submit(draft)
    except CallRefused as refusal:  # the others may still be taken
        return Review("refused", str(refusal))


def _describe(review: Review) -> str:
    notes = [review.reason] if review.reason else []
    if review.category.upper() == "MARKETING":
        notes.append("reclassified as marketing, which costs more and may be withheld")
    return f"{review.status} ({'; '.join(notes)})" if notes else review.status
