"""The database of a command that needs no business.yaml: an agency's installation has none."""

from atiende.business.folder import FILE_NAME, find_business
from atiende.cli.places import database_url, is_missing
from atiende.settings import load_settings
from atiende.store.database import Database
from atiende.store.engines import DatabaseError


def database_of(name: str) -> Database:
    return Database(_url(name))


def existing_database_of(name: str) -> Database:
    if is_missing(url := _url(name)):
        raise DatabaseError(f"There is no database at {url}.")
    return Database(url)


def _url(name: str) -> str:
    folder = find_business(name)
    settings = load_settings(folder, only=("DATABASE_URL",))
    if not (settings.database_url or (folder / FILE_NAME).exists()):
        raise DatabaseError(
            f"{folder.resolve()} has no {FILE_NAME}. Give --business DIR, or set DATABASE_URL."
        )
    return database_url(folder, settings)
