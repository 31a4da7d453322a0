"""Adding, changing and removing hosted businesses. Nothing is stored that could not be served."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

from aiohttp import ClientSession

from atiende.business.folder import FILE_NAME, load_business
from atiende.business.mistakes import suggest
from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.runtime.alerts import connect_alerts
from atiende.runtime.desk import system_clock
from atiende.runtime.hosting import inheritance
from atiende.runtime.hosting.sealing import seal, unseal
from atiende.runtime.providers import connect_providers
from atiende.runtime.retention import erase_business
from atiende.runtime.setup import folder
from atiende.runtime.setup.folder import Versions
from atiende.settings import Settings, SettingsError
from atiende.store import businesses, reminders, revisions
from atiende.store.businesses import Taken
from atiende.store.database import Database, NotFound, Record, Store, Tx
from atiende.store.revisions import Changes, Outdated

ID = r"[a-z0-9][a-z0-9_-]{0,63}"  # it is part of addresses and of cookies' names
_UNSAFE = re.compile(r"[\\\x00-\x1f]|(^|/)([./]|$)|^.:")
_LONGEST_PATH = 240
_NUMBERS = {"meta_phone_number_id", "twilio_whatsapp_from"}


class BadBusiness(AtiendeError):
    pass


@dataclass(frozen=True, slots=True)
class Registrar:
    database: Database
    installation: Settings

    async def add(self, business: str, files: Mapping[str, bytes], own: Mapping[str, str]) -> None:
        if not re.fullmatch(ID, business):
            raise BadBusiness(
                f'"{business}" cannot be part of an address. Use an id of up to 64 small letters, '
                "digits, - and _."
            )
        store = self.store_of(business)
        if await store.read(lambda tx: businesses.ours(tx) or revisions.latest(tx)):
            raise Taken(
                f'There is already a business "{business}". A new one needs an id of its own.'
            )
        await self.require_key()
        await self._save(store, None, Versions({}, {}), files, own)

    async def update(
        self, business: str, files: Mapping[str, bytes], own: Mapping[str, str], *, force: bool
    ) -> list[str]:
        """From its whole folder; console edits stay. Returns the files and settings changed."""
        store = self.store_of(business)
        row, versions = await store.read(businesses.ours), await store.read(Versions.read)
        if row is None and not versions.heads:
            raise NotFound(f'There is no business "{business}". Add it first.')
        every = {path: files.get(path) for path in {*files, *versions.heads}}
        standings = {path: versions.standing(path, content) for path, content in every.items()}
        if conflicts := sorted(path for path in every if standings[path] == "conflict"):
            raise BadBusiness(
                f"{', '.join(conflicts)} was edited both in the folder and in the console. Fetch "
                'the console\'s version with "atiende export folder", and edit that.'
            )
        changed = {path: every[path] for path in every if standings[path] == "changed"}
        _check_names(own)
        old: dict[str, str] = {}
        with suppress(SettingsError) if force else nullcontext():  # its key may be lost
            await self.require_key()
            old = unseal(row.sealed, business, self.installation) if row and row.sealed else {}
        differing = {name for name in {*old, *own} if old.get(name) != own.get(name)}
        risks = [f"remove {name.upper()}" for name in sorted(old.keys() - own.keys())]
        risks += [f"change {name.upper()}" for name in _NUMBERS & differing & old.keys() & {*own}]
        if risks and not force:
            raise BadBusiness(
                f'This would {", ".join(risks)} for "{business}". If the folder really is its own, '
                "and its .env is complete, add --force."
            )
        await self._save(store, row, versions, changed, own)
        return [*sorted(changed), *sorted(map(str.upper, differing))]

    async def change_settings(self, business: str, changes: Mapping[str, str | None]) -> None:
        """An empty value removes a setting."""
        store = self.store_of(business)
        row = await self.find(business)
        if row.kind == "folder":
            raise BadBusiness(f'"{business}" is served from a folder, whose .env has its settings.')
        own = unseal(row.sealed, business, self.installation) if row.sealed else {}
        _check_names(changes)
        merged = own | {name.lower(): (value or "").strip() for name, value in changes.items()}
        kept = {name: value for name, value in merged.items() if value}
        await self._save(store, row, await store.read(Versions.read), {}, kept)

    async def remove(self, business: str) -> None:
        """Its credentials and numbers go. Its data stays."""
        row = await self.find(business)
        await self.store_of(business).write(businesses.save, "removed", row.name)

    async def erase(self, business: str) -> None:
        if (await self.find(business)).kind != "removed":
            raise BadBusiness(f'"{business}" is still served. Remove it first.')
        await erase_business(self.store_of(business))

    async def rekey(self) -> int:
        """Encrypt every business's settings with the first key. Return how many there are."""

        def reseal(tx: Tx) -> None:
            if (row := businesses.ours(tx, lock=True)) and row.sealed:
                own = unseal(row.sealed, tx.business, self.installation)
                businesses.reseal(tx, seal(own, tx.business, self.installation))

        sealed = [row.business_id for row in await self.everyone() if row.sealed]
        for business in sealed:
            await self.store_of(business).write(reseal)
        return len(sealed)

    async def require_key(self) -> None:
        """Raise unless it opens some business's settings, or there are none yet."""
        refusal = None
        for row in await self.everyone():
            try:
                if (
                    row.sealed
                    and unseal(row.sealed, row.business_id, self.installation) is not None
                ):
                    return
            except SettingsError as error:
                refusal = error
        if refusal:
            raise refusal

    async def everyone(self) -> list[Record]:
        return list(await self.store_of("").read(businesses.everyone))

    async def find(self, business: str) -> Record:
        if row := await self.store_of(business).read(businesses.ours):
            return row
        raise NotFound(f'There is no business "{business}".')

    def store_of(self, business: str) -> Store:
        return Store(self.database, business, system_clock)

    async def _save(
        self,
        store: Store,
        row: Record | None,
        versions: Versions,
        changes: Changes,
        own: Mapping[str, str],
    ) -> None:
        _check_names(own)
        settings = inheritance.hosted_settings(store.business, own, self.installation)
        sealed = seal(own, store.business, self.installation)
        stored = await store.read(folder.contents, versions.heads, versions.heads)
        team = await asyncio.to_thread(_checked_team, {**stored, **changes})
        if team.business.id != store.business:
            raise BadBusiness(f'{FILE_NAME} must say "id: {store.business}".')
        async with ClientSession() as http, connect_alerts(store, team.business, settings):
            webhooks = connect_providers(team, settings, http, system_clock).webhooks
        if settings.meta_phone_number_id and not webhooks.keys() & {"meta", "relay"}:
            settings.required("META_APP_SECRET", by="META_PHONE_NUMBER_ID")
        if settings.twilio_whatsapp_from:
            settings.required("TWILIO_AUTH_TOKEN", by="TWILIO_WHATSAPP_FROM")

        def write(tx: Tx) -> None:
            reminders.plan_again(tx, team.business)
            now = businesses.ours(tx, lock=True)
            if (now and now.version) != (row and row.version):
                raise Outdated
            if not (row and row.name == team.business.name and self._holds(row, own)):
                numbers = inheritance.numbers_of(settings)
                businesses.save(tx, "hosted", team.business.name, sealed=sealed, **numbers)
            if changes:
                latest = max((head.id for head in versions.heads.values()), default=0)
                revisions.add(tx, changes, None, "", latest)

        await store.write(write)

    def _holds(self, row: Record, own: Mapping[str, str]) -> bool:
        """If so, its desks need not open again."""
        with suppress(SettingsError):  # saved under a key that has been lost
            return (
                bool(row.sealed) and unseal(row.sealed, row.business_id, self.installation) == own
            )
        return False


