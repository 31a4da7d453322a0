"""What `--business` means to a command that works on an installation's data."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy.exc import DBAPIError

from atiende.business.folder import BusinessError, find_business, load_business
from atiende.business.mistakes import suggest
from atiende.runtime.databases import database_url, is_missing, unit
from atiende.runtime.hosting.inheritance import stored_settings
from atiende.runtime.setup import folder as files
from atiende.settings import Settings, SettingsError, load_settings
from atiende.store import businesses, revisions
from atiende.store.database import Database, Record, Tx
from atiende.store.engines import DatabaseError

T = TypeVar("T")


@contextmanager
def served_folder(name: str) -> Iterator[str]:
    """The folder named or, for a hosted business's id, a passing copy of its stored files."""
    if Path(name).exists() or name not in _rows(Path()):
        _require_known(find_business(name))
        yield name
        return
    stored = _read(Path(), name, lambda tx: files.contents(tx, h := revisions.heads(tx), h))
    with files.scratch(stored or {}) as copy:
        yield str(copy)


def served_settings(folder: Path) -> Settings:
    """A hosted business's are those in the database, whatever its folder says now."""
    settings, row = load_settings(folder), _rows(folder).get(_id_of(folder))
    if row is None or row.kind != "hosted":
        return settings
    shared = {"database_url": settings.database_url, "redis_url": settings.redis_url}
    return stored_settings(row, settings).model_copy(update=shared)


def _require_known(folder: Path) -> None:
    """Among hosted businesses, a mistyped id would store data that nobody ever sees."""
    rows, business = _rows(folder), _id_of(folder)
    if business and business not in rows and any(row.kind == "hosted" for row in rows.values()):
        mend = suggest(business, rows, 'See "atiende business list".')
        raise BusinessError(f'This installation has no business "{business}". {mend}')


def _id_of(folder: Path) -> str:
    with suppress(BusinessError):
        return load_business(folder).id
    return ""


def _rows(folder: Path) -> dict[str, Record]:
    return {row.business_id: row for row in _read(folder, "", businesses.everyone) or ()}


def _read(folder: Path, business: str, work: Callable[[Tx], T]) -> T | None:
    # Whatever needs the settings or the database goes on to say what is wrong with them.
    with suppress(SettingsError, DatabaseError, DBAPIError):
        if not is_missing(url := database_url(folder, load_settings(folder))):
            with closing(Database(url)) as database:
                return database.read(unit(business, work))
    return None
