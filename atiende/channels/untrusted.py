"""Reading what a provider sends, whose shape changes without notice."""

import json
import re
from collections.abc import Iterator

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_LONGEST_ID = 512  # characters: PostgreSQL cannot index over 2,700 bytes, and each may take four


def storable(text: str) -> str:
    """PostgreSQL refuses NUL, and half a surrogate pair cannot be encoded at all."""
    return _UNSTORABLE.sub("", text)


class Json:
    """A JSON value in which whatever is absent, or of another type, reads as empty.

    A schema would refuse a whole message, or a whole batch, over one odd field.
    """

    __slots__ = ("_value",)

    def __init__(self, value: object) -> None:
        self._value = value

    @classmethod
    def parse(cls, body: bytes) -> "Json":
        # Ids, codes and timestamps come both quoted and bare, so every number is kept as text.
        text = body.decode(errors="replace")
        try:
            return cls(json.loads(text, parse_int=str, parse_float=str, strict=False))
        except (ValueError, RecursionError):
            return cls(None)

    def __getitem__(self, key: str) -> "Json":
        return Json(self._value.get(key) if isinstance(self._value, dict) else None)

    def __iter__(self) -> Iterator["Json"]:
        return map(Json, self._value if isinstance(self._value, list) else ())

    def __len__(self) -> int:
        return len(self._value) if isinstance(self._value, dict | list) else 0

    def __bool__(self) -> bool:
        return bool(self._value)

    @property
    def first(self) -> "Json":
        return next(iter(self), Json(None))

    @property
    def text(self) -> str:
        return storable(self._value) if isinstance(self._value, str) else ""

    @property
    def key(self) -> str:
        """An id or a phone, by which rows are found. One too long to be real reads as empty."""
        return self.text if len(self.text) <= _LONGEST_ID else ""

    @property
    def number(self) -> int | None:
        """A whole number of ten digits at most, which as a timestamp is always a valid date."""
        return int(self.text) if re.fullmatch("[0-9]{1,10}", self.text) else None
