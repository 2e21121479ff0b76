"""Counts the bytes that a piece of work writes to the store, so that whoever asked for it can be charged."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

ENTRY_BYTES = 400  # about what the store needs, besides the value, for a key that expires or an entry in a queue

_written: ContextVar[Counter[str] | None] = ContextVar("written", default=None)


@contextmanager
def metering(written: Counter[str]) -> Iterator[None]:
    """Adds to `written` what the block writes, by aggregate type, kind of document, or the like."""
    token = _written.set(written)
    try:
        yield
    finally:
        _written.reset(token)


def count_written(kind: str, size: int) -> None:
    if (written := _written.get()) is not None:
        written[kind] += size
