"""Checks of the outside services, for `atiende doctor` and the console. None changes anything."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from aiohttp import ClientSession
from pydantic import SecretStr

from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.runtime.doctor import services, whatsapp
from atiende.runtime.doctor.findings import Check, Finding
from atiende.settings import Settings

DEADLINE_SECONDS = 20.0
_SHORTEST_SECRET = 8  # a shorter one, such as a local model's "key", is also an ordinary word


async def examine(
    settings: Settings, team: Team | None, first: Sequence[Check] = ()
) -> list[tuple[str, Finding]]:
    async with ClientSession() as http:
        checks = [*first, *whatsapp.checks(settings, http), *services.checks(settings, http, team)]
        findings = await asyncio.gather(*(_run(check) for _, check in checks))
    return [
        (subject, Finding(state, without_secrets(detail, settings)))
        for (subject, _), (state, detail) in zip(checks, findings, strict=True)
    ]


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


def without_secrets(text: str, settings: Settings) -> str:
    """No check quotes one, but a driver or a plugin might."""
    for name, value in settings:
        if isinstance(value, SecretStr) and len(value) >= _SHORTEST_SECRET:
            text = text.replace(value.get_secret_value(), f"<{name.upper()}>")
    return text
