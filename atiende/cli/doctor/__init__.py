"""`atiende doctor`: every check at once, and none of them changes anything."""

import asyncio
from pathlib import Path

from atiende.business.folder import FILE_NAME, find_business
from atiende.cli.doctor import installation
from atiende.cli.served import served_settings
from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.runtime.databases import database_url
from atiende.runtime.doctor import examine
from atiende.runtime.doctor.findings import Finding, known
from atiende.runtime.setup.edited import as_served
from atiende.settings import Settings, SettingsError


def run_doctor(name: str) -> bool:
    """False if a check failed."""
    folder = find_business(name)
    try:
        settings = served_settings(folder)
    except SettingsError as error:
        print(_table([("Settings", Finding("FAIL", str(error)))]))
        return False
    findings = asyncio.run(_examine(folder, settings))
    failures = sum(finding.state == "FAIL" for _, finding in findings)
    print(_table(findings))
    print(f"\n{failures} to mend." if failures else "\nNothing failed.")
    return not failures


async def _examine(folder: Path, settings: Settings) -> list[tuple[str, Finding]]:
    if settings.database_url and not (folder / FILE_NAME).exists():  # an agency's own folder
        hint = 'None here. Check a hosted one with "--business ID".'
        first = [
            known("Business", Finding("off", hint)),
            *installation.checks(folder, settings, None),
        ]
        return await examine(settings, None, first)
    try:
        team, _ = as_served(Team(folder), database_url(folder, settings))
        business = Finding("ok", f"{team.business.name}, in {team.business.timezone}.")
    except AtiendeError as error:
        team, business = None, Finding("FAIL", str(error))
    first = [known("Business", business), *installation.checks(folder, settings, team)]
    return await examine(settings, team, first)


def _table(findings: list[tuple[str, Finding]]) -> str:
    width = max(len(subject) for subject, _ in findings)
    return "\n".join(
        f"{state:4}  {subject:{width}}  " + detail.replace("\n", "\n" + " " * (width + 8))
        for subject, (state, detail) in findings
    )
