import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from service.eventsourcing.event_store import Conflict
from service.eventsourcing.fail_fast_lock import FailFastLock


class Watched:
    """A lock that says when somebody has come to wait for it."""

    def __init__(self):
        self.lock, self.awaited = threading.Lock(), threading.Event()
        self.release = self.lock.release

    def acquire(self, blocking=True, timeout=-1):
        if blocking:
            self.awaited.set()
        return self.lock.acquire(blocking, timeout)


@pytest.mark.parametrize(("error", "waiter_fails"), [(ConnectionError, True), (ValueError, False)])
def test_only_a_failure_of_the_store_ends_the_wait_of_those_behind(error, waiter_fails):
    lock = FailFastLock((ConnectionError,))
    lock._lock = Watched()

    def take():
        with lock:
            return "done"

    with ThreadPoolExecutor() as pool:
        with pytest.raises(error), lock:
            waiter = pool.submit(take)
            assert lock._lock.awaited.wait(30)
            raise error
        assert isinstance(waiter.exception(), Conflict) == waiter_fails
    assert take() == "done"
