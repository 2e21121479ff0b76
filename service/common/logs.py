"""Logs: one JSON object a line, on standard error. They hold no card, seed or token."""

import logging
import os
import time
import traceback
from contextlib import suppress

import orjson

from service.common.times import format_time


def log(message: str, level: str = "info", **members: object) -> None:
    line = {"at": format_time(time.time_ns() // 1_000_000), "level": level, "message": message, **members}
    # One write, so that the lines of several processes do not interleave.
    with suppress(OSError):
        os.write(2, orjson.dumps(line, default=str, option=orjson.OPT_APPEND_NEWLINE))


def describe(error: BaseException) -> dict[str, object]:
    """An exception's type and place. Its text is left out, because that could quote a hidden card."""
    frames = traceback.extract_tb(error.__traceback__)
    return {"error": type(error).__name__, "trace": [f"{f.filename}:{f.lineno} {f.name}" for f in frames]}


class JsonHandler(logging.Handler):
    """Brings the libraries' logs into the same form."""

    def emit(self, record: logging.LogRecord) -> None:
        error = describe(record.exc_info[1]) if record.exc_info and record.exc_info[1] else {}
        log(record.getMessage(), record.levelname.lower(), logger=record.name, **error)


def capture_library_logs() -> None:
    logging.basicConfig(level=logging.WARNING, handlers=[JsonHandler()], force=True)
