"""`atiende invite`, for an owner who is locked out."""

from atiende.business.folder import find_business, load_business
from atiende.cli.served import served_settings
from atiende.runtime.databases import existing_url, migrated, unit
from atiende.store import accounts, businesses
from atiende.store.database import NotFound, Tx


def invitation_link(name: str, username: str) -> str:
    folder = find_business(name)
    business, settings = load_business(folder), served_settings(folder)
    with migrated(existing_url(name)) as database:
        token = database.write(unit(business.id, _invite, username))
    return f"{settings.public_url or 'http://127.0.0.1:8000'}/welcome/{token}"


def _invite(tx: Tx, username: str) -> str:
    if (row := businesses.ours(tx)) and row.kind == "removed":
        raise NotFound(f'"{tx.business}" has been removed.')
    if not username:
        return accounts.invite(tx, "owner")
    if user := accounts.named(tx, username):
        return accounts.invite(tx, user.role, user.id)
    known = ", ".join(user.username for user in accounts.everyone(tx)) or "none"
    raise NotFound(f"There is no user {username!r}. There are: {known}.")
