"""Finding a business's folder and loading it."""

import os
from pathlib import Path

from atiende.business.document import read_document
from atiende.business.mistakes import BusinessError
from atiende.business.model import Business
from atiende.business.reader import read_business

__all__ = ["EXAMPLES", "BusinessError", "find_business", "load_business"]

FILE_NAME = "business.yaml"
EXAMPLES: dict[str, Path] = {
    file.parent.name: file.parent
    for file in sorted((Path(__file__).parent.parent / "examples").glob(f"*/{FILE_NAME}"))
}


def find_business(name_or_path: str) -> Path:
    """The folder meant by its path, the path of its business.yaml, or an example's name."""
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 (pathlib raises on "~typo")
    if path.name == FILE_NAME and path.is_file():
        return path.parent
    if name_or_path in EXAMPLES and not path.is_dir():
        return EXAMPLES[name_or_path]
    if path.is_dir():
        return path
    raise BusinessError(
        f'There is no business at "{name_or_path}". '
        f"Give a folder that holds {FILE_NAME}, or an example: {', '.join(EXAMPLES)}."
    )


def load_business(folder: Path) -> Business:
    """Raises `BusinessError` with every mistake in the folder's business.yaml."""
    path = folder / FILE_NAME
    try:
        root = read_document(path)
    except FileNotFoundError:
        # Editors save it as business.yml or business.yaml.txt.
        near = next(folder.glob("[Bb]usiness.*"), None)
        mend = f"Rename {near.name}." if near else f'Create one with "atiende init {folder}".'
        raise BusinessError(f"{folder} has no {FILE_NAME}. {mend}") from None
    except OSError as error:
        raise BusinessError(f"{path} cannot be read: {error.strerror}.") from None
    business = read_business(root)
    if root.mistakes:
        raise BusinessError(*sorted(dict.fromkeys(root.mistakes), key=lambda found: found.line))
    return business
