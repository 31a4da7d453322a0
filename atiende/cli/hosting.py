"""What the `atiende business` commands do."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import Any, Concatenate, ParamSpec

from atiende.business.amending import read_tree
from atiende.business.folder import FILE_NAME, find_business, load_business
from atiende.business.text import read_text
from atiende.runtime.databases import database_url, is_missing, migrated
from atiende.runtime.hosting.enrolment import BadBusiness, Registrar
from atiende.runtime.hosting.inheritance import OF_THE_INSTALLATION, prefix_of
from atiende.runtime.setup.folder import paths_in
from atiende.settings import SettingsError, load_settings, read_env
from atiende.store import accounts

P = ParamSpec("P")


def run(
    action: Callable[Concatenate[Registrar, P], Coroutine[Any, Any, str]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> str:
    settings = load_settings(Path())
    url = database_url(Path(), settings)
    if is_missing(url) and not (settings.database_url and action is add):
        raise SettingsError(
            f"There is no database at {url}. Run this where the server runs, or set DATABASE_URL."
        )
    with migrated(url) as database:
        return asyncio.run(action(Registrar(database, settings), *args, **kwargs))


async def add(registrar: Registrar, folder: Path) -> str:
    business, files, own = _read(folder)
    await registrar.add(business, files, own)
    token = await registrar.store_of(business).write(accounts.invite, "owner")
    site = (registrar.installation.public_url or "http://127.0.0.1:8000") + prefix_of(business)
    hooks = {"meta_app_secret": "meta", "twilio_auth_token": "twilio", "relay_signing_key": "relay"}
    webhooks = [f"  Webhook  {site}/{hooks[name]}/whatsapp" for name in hooks if name in own]
    return "\n".join(
        [
            f'Added "{business}".',
            *(webhooks or ["  WhatsApp is off: its .env has no provider's credentials."]),
            f"  API      {site}/api",
            f"Create its owner's account, once, at {site}/welcome/{token}",
        ]
    )


async def update(registrar: Registrar, folder: Path, force: bool) -> str:
    business, files, own = _read(folder)
    changed = await registrar.update(business, files, own, force=force)
    return f'Updated "{business}". Changed: {", ".join(changed) or "nothing"}.'


async def show_all(registrar: Registrar) -> str:
    rows = [
        (row.business_id, row.kind, row.meta_number or "-", row.twilio_number or "-", row.name)
        for row in await registrar.everyone()
    ]
    if not rows:
        return 'There are no businesses. Add one with "atiende business add DIR".'
    rows.insert(0, ("ID", "KIND", "META", "TWILIO", "NAME"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


async def remove(registrar: Registrar, business: str) -> str:
    await registrar.remove(business)
    return f'Removed "{business}". Its data stays, and "atiende business update" brings it back.'


async def erase(registrar: Registrar, business: str) -> str:
    await registrar.erase(business)
    return f'Erased all the data of "{business}".'


async def rekey(registrar: Registrar) -> str:
    return f"Businesses whose settings now use the first key: {await registrar.rekey()}."


def _read(given: Path) -> tuple[str, dict[str, bytes], dict[str, str]]:
    folder = find_business(str(given))
    business = load_business(folder)
    files = {path: (folder / path).read_bytes() for path in paths_in(folder)}
    if "id" not in map(str.lower, read_tree(files[FILE_NAME])):
        raise BadBusiness(
            f'{folder / FILE_NAME} needs an id. Add a line such as "id: salon-alba", or "id: main" '
            "if this database already holds its data."
        )
    values = read_env(folder)
    if key := values.pop("google_service_account_file", None):  # other machines lack the file
        if not (file := folder / Path(key).expanduser()).is_file():
            raise SettingsError(f"GOOGLE_SERVICE_ACCOUNT_FILE names no file in {folder}.")
        values["google_service_account_key"] = read_text(file)
    return business.id, files, {n: values[n] for n in values if n not in OF_THE_INSTALLATION}
