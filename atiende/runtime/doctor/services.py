"""Checks of the models, the CRM, the ways to the owner and the calendars."""

from collections.abc import Awaitable, Iterator
from datetime import date, timedelta
from functools import partial
from importlib.util import find_spec
from typing import Any

from aiohttp import ClientSession

from atiende.domain.calendar import Calendar
from atiende.domain.errands import GiveUp, TryLater
from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.runtime.desk import system_clock
from atiende.runtime.doctor.findings import Check, Finding, known, off
from atiende.runtime.providers import connect_calendar
from atiende.settings import Settings
from atiende.tools.alerts import AlertWebhook, Telegram
from atiende.tools.dialects import least_effort
from atiende.tools.http import JsonService
from atiende.tools.hubspot import HubSpot
from atiende.tools.speech import NEEDS_WHISPER

_NOTICE = timedelta(days=90)  # of a model's shutdown


def checks(settings: Settings, http: ClientSession, team: Team | None) -> Iterator[Check]:
    switched = (
        ("Model", "OPENAI_API_KEY", lambda: _chat(settings, http)),
        ("Transcription", "OPENAI_API_KEY or WHISPER_MODEL", lambda: _speech(settings, http)),
        ("HubSpot", "HUBSPOT_ACCESS_TOKEN", lambda: _hubspot(settings, http)),
        ("Telegram", "TELEGRAM_BOT_TOKEN", lambda: _telegram(settings, http)),
        ("Alert webhook", "ALERT_WEBHOOK_URL", lambda: _alert_webhook(settings, http)),
    )
    for subject, switches, check in switched:
        is_on = any(getattr(settings, name.lower()) for name in switches.split(" or "))
        yield (subject, check) if is_on else off(subject, switches)
    if team:
        yield from _calendars(team, settings)


def _calendars(team: Team, settings: Settings) -> Iterator[Check]:
    try:
        calendar = connect_calendar(team, settings)
    except AtiendeError as error:
        yield known("Calendars", Finding("FAIL", str(error)))
        return
    if calendar is None:
        yield off("Calendars", "resource with a calendar in business.yaml")
        return
    for resource in team.business.resources.values():
        if resource.calendar:
            yield f"Calendar {resource.id}", partial(_calendar, calendar, resource.calendar)


async def _calendar(calendar: Calendar, calendar_id: str) -> Finding:
    await calendar.check(calendar_id)
    return Finding("ok", "It can be read and written.")


async def _chat(settings: Settings, http: ClientSession) -> Finding:
    finding = await _model(settings, http, "MODEL_NAME")
    if finding.state == "ok" and least_effort(settings.model_name) not in (None, "none"):
        detail = f"{settings.model_name} always reasons, so it cannot search for an answer."
        return Finding("warn", f"{detail} Set MODEL_NAME to one that takes the effort none.")
    return finding


async def _model(settings: Settings, http: ClientSession, setting: str) -> Finding:
    name = getattr(settings, setting.lower())
    model = await _explained(_described(settings, http, name), "OPENAI_BASE_URL")
    if model is None:
        return Finding("FAIL", f"The server does not offer {name}. Set {setting} to one it does.")
    if not model.get("shutdown_date"):
        return Finding("ok", f"{name}, with no shutdown announced.")
    day = date.fromisoformat(model["shutdown_date"])
    left = day - system_clock().date()
    if left > _NOTICE:
        return Finding("ok", f"{name}, until {day}.")
    detail = f"The shutdown date of {name} is {day}. Set {setting} to a newer model."
    return Finding("warn" if left.days > 0 else "FAIL", detail)


async def _described(settings: Settings, http: ClientSession, name: str) -> dict[str, Any] | None:
    server = JsonService(http, "The model's server", "OPENAI_API_KEY")
    headers = {"Authorization": f"Bearer {settings.required('OPENAI_API_KEY', by='MODEL_NAME')}"}
    url = f"{settings.openai_base_url}/models"
    one = await server.call("GET", f"{url}/{name}", headers=headers, expect=(400, 404, 405))
    if one.status == 200:
        return one.body
    # Many compatible servers only list their models, and Ollama lists them with a tag.
    listed = (await server.call("GET", url, headers=headers)).body.get("data") or ()
    return next((model for model in listed if model["id"] in (name, f"{name}:latest")), None)


async def _speech(settings: Settings, http: ClientSession) -> Finding:
    if settings.whisper_model:
        if find_spec("faster_whisper") is None:
            return Finding("FAIL", NEEDS_WHISPER)
        return Finding("ok", f"{settings.whisper_model}, which the first voice note loads.")
    finding = await _model(settings, http, "TRANSCRIPTION_MODEL")
    if finding.state == "FAIL" and "transcription_model" not in settings.model_fields_set:
        # Nobody asked for it, and a server that only chats is a fair choice.
        return Finding("warn", f"{finding.detail} Until then, voice notes are not heard.")
    return finding


async def _hubspot(settings: Settings, http: ClientSession) -> Finding:
    token = settings.required("HUBSPOT_ACCESS_TOKEN", by="HUBSPOT_ACCESS_TOKEN")
    base, version = settings.hubspot_api_base, settings.hubspot_api_version
    hubspot = HubSpot(http, token=token, api_base=base, version=version)
    await _explained(hubspot.check(), "HUBSPOT_API_BASE and HUBSPOT_API_VERSION")
    return Finding("ok", "The token can read contacts.")


async def _telegram(settings: Settings, http: ClientSession) -> Finding:
    await _explained(Telegram(http, settings).check(), "TELEGRAM_API_BASE")
    return Finding("ok", "The bot can see the chat.")


async def _alert_webhook(settings: Settings, http: ClientSession) -> Finding:
    if AlertWebhook(http, settings, system_clock).url.startswith("http://"):
        return Finding("warn", "Alerts quote customers. Use https:// in ALERT_WEBHOOK_URL.")
    return Finding("ok", "It has an address and a secret. Nothing was sent to it.")


async def _explained(call: Awaitable[Any], address: str) -> Any:
    """A failure that needs the owner already names its mend."""
    try:
        return await call
    except (TryLater, GiveUp) as error:
        if isinstance(error, TryLater) and error.needs_owner:
            raise
        raise GiveUp(f"{error} Check the network and {address}.") from None
