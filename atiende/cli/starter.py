"""`atiende init`."""

import secrets
import shlex
from importlib.resources import files
from pathlib import Path

from atiende.business.folder import EXAMPLES, FILE_NAME
from atiende.domain.errors import AtiendeError


class CannotStart(AtiendeError):
    pass


def create_folder(folder: Path, example: str | None) -> str:
    """Return what to tell the user. Nothing that exists is overwritten."""
    copied = _files_of(example)
    contents = {folder / name: data for name, data in copied.items()}
    if taken := [str(path) for path in contents if path.exists()]:
        raise CannotStart(f"{', '.join(taken)} would be overwritten. Choose another folder.")
    extras = {folder / ".env": _settings(), folder / ".gitignore": b".env\n*.db\n*.db-*\n"}
    contents |= {path: data for path, data in extras.items() if not path.exists()}
    try:
        (folder / "docs").mkdir(parents=True, exist_ok=True)
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600 if path.name == ".env" else 0o666)
            path.write_bytes(data)
    except OSError as error:
        raise CannotStart(f"Cannot write {error.filename}: {error.strerror}.") from None
    quoted, origin = shlex.quote(str(folder)), f" from the {example} example" if example else ""
    samples = ", ".join(str(folder / name) for name in copied if name != FILE_NAME)
    knowledge = (
        f"Replace or delete the example's answers, or customers will get them: {samples}"
        if samples
        else f"Put what customers ask about, such as payment and parking, in {folder / 'docs'}/*.md"
    )
    return (
        f"Created {folder}{origin}.\n\n"
        f"  1. Describe your business in {folder / FILE_NAME}\n"
        f"  2. {knowledge}\n"
        f"  3. Try it:  atiende chat --business {quoted}\n"
        f"  4. Put your WhatsApp keys in {folder / '.env'}\n"
        f"  5. Open it: atiende serve --business {quoted}"
    )


def _files_of(example: str | None) -> dict[str, bytes]:
    if example is None:  # an example's parking and prices would be told to real customers
        return {FILE_NAME: (files("atiende.cli") / "starter.yaml").read_bytes()}
    source = EXAMPLES.get(example.lower())
    if source is None:
        raise CannotStart(f"There is no example {example!r}. There are: {', '.join(EXAMPLES)}.")
    found = (file for file in sorted(source.rglob("*")) if file.is_file())
    return {str(file.relative_to(source)): file.read_bytes() for file in found}


def _settings() -> bytes:
    template = (files("atiende.cli") / "env.example").read_text("utf-8")
    for name in ("API_TOKEN", "META_VERIFY_TOKEN"):
        template = template.replace(f"\n{name}=\n", f"\n{name}={secrets.token_urlsafe(32)}\n")
    return template.encode()