def _checked_team(files: Changes) -> Team:
    """The files are to be stored, so they may hold no code."""
    if not (definition := files.get(FILE_NAME)):
        raise BadBusiness(f"A business needs a {FILE_NAME}.")
    given = {path for path, content in files.items() if content is not None}
    for path in given:  # before any is written
        nested = any(str(parent) in given for parent in PurePosixPath(path).parents)
        if nested or _UNSAFE.search(path) or len(path.encode()) > _LONGEST_PATH:
            raise _not_its_file(path)
    with folder.scratch({path: files[path] for path in given}) as scratch:
        if strays := given.difference(folder.paths_in(scratch)):
            raise _not_its_file(min(strays))
        if code := [one for one in code_named(definition) if one.partition(":")[0].endswith(".py")]:
            raise BadBusiness(
                f'"{code[0]}" is a file in the business\'s folder, which other machines lack. '
                "Install it as a module on each, and name the module."
            )
        return Team(scratch)


def _not_its_file(path: str) -> BadBusiness:
    return BadBusiness(
        f'"{path}" is not one of a business\'s files: {FILE_NAME}, a catalog or orders table, or a '
        "document in docs/."
    )


def code_named(definition: bytes) -> list[str]:
    with folder.scratch({FILE_NAME: definition}) as scratch:
        business = load_business(scratch)
    return [*business.agents, *business.adapters.values()]


def _check_names(values: Mapping[str, object]) -> None:
    known = sorted(name.upper() for name in inheritance.OF_A_BUSINESS)
    for name in map(str.upper, values):
        if name.lower() in inheritance.OF_THE_INSTALLATION:
            raise SettingsError(f"{name} is the installation's, and cannot be set for a business.")
        if name not in known:
            raise SettingsError(f"{name} is not a business's setting. {suggest(name, known, '')}")
