"""The format of conversation tests, which `docs/eval.md` describes."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from atiende.business.folder import EXAMPLES, FILE_NAME
from atiende.business.text import read_text
from atiende.domain.dialogue import Awaiting
from atiende.domain.errors import AtiendeError
from atiende.runtime.rehearsal import Burst, Text
from atiende.runtime.staff import Entry, Moment


class BadCase(AtiendeError):
    pass


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from None
    return pattern


# Files are read with every scalar as text, so that `confirm: yes` and `say: 10:30` stay as typed.
_as_list = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
_or_null = BeforeValidator(lambda value: None if value in ("", "~", "null") else value)
Pattern = Annotated[str, AfterValidator(_compiles)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ExpectedBooking(_Strict):
    service: str | None = None
    start: Moment | None = None
    resource: str | None = None
    seats: int | None = None


class Expectation(_Strict):
    bookings: list[ExpectedBooking] = []
    handoff: bool = False
    opted_out: bool = False
    awaiting: Annotated[Awaiting | None, _or_null] = None
    replies: int = 0
    reply_has: Annotated[list[Pattern], _as_list] = []
    reply_lacks: Annotated[list[Pattern], _as_list] = []


class Step(_Strict):
    say: Annotated[Burst, _as_list] | None = None
    confirm: Text | None = None
    tap: Pattern | None = None
    book: Entry | None = None
    sender: str | None = Field(None, alias="from")
    at: Moment | None = None
    expect: Expectation | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError("a step is one of say, confirm, tap, book, from, at or expect")
        return self


class Script(_Strict):
    name: str
    business: str = "."
    now: Moment
    tags: Annotated[list[str], _as_list] = []
    steps: list[Step] = Field(min_length=1)

    @field_validator("steps")
    @classmethod
    def _expects_something(cls, steps: list[Step]) -> list[Step]:
        if not any(step.expect and step.expect.model_fields_set for step in steps):
            raise ValueError("with no expect, this test checks nothing")
        return steps

    @property
    def warnings(self) -> list[str]:
        expected = [step.expect for step in self.steps if step.expect]
        patterns = [pattern for one in expected for pattern in (*one.reply_has, *one.reply_lacks)]
        return [
            f"in '{pattern}', $ means the end of the text and never matches a price. Write \\$."
            for pattern in (*patterns, *(step.tap or "" for step in self.steps))
            if re.search(r"(?<![\\\[])\$ ?(?:\d|\\d)", pattern)
        ]


@dataclass(frozen=True, slots=True)
class Case:
    file: Path
    folder: Path  # the business's
    script: Script


def load_cases(paths: list[Path]) -> list[Case]:
    """A folder stands for the YAML files in it."""
    files = [
        file
        for path in paths
        for file in (sorted(path.glob("*.y*ml")) if path.is_dir() else [path])
        if file.name != FILE_NAME or not path.is_dir()
    ]
    return [_case(file, n, entry) for file in files for n, entry in enumerate(_entries(file), 1)]


def _entries(file: Path) -> list[Any]:
    try:
        entries = yaml.load(read_text(file), yaml.BaseLoader)
    except OSError as error:
        raise BadCase(f"{file}: {error.strerror}.") from None
    except yaml.YAMLError as error:
        problem = str(error).replace('"<unicode string>", ', "")
        raise BadCase(f"{file}: {problem}") from None
    except RecursionError:
        raise BadCase(f"{file}: It is nested too deeply.") from None
    if not isinstance(entries, list):
        raise BadCase(f'{file}: It must be a list of tests, each starting with "- name:".')
    return entries


def _case(file: Path, number: int, entry: Any) -> Case:
    try:
        script = Script.model_validate(entry)
    except ValidationError as error:
        name = entry.get("name", "") if isinstance(entry, dict) else ""
        mistakes = (
            f"{file}: test {number} ({name}), {_place(mistake['loc'])}: "
            f"{mistake['msg'].removeprefix('Value error, ')}"
            for mistake in error.errors()
        )
        raise BadCase("\n".join(mistakes)) from None
    return Case(file, _folder(file, script.business), script)


def _place(location: tuple[int | str, ...]) -> str:
    words = (str(part + 1) if isinstance(part, int) else part for part in location)
    return " ".join(words).replace("steps ", "step ")


def _folder(file: Path, name: str) -> Path:
    here = file.resolve().parent
    for folder in (here / name, here.parent / "businesses" / name, here.parent / name):
        if (folder / FILE_NAME).is_file():
            return folder
    if name in EXAMPLES:
        return EXAMPLES[name]
    raise BadCase(
        f'{file}: There is no business "{name}" beside it, in ../businesses, or among the '
        f"examples: {', '.join(EXAMPLES)}."
    )
