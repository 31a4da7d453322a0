"""Changing some keys of business.yaml, and keeping the others as they were typed."""

import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from atiende.business.document import Entry, read_document, spelling
from atiende.business.folder import FILE_NAME

Tree = dict[str, Any]  # of texts, lists and trees

CODE_KEYS = ("id", "agents", "adapters")  # they choose the rows to use and the code to run
_BY_ID = ("resources", "services")
_DOUBTFUL = re.compile(r"\A(?:~|null|Null|NULL|[“‘].*)\Z|\n")  # would not be read back as written


def read_tree(content: bytes) -> Tree:
    with TemporaryDirectory() as scratch:
        file = Path(scratch, FILE_NAME)
        file.write_bytes(content)
        tree: Tree = _plain(read_document(file)) or {}
    for key, resource in (tree.get("resources") or {}).items():
        if isinstance(resource, str):  # "laura: Laura"
            tree["resources"][key] = {"name": resource}
    return tree


def amended(tree: Tree, patch: Mapping[str, Any]) -> Tree:
    """A JSON merge patch: None removes a key. A week of `hours` is replaced whole."""
    result = dict(tree)
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, Mapping):
            old = result.get(key)
            result[key] = amended(old if isinstance(old, dict) and key != "hours" else {}, value)
        else:
            result[key] = _as_text(value)
    return result


def write_tree(tree: Tree) -> bytes:
    text = yaml.dump(tree, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10**6)
    return text.encode()


def _plain(entry: Entry) -> Any:
    if isinstance(entry.value, dict):
        path = entry.key.lower()
        as_typed = path in _BY_ID or path.rpartition(".")[2] == "hours"  # ids, and "mon-fri"
        return {k if as_typed else spelling(k): _plain(v) for k, v in entry.value.items()}
    return [*map(_plain, entry.value)] if isinstance(entry.value, list) else entry.value


def _as_text(value: object) -> object:
    if isinstance(value, list | tuple):
        return [*map(_as_text, value)]
    return str(value).lower() if isinstance(value, bool) else str(value)


class _Dumper(yaml.SafeDumper):
    """Every value is read as text, so none needs quotes to stay one."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return yaml.resolver.BaseResolver().resolve(kind, value, implicit)

    def text(self, text: str | None) -> yaml.Node:
        style = '"' if text and _DOUBTFUL.search(text) else None
        return self.represent_scalar("tag:yaml.org,2002:str", text or "", style)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(type(None), _Dumper.text)
