"""`atiende doctor`: every check at once, and none of them changes anything."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path

from aiohttp import ClientSession
from pydantic import SecretStr

from atiende.business.folder import find_business
from atiende.cli.doctor import installation, services, whatsapp
from atiende.cli.doctor.findings import Check, Finding, known
from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.settings import Settings, SettingsError, load_settings

DEADLINE_SECONDS = 20.0
_SHORTEST_SECRET = 8  # a shorter one, such as a local model's "key", is also an ordinary word


def run_doctor(name: str) -> bool:
    """False if a check failed."""
    folder = find_business(name)
    try:
        settings = load_settings(folder)
    except SettingsError as error:
        print(_table([("Settings", Finding("FAIL", str(error)))]))
        return False
    findings = asyncio.run(_examine(folder, settings))
    failures = sum(finding.state == "FAIL" for _, finding in findings)
    print(_without_secrets(_table(findings), settings))
    print(f"\n{failures} to mend." if failures else "\nNothing failed.")
    return not failures


async def _examine(folder: Path, settings: Settings) -> list[tuple[str, Finding]]:
    try:
        team = Team(folder)
        business = Finding("ok", f"{team.business.name}, in {team.business.timezone}.")
    except AtiendeError as error:
        team, business = None, Finding("FAIL", str(error))
    async with ClientSession() as http:
        checks: list[Check] = [
            known("Business", business),
            *installation.checks(folder, settings, team),
            *whatsapp.checks(settings, http),
            *services.checks(settings, http, team),
        ]
        findings = await asyncio.gather(*(_run(check) for _, check in checks))
    return [(subject, finding) for (subject, _), finding in zip(checks, findings, strict=True)]


async def _run(check: Callable[[], Awaitable[Finding]]) -> Finding:
    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            return await check()
    except AtiendeError as error:
        return Finding("FAIL", str(error))
    except TimeoutError:
        mend = "Check the network and its address."
        return Finding("FAIL", f"No answer in {DEADLINE_SECONDS:g} seconds. {mend}")
    except Exception as error:  # only its type, since its words may quote a credential
        return Finding("FAIL", f"The check raised {type(error).__name__}. Check its settings.")


def _table(findings: list[tuple[str, Finding]]) -> str:
    width = max(len(subject) for subject, _ in findings)
    return "\n".join(
        f"{state:4}  {subject:{width}}  " + detail.replace("\n", "\n" + " " * (width + 8))
        for subject, (state, detail) in findings
    )


def _without_secrets(text: str, settings: Settings) -> str:
    """No check quotes one, but a driver or a plugin might."""
    for name, value in settings:
        if isinstance(value, SecretStr) and len(value) >= _SHORTEST_SECRET:
            text = text.replace(value.get_secret_value(), f"<{name.upper()}>")
    return text
