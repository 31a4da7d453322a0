"""Logs are JSON lines on standard error. They hold no message text, phone number or secret."""

import logging
import sys
from contextlib import suppress
from traceback import extract_tb

import structlog
from structlog.typing import EventDict, Processor

from atiende.domain.channel import ChannelError
from atiende.store.engines import Outage


class _Stderr:
    def write(self, line: str) -> None:
        with suppress(OSError):  # a full disk must not stop the work that it tells of
            sys.stderr.write(f"{line}\n")

    debug = info = warning = error = critical = write


def configure_logs(level: int = logging.INFO) -> None:
    shared: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
        _describe_exception,
    ]
    render = structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[*shared, render],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: _Stderr(),
    )
    # Libraries log addresses and queries at lower levels.
    handler = logging.StreamHandler()
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(render, foreign_pre_chain=shared))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)


def _describe_exception(_: object, __: str, event: EventDict) -> EventDict:
    """An exception's message can quote anything, so only its type and its frames are kept."""
    info = event.pop("exc_info", None)
    error = info[1] if isinstance(info, tuple) else sys.exception() if info is True else info
    if isinstance(error, ChannelError):
        event["error"] = str(error)  # worded by us
    elif isinstance(error, Outage):
        event.update(event="database_unavailable", error=error.cause)  # one name to alert on
    elif isinstance(error, BaseException):
        frames = extract_tb(error.__traceback__)
        event["error"] = type(error).__name__
        event["frames"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames[-8:]]
    return event
