"""Keeps a desk on the newest versions of its files, whoever wrote them."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from typing import TYPE_CHECKING

import structlog

from atiende.business.folder import FILE_NAME
from atiende.business.model import Business
from atiende.domain.calendar import Calendar
from atiende.domain.errors import AtiendeError
from atiende.graph.team import Team
from atiende.runtime.providers import connect_calendar
from atiende.runtime.setup import folder
from atiende.runtime.setup.folder import Versions, part_of
from atiende.settings import Settings
from atiende.store import alerts, clashes, revisions
from atiende.store.database import Tx
from atiende.store.revisions import Changes, Heads, Outdated

if TYPE_CHECKING:
    from atiende.runtime.desk import Desk

log = structlog.get_logger()

ALERT = "files"

Check = Callable[[Tx, Business, Business], None]  # given it before and after; raises to refuse


class Keeper:
    def __init__(self, desk: "Desk", settings: Settings) -> None:
        self._desk, self._settings, self._store = desk, settings, desk.store
        self.folder: Path | None = None  # the one to watch
        self._lock = asyncio.Lock()
        self.heads: Heads = {}
        self.conflicts: list[str] = []  # files of the folder that would overwrite a console edit
        self.mistakes: list[str] = []  # why others were not applied
        self._loaded: dict[str, str | None] | None = None  # the digests of what the team holds
        self._unloadable: list[str] = []
        self._stamps: Mapping[str, object] | None = None
        self._waiting: set[str] = set()  # changed in the folder, and not applied
        self._judged_at = 0
        self._told: str | None = None  # unknown at the start: an alert may be left from before

    @property
    def problems(self) -> str:
        zone, versions = self._desk.business.zone, Versions(self.heads, {})
        refusals = [versions.refusal(self.folder or Path(), path, zone) for path in self.conflicts]
        return "\n".join([*refusals, *self.mistakes, *self._unloadable])

    def version(self, path: str) -> int:
        return self.heads[path].id if path in self.heads else 0

    def paths(self, part: str) -> list[str]:
        return sorted(p for p, row in self.heads.items() if row.digest and part_of(p) == part)

    async def content(self, path: str) -> bytes | None:
        version = self.version(path)
        return await self._store.read(revisions.content, version) if version else None

    async def keep_up(self) -> None:
        """Take up other workers' versions, and whatever has changed in the folder."""
        async with self._lock:
            await self._follow()
            if self.folder is None:  # the alert is for the process that has one to raise
                return
            try:
                with suppress(Outdated):  # another worker was quicker; the next look will tell
                    await self._apply_folder(self.folder)
            except (AtiendeError, OSError) as error:
                self.mistakes, self._judged_at = [str(error)], -1
            await self._tell()

    async def refresh(self) -> None:
        """Before showing or changing anything."""
        if not self.heads:
            await self.keep_up()
        elif await self._store.glance(revisions.latest) != self._latest:
            async with self._lock:
                await self._follow()

    async def save(
        self,
        changes: Changes,
        author: str,
        note: str,
        based_on: Mapping[str, int],
        also: Callable[[Tx], object] | None = None,
        check: Check | None = None,
    ) -> None:
        """Raises the loader's mistakes, or `Outdated` if a file is no longer `based_on` that."""
        async with self._lock:
            await self._follow()
            if any(self.version(path) != version for path, version in based_on.items()):
                raise Outdated
            held = folder.digests(self.heads)
            news = {p: new for p, new in changes.items() if revisions.digest(new) != held.get(p)}
            await self._store_and_take_up(news, author, note, also, check)

    async def prefer_file(self, path: str) -> None:
        """Settle a conflict. The console's version stays in the history."""
        async with self._lock:
            await self._follow()
            if self.folder is None or path not in self.conflicts:
                raise Outdated
            files = await asyncio.to_thread(folder.read_files, self.folder, [path])
            await self._store_and_take_up(files, None, "")
        await self.keep_up()

    @property
    def _latest(self) -> int:
        return max((row.id for row in self.heads.values()), default=0)

    async def _follow(self) -> None:
        if await self._store.glance(revisions.latest) == self._latest:
            return
        heads = await self._store.read(revisions.heads)
        try:
            await self._take_up(heads, *await self._load(heads, {}))
        except AtiendeError as error:  # perhaps this worker lacks a credential
            log.error("business_files_unusable", business=self._store.business)
            self.heads = heads
            self._unloadable = [f"The saved set-up cannot be used here. {error}"]

    async def _load(self, heads: Heads, changes: Changes) -> tuple[Team, Calendar | None]:
        desk = self._desk
        wanted = folder.digests(heads) | {p: revisions.digest(c) for p, c in changes.items()}
        parts = folder.PARTS if self._loaded is None else folder.differing(wanted, self._loaded)
        needed = parts | ({"business", *folder.TABLES} if "business" in parts else {"business"})
        files = await self._store.read(
            folder.contents, heads, [p for p in heads if part_of(p) in needed]
        )
        team = await asyncio.to_thread(revised, desk.team, {**files, **changes}, parts)
        if not desk.effects:  # the demo must never reach a real calendar
            return team, None
        return team, desk.calendars.calendar or connect_calendar(team, self._settings)

    async def _take_up(self, heads: Heads, team: Team, calendar: Calendar | None) -> None:
        await self._desk.take_up(team, calendar)
        # Only now, or a page could show the old values under the new version.
        self.heads, self._loaded, self._unloadable = heads, folder.digests(heads), []

    async def _store_and_take_up(
        self,
        changes: Changes,
        author: str | None,
        note: str,
        also: Callable[[Tx], object] | None = None,
        check: Check | None = None,
    ) -> None:
        def write(tx: Tx) -> Heads:
            if author:
                clashes.refuse_new(tx, self._desk.business, loaded[0].business)
            if check:
                check(tx, self._desk.business, loaded[0].business)
            if also:
                also(tx)
            return revisions.add(tx, changes, author, note, self._latest)

        loaded = await self._load(self.heads, changes)
        await self._take_up(await self._store.write(write), *loaded)

    async def _apply_folder(self, watched: Path) -> None:
        stamps = await asyncio.to_thread(folder.stamps, watched)
        # Only what changed under this worker: another may have a newer copy of the folder.
        before = dict.fromkeys(self.heads, "?") if self._stamps is None else self._stamps
        touched = {path for path in {*stamps, *before} if stamps.get(path) != before.get(path)}
        if not touched and self._judged_at == self._latest:
            return
        self._stamps, self._judged_at = stamps, -1
        self._waiting |= touched
        files = await asyncio.to_thread(folder.read_files, watched, sorted(self._waiting))
        versions = await self._store.read(Versions.read)
        if folder.digests(versions.heads) != folder.digests(self.heads):
            raise Outdated
        standings = {path: versions.standing(path, content) for path, content in files.items()}
        if agreed := [self.version(path) for path, one in standings.items() if one == "agreed"]:
            await self._store.write(revisions.mark_in_folder, agreed)
        self.conflicts = [path for path, one in standings.items() if one == "conflict"]
        changed = {path: files[path] for path, one in standings.items() if one == "changed"}
        refused = await self._apply(changed) if changed else {}
        self.mistakes = list(refused.values())
        self._waiting = {*self.conflicts, *(path for path in changed if part_of(path) in refused)}
        self._judged_at = self._latest

    async def _apply(self, files: Changes) -> dict[str, str]:
        """Together if they load, or else each part alone. Returns the mistakes of each part."""
        parts = sorted({part_of(path) for path in files})
        try:
            await self._store_and_take_up(files, None, "")
        except Outdated:
            raise
        except AtiendeError as error:
            if len(parts) == 1 or FILE_NAME not in self.heads:
                return dict.fromkeys(parts, str(error))
            refused: dict[str, str] = {}
            for part in parts:
                refused |= await self._apply({p: c for p, c in files.items() if part_of(p) == part})
            return refused
        return {}

    async def _tell(self) -> None:
        if (problems := self.problems) == self._told:
            return
        if problems:
            log.warning("business_files_not_applied", conflicts=len(self.conflicts))
            await self._store.write(alerts.raise_alert, ALERT, problems[:1000])
        else:
            await self._store.write(lambda tx: alerts.clear(tx, ALERT, quiet_for=timedelta()))
        self._told = problems


def revised(team: Team, files: Changes, parts: Collection[str]) -> Team:
    with folder.scratch(files) as scratch:
        return team.revised(scratch, parts)
