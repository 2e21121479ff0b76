"""A process's commands for one aggregate take turns, or all but one of them would conflict."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from service.eventsourcing.event_store import Conflict

TURN_WITHIN_SECONDS = 30


class Turns:
    """If the store fails one, those who are waiting give up with it, and do not each wait for the same timeout."""

    def __init__(self, store_errors: tuple[type[Exception], ...]) -> None:
        self.store_errors = store_errors
        self._lock = threading.Lock()
        self._failures = 0

    @contextmanager
    def take(self) -> Iterator[None]:
        failures = self._failures
        if not self._lock.acquire(timeout=TURN_WITHIN_SECONDS):
            raise Conflict
        if self._failures != failures:
            self._lock.release()
            raise Conflict
        try:
            yield
        except self.store_errors:
            self._failures += 1
            raise
        finally:
            self._lock.release()
