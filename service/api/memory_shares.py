"""Keeps all of a server's long work within one amount of memory.

The amount is divided into shares. An API process takes shares before it starts a piece of work, and its fork server
ends the work if it outgrows them. A share is a lock on one byte of a file that all API processes have open, so the
kernel frees the shares of a process that dies.
"""

import fcntl
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryFile
from threading import Lock

MIB = 2**20
SMALLEST_SHARE = 32 * MIB
POLL_SECONDS = 0.02


class MemoryShares:
    def __init__(self, mib: int) -> None:
        """Create this before the API processes are forked, so that they all inherit its file."""
        self.count = mib * MIB // SMALLEST_SHARE
        self.bytes_each = mib * MIB // self.count
        self._file = TemporaryFile()  # noqa: SIM115 (it is open for as long as the server runs)
        self._held: set[int] = set()  # the kernel would let a process lock its own bytes again
        self._queues: defaultdict[int, Lock] = defaultdict(Lock)

    def attempts(self) -> Iterator[int]:
        """Yields how many shares to give a piece of work: one at first, and more each time the work outgrows them.

        No work gets every share, so that a long audit never holds up small work such as reading a deck list.
        """
        shares = 1
        while shares < self.count - 1:
            yield shares
            shares *= 3
        yield self.count - 1

    @contextmanager
    def taken(self, shares: int) -> Iterator[None]:
        """Waits for this many shares, and holds them while the block runs.

        Small and large work have a queue each, and the first share is reserved for small work.
        """
        is_large = int(shares > 1)
        queue = self.count + is_large
        with ExitStack() as held:
            # Only the head of a queue gathers shares, so two pieces of work cannot deadlock.
            with self._queues[queue], self._one_of([queue]):
                for _ in range(shares):
                    held.enter_context(self._one_of(range(is_large, self.count)))
            yield

    @contextmanager
    def _one_of(self, places: Sequence[int]) -> Iterator[None]:
        while (place := next(filter(self._try_to_lock, places), None)) is None:
            time.sleep(POLL_SECONDS)  # a blocking lock would stop the event loop
        try:
            yield
        finally:
            fcntl.lockf(self._file, fcntl.LOCK_UN, 1, place)
            self._held.remove(place)

    def _try_to_lock(self, place: int) -> bool:
        if place not in self._held:
            with suppress(BlockingIOError, PermissionError):
                fcntl.lockf(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, place)
                self._held.add(place)
                return True
        return False
