"""The first page, the connections, and the history of changes."""

from dataclasses import dataclass

from fastapi import Response

from atiende.business.folder import FILE_NAME
from atiende.runtime.doctor import examine
from atiende.runtime.doctor.findings import Finding
from atiende.runtime.setup import edits
from atiende.runtime.setup.folder import part_of
from atiende.store import alerts, questions, revisions
from atiende.store.database import Record
from atiende.web.console.pages import go
from atiende.web.console.setup.forms import Editor, Text, router, show
from atiende.web.console.visitor import Before, Id, Visitor
from atiende.web.tenants import tenant_of

_PAGE = 40
_MOST_COUNTED = 100
# How the kinds of its alerts begin, and the subjects of its checks.
_CONNECTIONS = {
    "whatsapp": (("channel",), ("Meta", "Twilio")),
    "model": (("model",), ("Model",)),
    "voice": (("transcription",), ("Transcription",)),
    "calendar": (("calendar",), ("Calendar",)),
    "crm": (("crm",), ("HubSpot",)),
    "alerts": (("alert",), ("Telegram", "Alert webhook")),
}


@dataclass(frozen=True, slots=True)
class Connection:
    name: str
    on: bool
    alerts: list[Record]
    findings: list[tuple[str, Finding]]

    @property
    def state(self) -> str:
        found = {finding.state for _, finding in self.findings}
        if self.alerts or "FAIL" in found:
            return "bad"
        return "warn" if "warn" in found else "ok" if found else "on" if self.on else "off"


@router.get("")
async def overview(visitor: Editor) -> Response:
    asked = await visitor.store.read(questions.newest, None, _MOST_COUNTED)
    troubled = [one for one in await _connections(visitor, []) if one.state == "bad"]
    files = visitor.desk.files
    return show(
        visitor, "overview", asked=len(asked), troubled=troubled, files=files, part_of=part_of
    )


@router.post("/use-file")
async def use_file(visitor: Editor, file: Text) -> Response:
    await visitor.desk.files.prefer_file(file)
    return go("/setup", "setup.saved")


@router.get("/connections")
async def connections(visitor: Editor) -> Response:
    return show(visitor, "connections", found=await _connections(visitor, []), checked=False)


@router.post("/connections")
async def check(visitor: Editor) -> Response:
    team = visitor.desk.team if visitor.desk.effects else None  # the demo reaches no calendar
    findings = await examine(tenant_of(visitor.request).settings, team)
    return show(visitor, "connections", found=await _connections(visitor, findings), checked=True)


@router.get("/history")
async def history(visitor: Editor, before: Before = None) -> Response:
    found = await visitor.store.read(revisions.history, before, _PAGE + 1)
    edited = await visitor.store.read(revisions.of_path, FILE_NAME)  # on whichever page they are
    shown = {"found": found[:_PAGE], "more": len(found) > _PAGE, "edited": edited}
    return show(visitor, "history", files=visitor.desk.files, part_of=part_of, **shown)


@router.post("/history/{revision}/restore")
async def restore(visitor: Editor, revision: Id) -> Response:
    await edits.restore(visitor.desk, revision, visitor.name)
    return go("/setup/history", "setup.restored")


async def _connections(visitor: Visitor, findings: list[tuple[str, Finding]]) -> list[Connection]:
    desk, settings = visitor.desk, tenant_of(visitor.request).settings
    switches = {
        "whatsapp": desk.channels.keys() - {"simulator"},
        "model": settings.openai_api_key,
        "voice": settings.openai_api_key or settings.whisper_model,
        "calendar": any(resource.calendar for resource in desk.business.resources.values()),
        "crm": settings.hubspot_access_token or "crm" in desk.team.adapters,
        "alerts": settings.telegram_bot_token or settings.alert_webhook_url,
    }
    standing = await visitor.store.read(alerts.standing)
    found = [
        Connection(
            name,
            bool(switches[name]),
            [alert for alert in standing if alert.kind.startswith(kinds)],
            [one for one in findings if one[0].startswith(subjects) and one[1].state != "off"],
        )
        for name, (kinds, subjects) in _CONNECTIONS.items()
    ]
    placed = {alert.id for one in found for alert in one.alerts}
    others = [alert for alert in standing if alert.id not in placed and alert.kind != "files"]
    return [*found, Connection("other", True, others, [])] if others else found
