"""A YAML file as entries that know their line and collect their mistakes.

Every value stays the text that was typed. YAML's own typing would turn `NO` into false,
`19:00` into 1140 and `45.000` into 45.
"""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import TypeVar

import yaml

from atiende.business.mistakes import BadValue, BusinessError, Mistake, suggest
from atiende.business.text import read_text
from atiende.business.translations import keys_meant_by

MAX_BYTES = 256 * 1024
MAX_DEPTH = 10
MAX_VALUES = 20_000  # an alias counts as all that it stands for

T = TypeVar("T")

_NULLS = ("", "~", "null", "Null", "NULL")
_CURLY_QUOTED = re.compile("^[“‘](.*)[”’]$")
_NUMBER_SIGN = re.compile(r" +# ?\d")
_SYNTAX_MENDS = {
    r"'\t'": "Indent with spaces, not tabs.",
    "mapping values": 'Put text that holds ": " in quotes, and line up the keys of one level.',
    "quoted scalar": "Close the quotes.",
    "flow": "Close the bracket, and put commas between its items.",
    "expected ':'": 'Write "key: value", with a space after the colon.',
    "single document": 'Remove the "---" line.',
}


@dataclass(frozen=True)
class Entry:
    file: Path
    line: int
    key: str  # the whole path, such as "services.salsa.minutes"
    mistakes: list[Mistake]  # shared by the whole file
    value: "str | list[Entry] | dict[str, Entry] | None" = None
    cut_short: bool = False  # by a "#" that looks more like "number" than like a comment

    def complain(self, message: str) -> None:
        self.mistakes.append(Mistake(self.file, self.line, self.key, message))

    def require(self, example: str) -> None:
        if self.value is None:
            self.complain(f'This is missing. Add a line such as "{example}".')

    def is_wrong(self) -> bool:
        """Whether it, or anything under it, has been complained about."""
        return any(f"{mistake.key}.".startswith(f"{self.key}.") for mistake in self.mistakes)

    def attempt(self, parse: Callable[[str], T], text: str) -> T | None:
        try:
            return parse(text)
        except BadValue as error:
            self.complain(str(error))
            return None

    def read(self, parse: Callable[[str], T]) -> T | None:
        """One value. None when it is absent, or wrong and complained about."""
        if isinstance(self.value, str):
            return self.attempt(parse, self.value)
        if self.value is not None:
            self.complain("One value goes here, not a list or keys. If it is text, use quotes.")
        return None

    def text(self) -> str | None:
        if self.cut_short:
            self.complain('All after "#" would be lost as a comment. Put the text in quotes.')
        return self.read(str)

    def read_all(self, parse: Callable[[str], Iterable[T]]) -> list[T]:
        """What the items of a list hold. A single value counts as a list of one."""
        items = self.value if isinstance(self.value, list) else [self]
        return [value for item in items for value in item.read(parse) or ()]

    def children(self, example: str) -> "dict[str, Entry]":
        if isinstance(self.value, dict):
            return self.value
        if self.value is not None:
            self.complain(f'Keys go here, one to a line and with no dash, such as "{example}".')
        return {}

    def fields(self, known: Collection[str], example: str) -> "dict[str, Entry]":
        """An entry for each known key, empty where the file has none."""
        fields = {name: self.child(name, self.line) for name in known}
        for name, entry in self.children(example).items():
            if spelling(name) in known:
                fields[spelling(name)] = entry
            else:
                meant = next((key for key in keys_meant_by(spelling(name)) if key in known), name)
                mend = suggest(meant, known, f"The keys here are: {', '.join(known)}.")
                entry.complain(f"This key is not known. {mend}")
        return fields

    def child(self, name: str, line: int) -> "Entry":
        return Entry(self.file, line, f"{self.key}.{name}".lstrip("."), self.mistakes)


