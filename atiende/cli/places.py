"""Where the commands keep a business's data."""

from pathlib import Path

from atiende.business.folder import EXAMPLES
from atiende.settings import Settings


def database_url(folder: Path, settings: Settings) -> str:
    if settings.database_url:
        return settings.database_url.get_secret_value()
    file = Path(f"{folder.name}.db") if folder in EXAMPLES.values() else folder / "atiende.db"
    return f"sqlite:///{file}"


def is_missing(url: str) -> bool:
    return url.startswith("sqlite:///") and not Path(url.removeprefix("sqlite:///")).exists()
