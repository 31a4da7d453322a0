"""Where a command finds its database, and how it works on it with no server."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from atiende.business.folder import EXAMPLES, FILE_NAME, find_business
from atiende.settings import Settings, load_settings
from atiende.store.database import Database, Tx
from atiende.store.engines import DatabaseError

P = ParamSpec("P")
T = TypeVar("T")


def database_url(folder: Path, settings: Settings) -> str:
    if settings.database_url:
        return settings.database_url.get_secret_value()
    file = Path(f"{folder.name}.db") if folder in EXAMPLES.values() else folder / "atiende.db"
    return f"sqlite:///{file}"


def is_missing(url: str) -> bool:
    return url.startswith("sqlite:///") and not Path(url.removeprefix("sqlite:///")).exists()


def installation_url(name: str) -> str:
    """For a command that needs no business.yaml: an agency's installation has none."""
    folder = find_business(name)
    settings = load_settings(folder, only=("DATABASE_URL",))
    if not (settings.database_url or (folder / FILE_NAME).exists()):
        raise DatabaseError(
            f"{folder.resolve()} has no {FILE_NAME}. Give --business DIR, or set DATABASE_URL."
        )
    return database_url(folder, settings)


def existing_url(name: str) -> str:
    if is_missing(url := installation_url(name)):
        raise DatabaseError(f"There is no database at {url}.")
    return url


@contextmanager
def migrated(url: str, *, serving: bool = False) -> Iterator[Database]:
    with closing(Database(url, serving=serving)) as database:
        database.migrate()
        yield database


def unit(
    business: str, work: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
) -> Callable[[Connection], T]:
    """One business's work, as `Database.read` and `Database.write` take it."""
    return lambda connection: work(Tx(connection, business, datetime.now(UTC)), *args, **kwargs)