def read_document(path: Path) -> Entry:
    """Raises `BusinessError` for a file whose entries cannot be made out at all."""
    if path.stat().st_size > MAX_BYTES:
        raise BusinessError(f"{path}: It is over {MAX_BYTES // 1024} KB. Move long texts to docs/.")
    text = _tidy(read_text(path))
    root = Entry(path, 1, "", [])
    try:
        node = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise BusinessError(_syntax_mistake(path, error)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        message = "This line holds a control character. Type it again."
        raise BusinessError(Mistake(path, line, "", message)) from None
    except (ValueError, OverflowError):  # how PyYAML meets a "\U" that is no character
        raise BusinessError(f"{path}: A \\U escape is no character. Use single quotes.") from None
    except RecursionError:
        raise _too_big(root) from None
    return _fill(root, node, 0, count()) if node else root


def _tidy(text: str) -> str:
    """Without what pasting and typing leave behind. Every line keeps its number."""
    text = re.sub(r"(?m)^```\w*", "", text.replace("\xa0", " "))
    # Beside lines indented with spaces, a tab's width would be a guess, so YAML may refuse it.
    if re.search(r"(?m)^ +[^\s#]", text):
        return re.sub(r"(?m)(?<=\S)[ \t]+|^[ \t]+$", lambda gap: gap[0].replace("\t", " "), text)
    return text.replace("\t", "  ")


def _fill(entry: Entry, node: yaml.Node, depth: int, counter: Iterator[int]) -> Entry:
    if depth > MAX_DEPTH or next(counter) > MAX_VALUES:
        raise _too_big(entry)
    if isinstance(node, yaml.MappingNode):
        return replace(entry, value=_mapping(entry, node, depth, counter) or None)
    if isinstance(node, yaml.ScalarNode):
        return _scalar(entry, node)
    items = [
        _fill(replace(entry, line=item.start_mark.line + 1), item, depth + 1, counter)
        for item in node.value
    ]
    return replace(entry, value=items or None)


def _mapping(entry: Entry, node: yaml.Node, depth: int, counter: Iterator[int]) -> dict[str, Entry]:
    children: dict[str, Entry] = {}
    merged: dict[str, Entry] = {}
    lines: dict[str, int] = {}
    for key, value in node.value:
        name = key.value.strip() if isinstance(key, yaml.ScalarNode) else "?"
        child = entry.child(name, key.start_mark.line + 1)
        if name == "<<":
            for source in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                merged = _fill(entry, source, depth + 1, counter).children("<<: *name") | merged
        elif spelling(name) in lines:
            child.complain(f"This key is already on line {lines[spelling(name)]}. Keep one.")
        else:
            lines[spelling(name)] = child.line
            children[name] = _fill(child, value, depth + 1, counter)
    return merged | children


def _scalar(entry: Entry, node: yaml.ScalarNode) -> Entry:
    if node.style:
        # JSON escapes an emoji as two surrogates, which PyYAML leaves apart.
        text = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return replace(entry, value=text.strip() or None)
    if node.value in _NULLS:
        return entry
    cut_short = _NUMBER_SIGN.match(node.end_mark.buffer or "", node.end_mark.index)
    return replace(entry, value=_CURLY_QUOTED.sub(r"\1", node.value), cut_short=bool(cut_short))


def spelling(key: str) -> str:
    return re.sub("[- ]", "_", key.lower())


def _syntax_mistake(path: Path, error: yaml.MarkedYAMLError) -> Mistake:
    problem = ", ".join(filter(None, [error.context, error.problem]))
    # What was left open is noticed only lines later; the mend is where it began.
    unclosed = re.search("quoted|flow (seq|map)|simple key", error.context or "")
    mark = error.context_mark if unclosed else error.problem_mark
    mend = next(
        (mend for sign, mend in _SYNTAX_MENDS.items() if sign in problem),
        "Line up the keys of one level, and put text with symbols in quotes.",
    )
    return Mistake(path, mark.line + 1 if mark else 1, "", f"Not valid YAML ({problem}). {mend}")


def _too_big(entry: Entry) -> BusinessError:
    message = (
        f"The file may nest {MAX_DEPTH} levels and hold {MAX_VALUES} values, "
        "counting what aliases repeat. Simplify it."
    )
    return BusinessError(Mistake(entry.file, entry.line, "", message))
