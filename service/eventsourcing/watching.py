"""The one loop behind every long poll and stream: read, wait for a notification, and read again."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager
from typing import TypeAlias, TypeVar

from gevent.event import Event

T = TypeVar("T")

Waker: TypeAlias = Callable[[], None]
# While its context is open, a topic calls the waker whenever there may be something new to read.
Topic: TypeAlias = Callable[[Waker], AbstractContextManager[None]]

# A notification can be lost, so every watcher reads the store at least this often.
RECHECK_EVERY_SECONDS = 10.0
TICK_SECONDS = 0.5


class Watchers:
    """All of this process's watchers. They share one timer, because a timeout on every wait slows moves by 5%."""

    def __init__(self) -> None:
        self.closing = False
        self._active: set[Watcher] = set()
        self._timer: threading.Thread | None = None

    def add(self, watcher: "Watcher") -> None:
        if self._timer is None:  # started late, because a thread does not survive a fork
            self._timer = threading.Thread(target=self._wake_for_rechecks, daemon=True)
            self._timer.start()
        self._active.add(watcher)

    def remove(self, watcher: "Watcher") -> None:
        self._active.remove(watcher)

    def close(self) -> None:
        """Ends every watch, so that clients resume on a process that is not stopping."""
        self.closing = True
        for watcher in list(self._active):
            watcher.wake()

    def _wake_for_rechecks(self) -> None:
        while True:
            time.sleep(TICK_SECONDS)
            now = time.monotonic()
            for watcher in list(self._active):
                if watcher.recheck_at <= now:
                    watcher.wake()


class Watcher:
    """One client's long poll or stream."""

    def __init__(self, watchers: Watchers) -> None:
        self.watchers = watchers
        self.recheck_at = time.monotonic() + RECHECK_EVERY_SECONDS
        self._woken = Event()

    def wake(self) -> None:
        """Makes the watch read again. A wake that comes during a read is not lost."""
        self._woken.set()

    def watch(self, topic: Topic, read: Callable[[bool], T], deadline: float | None = None) -> Generator[T, None, None]:
        """Yields what `read` returns: at once, after every wake, and a last time at the deadline or at shutdown.

        `read` is passed True when it must recheck the store and not trust a cache, in case a notification was lost.
        The deadline is a time of `time.monotonic`.
        """
        self.watchers.add(self)
        try:
            with topic(self.wake):
                while True:
                    self._woken.clear()
                    now = time.monotonic()
                    expired = deadline is not None and now >= deadline
                    if recheck := expired or now >= self.recheck_at:
                        self.recheck_at = now + RECHECK_EVERY_SECONDS
                    last = expired or self.watchers.closing
                    yield read(recheck)
                    if last:
                        return
                    self._woken.wait(None if deadline is None else max(0, deadline - time.monotonic()))
        finally:
            self.watchers.remove(self)
