"""A lock within one process, for requests that would otherwise conflict, such as one aggregate's commands."""

import threading

from service.eventsourcing.event_store import Conflict

WAITS_SECONDS = 30


class FailFastLock:
    """Waiters fail too if the lock's holder meets a store error, so that they do not each wait for a timeout."""

    def __init__(self, store_errors: tuple[type[Exception], ...], within_seconds: float = WAITS_SECONDS) -> None:
        self.within_seconds = within_seconds
        self.store_errors = store_errors
        self._lock = threading.Lock()
        self._failures = 0

    def __enter__(self) -> None:
        failures = self._failures
        if not (self._lock.acquire(blocking=False) or self._lock.acquire(timeout=self.within_seconds)):
            raise Conflict
        if self._failures != failures:
            self._lock.release()
            raise Conflict

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._failures += isinstance(error, self.store_errors)
        self._lock.release()
