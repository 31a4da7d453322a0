"""The files of a business's folder, and how they stand to the versions in the database."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from uuid import uuid4
from zoneinfo import ZoneInfo

from atiende.business.folder import FILE_NAME
from atiende.business.mistakes import BusinessError, Mistake
from atiende.business.tables.shelf import find_table
from atiende.store import revisions
from atiende.store.database import Tx
from atiende.store.revisions import Changes, Heads
from atiende.tools.knowledge.documents import find_documents

TABLES = ("catalog", "orders")
PARTS = {"business", *TABLES, "documents"}  # each is loaded whole
Standing = Literal["unchanged", "agreed", "changed", "conflict"]


def part_of(path: str) -> str:
    return "documents" if path.startswith("docs/") else Path(path).stem.lower()


def paths_in(folder: Path) -> list[str]:
    """Raises without business.yaml: a folder that is out of reach has not been emptied."""
    (folder / FILE_NAME).stat()
    found = [*filter(None, (find_table(folder, name) for name in TABLES)), *find_documents(folder)]
    return [FILE_NAME, *(file.relative_to(folder).as_posix() for file in found)]


def stamps(folder: Path) -> dict[str, tuple[int, int]]:
    stats = {path: (folder / path).stat() for path in paths_in(folder)}
    return {path: (stat.st_mtime_ns, stat.st_size) for path, stat in stats.items()}


def read_files(folder: Path, paths: Iterable[str]) -> dict[str, bytes | None]:
    files = {path: folder / path for path in paths}
    return {path: file.read_bytes() if file.is_file() else None for path, file in files.items()}


def write_files(folder: Path, files: Changes) -> None:
    """Each in one step, since a desk may be watching."""
    for path, content in files.items():
        file = folder / path
        if content is None:
            file.unlink(missing_ok=True)
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            draft = file.with_name(f".{uuid4().hex}.tmp")
            draft.write_bytes(content)
            draft.replace(file)


@contextmanager
def scratch(files: Changes) -> Iterator[Path]:
    """A private folder for the loaders. Their mistakes name a file as its owner knows it."""
    with TemporaryDirectory(prefix="atiende-") as name:
        folder = Path(name)
        write_files(folder, files)
        try:
            yield folder
        except BusinessError as error:
            raise BusinessError(*(_within(folder, one) for one in error.mistakes)) from None


def _within(folder: Path, mistake: Mistake | str) -> Mistake | str:
    if isinstance(mistake, Mistake):
        return mistake._replace(file=mistake.file.relative_to(folder))
    return mistake.replace(str(folder / "_")[:-1], "").replace(str(folder), "The folder")


@dataclass(frozen=True, slots=True)
class Versions:
    heads: Heads
    bases: Heads

    @classmethod
    def read(cls, tx: Tx) -> "Versions":
        heads = revisions.heads(tx)
        # Another worker may add a version between the two queries.
        bases = revisions.bases(tx)
        newer = {p: row for p, row in bases.items() if p not in heads or row.id > heads[p].id}
        return cls({**heads, **newer}, bases)

    @property
    def edited(self) -> list[str]:
        """The files with console edits that the folder lacks."""
        return [path for path in self.heads if self.heads[path].digest != _digest(self.bases, path)]

    def standing(self, path: str, content: bytes | None) -> Standing:
        """Of the folder's file, which has this content."""
        file, head, base = (
            revisions.digest(content),
            _digest(self.heads, path),
            _digest(self.bases, path),
        )
        if file == base:
            return "unchanged"
        if file == head:
            return "agreed"
        return "changed" if head == base else "conflict"

    def refusal(self, folder: Path, path: str, zone: ZoneInfo) -> str:
        edit = self.heads[path]
        when = f"{edit.saved_at.astimezone(zone):%Y-%m-%d at %H:%M}"
        return (
            f"{folder / path} has changed, but {edit.author} also edited it in the console on "
            f"{when}, so the file was not applied. To keep the console's version, run "
            f'"atiende export folder {folder} --business {folder}". To keep the file, choose '
            '"Use the file" in the console\'s Set-up.'
        )


def digests(heads: Heads) -> dict[str, str | None]:
    return {path: row.digest for path, row in heads.items()}


def contents(tx: Tx, heads: Heads, paths: Iterable[str]) -> dict[str, bytes | None]:
    return {path: revisions.content(tx, heads[path].id) for path in paths}


def differing(one: Mapping[str, str | None], other: Mapping[str, str | None]) -> set[str]:
    """The parts in which two sets of digests differ."""
    return {part_of(path) for path in {*one, *other} if one.get(path) != other.get(path)}


def _digest(heads: Heads, path: str) -> str | None:
    return heads[path].digest if path in heads else None
