"""`atiende init`."""

import secrets
import shlex
from importlib.resources import files
from pathlib import Path

from atiende.business.folder import EXAMPLES
from atiende.domain.errors import AtiendeError


class CannotStart(AtiendeError):
    pass


def create_folder(folder: Path, example: str) -> str:
    """Return what to tell the user. Nothing that exists is overwritten."""
    source = EXAMPLES.get(example.lower())
    if source is None:
        raise CannotStart(f"There is no example {example!r}. There are: {', '.join(EXAMPLES)}.")
    contents = {
        folder / file.relative_to(source): file.read_bytes()
        for file in source.rglob("*")
        if file.is_file()
    }
    if taken := [str(path) for path in contents if path.exists()]:
        raise CannotStart(f"{', '.join(taken)} would be overwritten. Choose another folder.")
    extras = {folder / ".env": _settings(), folder / ".gitignore": b".env\n*.db\n*.db-*\n"}
    contents |= {path: data for path, data in extras.items() if not path.exists()}
    try:
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600 if path.name == ".env" else 0o666)
            path.write_bytes(data)
    except OSError as error:
        raise CannotStart(f"Cannot write {error.filename}: {error.strerror}.") from None
    quoted = shlex.quote(str(folder))
    return (
        f"Created {folder} from the {example} example.\n\n"
        f"  1. Describe your business in {folder / 'business.yaml'}\n"
        f"  2. Try it:  atiende chat --business {quoted}\n"
        f"  3. Put your WhatsApp keys in {folder / '.env'}\n"
        f"  4. Open it: atiende serve --business {quoted}"
    )


def _settings() -> bytes:
    template = (files("atiende.cli") / "env.example").read_text("utf-8")
    for name in ("API_TOKEN", "META_VERIFY_TOKEN"):
        template = template.replace(f"\n{name}=\n", f"\n{name}={secrets.token_urlsafe(32)}\n")
    return template.encode()
