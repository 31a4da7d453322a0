"""From a provider's error code to what the sender should do about it."""

from collections.abc import Iterable, Mapping

from atiende.domain.channel import Failure, SendFailed, Trouble

_BY_STATUS: dict[int, Trouble] = {
    401: "connection",
    403: "connection",
    408: "retry",
    429: "throttled",
}


class Refused(SendFailed):
    """The provider answered a send with an error."""

    def __init__(self, failure: Failure, code: int | None) -> None:
        super().__init__(failure)
        self.code = code


class ErrorTable:
    """A provider's codes in our own words: its words may quote a phone number or a text."""

    def __init__(self, provider: str, rows: Mapping[tuple[Trouble, str], Iterable[int]]) -> None:
        self._provider = provider
        self._failures = {
            code: Failure(trouble, f"{provider} {code}: {meaning}")
            for (trouble, meaning), codes in rows.items()
            for code in codes
        }

    def classify(self, code: int | None, status: int | None = None) -> Failure:
        """`status` is the HTTP status, for an error that came in a response."""
        if code in self._failures:
            return self._failures[code]
        reason = "gave no error code" if code is None else f"{code}: an error that we do not know"
        detail = f"{self._provider} {reason}"
        if status is None:
            return Failure("rejected", detail)
        # Short of a 4xx the message may have gone: a gateway can fail after passing it on.
        fallback: Trouble = "rejected" if 400 <= status < 500 else "unknown"
        return Failure(_BY_STATUS.get(status, fallback), f"{detail} (HTTP {status})")
