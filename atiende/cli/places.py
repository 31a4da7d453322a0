"""Where the commands keep a business's data."""

from pathlib import Path

from atiende.business.folder import EXAMPLES
from atiende.settings import Settings

_CONNECT_SECONDS = 10


def database_url(folder: Path, settings: Settings) -> str:
    if settings.database_url:
        return settings.database_url.get_secret_value()
    file = Path(f"{folder.name}.db") if folder in EXAMPLES.values() else folder / "atiende.db"
    return f"sqlite:///{file}"


def is_missing(url: str) -> bool:
    return url.startswith("sqlite:///") and not Path(url.removeprefix("sqlite:///")).exists()


def impatient(url: str) -> str:
    if url.startswith("postgres") and "connect_timeout" not in url:
        return f"{url}{'&' if '?' in url else '?'}connect_timeout={_CONNECT_SECONDS}"
    return url
