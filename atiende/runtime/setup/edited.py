"""The console's edits, for all that works on a business's folder."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import inspect
from sqlalchemy.exc import DBAPIError

from atiende.business.folder import EXAMPLES, FILE_NAME, load_business
from atiende.business.mistakes import BusinessError
from atiende.graph.team import Team
from atiende.runtime.databases import database_url, is_missing, unit
from atiende.runtime.setup import folder as files
from atiende.runtime.setup.folder import Versions
from atiende.settings import load_settings
from atiende.store import revisions, tables
from atiende.store.database import Database, Tx
from atiende.store.engines import DatabaseError


class Edits:
    """What the console has changed in a business, and its folder does not have yet."""

    def __init__(self, folder: Path, url: str | None = None) -> None:
        self._folder, self._business = folder, load_business(folder)
        self._url = url or database_url(folder, load_settings(folder))
        self._versions = Versions({}, {})
        self.files: dict[str, bytes | None] = {}
        if not is_missing(self._url):
            self._run(Database.read, self._read)

    @contextmanager
    def applied(self, *parts: str) -> Iterator[Path]:
        """A folder to read business.yaml and these parts from, as `serve` would have them."""
        if not self.files:
            yield self._folder
            return
        whole = files.read_files(self._folder, self._paths("business", *parts)) | self.files
        with files.scratch(whole) as scratch:
            yield scratch

    def revise(self, team: Team) -> Team:
        if not self.files:
            return team
        parts = {files.part_of(path) for path in self.files}
        with self.applied(*files.TABLES, *parts) as current:
            return team.revised(current, parts)

    def refusals(self, *parts: str) -> list[str]:
        """Why each file that conflicts with the console is not applied."""
        found = (path for path in self._conflicts() if files.part_of(path) in parts)
        return [self._versions.refusal(self._folder, path, self._business.zone) for path in found]

    def refuse_conflicts(self, part: str) -> None:
        if refusals := self.refusals(part):
            raise BusinessError(*refusals)

    def write_back(self, *parts: str) -> list[str]:
        """Bring the folder up to date. Returns where conflicting files were set aside."""
        edits = {path: new for path, new in self.files.items() if files.part_of(path) in parts}
        if edits:
            _refuse_example(self._folder)
        theirs = files.read_files(self._folder, (p for p in self._conflicts() if p in edits))
        aside = {f"{path}.bak": old for path, old in theirs.items() if old is not None}
        _write(self._folder, aside | edits)
        if numbers := [self._versions.heads[path].id for path in edits]:
            self._run(Database.write, lambda tx: revisions.mark_in_folder(tx, numbers))
        return list(aside)

    def export(self, target: Path) -> str:
        _refuse_example(target)
        if target.resolve() == self._folder.resolve():
            aside = self.write_back(*files.PARTS)
            news = [f"Wrote the console's {path}." for path in self.files]
            news += [f"Kept the folder's own version as {path}." for path in aside]
            return "\n".join(news) or f"{target} already has every console edit."
        if target.exists() and (not target.is_dir() or any(target.iterdir())):
            raise BusinessError(f"{target} is not empty. Name a new folder, or the business's own.")
        _write(target, files.read_files(self._folder, self._paths(*files.PARTS)) | self.files)
        return f"Wrote {target / FILE_NAME} and its data files, without .env or any code."

    def _paths(self, *parts: str) -> list[str]:
        return [path for path in files.paths_in(self._folder) if files.part_of(path) in parts]

    def _conflicts(self) -> list[str]:
        held = files.read_files(self._folder, self.files)
        return [path for path in held if self._versions.standing(path, held[path]) == "conflict"]

    def _read(self, tx: Tx) -> None:
        if inspect(tx.connection).has_table(tables.revisions.name):
            self._versions = versions = Versions.read(tx)
            self.files = files.contents(tx, versions.heads, versions.edited)

    def _run(self, how: Callable[..., None], work: Callable[[Tx], None]) -> None:
        with closing(Database(self._url)) as database:
            try:
                how(database, unit(self._business.id, work))
            except DBAPIError as error:
                raise DatabaseError(f"Cannot open {database.engine.url}: {error.orig}") from None


def as_served(team: Team, url: str) -> tuple[Team, list[str]]:
    """The team with the console's edits, and what to tell whoever expects the folder's version."""
    try:
        edits = Edits(team.folder, url)
    except DatabaseError as error:
        return team, [f"Any edits made in the console are left out. {error}"]
    notes = [f"Using the console's version of {', '.join(edits.files)}."] if edits.files else []
    return edits.revise(team), [*notes, *edits.refusals(*files.PARTS)]


def _refuse_example(folder: Path) -> None:
    if folder.resolve() in [example.resolve() for example in EXAMPLES.values()]:
        raise BusinessError(
            f'"{folder.name}" is a shipped example. Make your own copy with '
            f'"atiende export folder DIR --business {folder.name}".'
        )


def _write(folder: Path, changes: revisions.Changes) -> None:
    try:
        files.write_files(folder, changes)
    except OSError as error:
        raise BusinessError(f"{folder} cannot be written: {error.strerror}.") from None
