"""`atiende invite`, for an owner who is locked out."""

from contextlib import closing
from datetime import UTC, datetime

from sqlalchemy import Connection

from atiende.business.folder import find_business, load_business
from atiende.cli.installation import existing_database_of
from atiende.cli.served import served_settings
from atiende.store import accounts, businesses
from atiende.store.database import NotFound, Tx


def invitation_link(name: str, username: str) -> str:
    folder = find_business(name)
    business, settings = load_business(folder), served_settings(folder)

    def invite(connection: Connection) -> str:
        tx = Tx(connection, business.id, datetime.now(UTC))
        if (row := businesses.ours(tx)) and row.kind == "removed":
            raise NotFound(f'"{business.id}" has been removed.')
        if not username:
            return accounts.invite(tx, "owner")
        if user := accounts.named(tx, username):
            return accounts.invite(tx, user.role, user.id)
        known = ", ".join(user.username for user in accounts.everyone(tx)) or "none"
        raise NotFound(f"There is no user {username!r}. There are: {known}.")

    with closing(existing_database_of(name)) as database:
        database.migrate()
        return f"{settings.public_url or 'http://127.0.0.1:8000'}/welcome/{database.write(invite)}"
