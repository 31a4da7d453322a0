"""The settings that a folder's business is really served with."""

from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from atiende.business.folder import BusinessError, load_business
from atiende.cli.places import database_url, is_missing
from atiende.runtime.hosting.inheritance import stored_settings
from atiende.settings import Settings, load_settings
from atiende.store import businesses
from atiende.store.database import Database, Tx
from atiende.store.engines import DatabaseError


def served_settings(folder: Path) -> Settings:
    """A hosted business's are those in the database, whatever its folder says now."""
    settings = load_settings(folder)
    if is_missing(url := database_url(folder, settings)):
        return settings
    row = None
    # Whatever needs the folder or the database goes on to say what is wrong with it.
    with suppress(BusinessError, DatabaseError, DBAPIError), closing(Database(url)) as database:
        business = load_business(folder).id
        row = database.read(lambda link: businesses.ours(Tx(link, business, datetime.now(UTC))))
    if row is None or row.kind != "hosted":
        return settings
    shared = {"database_url": settings.database_url, "redis_url": settings.redis_url}
    return stored_settings(row, settings).model_copy(update=shared)
