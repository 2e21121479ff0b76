"""Wrong clocks for the processes that tests start."""

import mmap
import subprocess
import time
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from tests.support.server import eventually


class WrongClock:
    """Give `environment` to a process, and its time of day follows `set` at once."""

    def __init__(self, folder, seconds=0):
        file, library = folder / f"clock-{uuid4().hex}", folder / "wrong_clock.so"
        if not library.exists():
            source = Path(__file__).with_name("wrong_clock.c")
            subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
        file.write_bytes(bytes(8))
        with file.open("r+b") as opened:
            self._ahead = memoryview(mmap.mmap(opened.fileno(), 8)).cast("q")
        self.environment = {"LD_PRELOAD": str(library), "WRONG_CLOCK": str(file)}
        self.set(seconds)

    def set(self, seconds):
        """Sets how many seconds the clock is ahead."""
        self.seconds = self._ahead[0] = seconds

    def step(self, redis, seconds):
        """Sets the clock of this Redis, and waits until it shows. Valkey can take a few milliseconds to notice."""
        self.set(seconds)
        eventually(lambda: abs(redis.client.time()[0] - time.time() - seconds) < 5)


def seconds_of(text):
    """A time in a reply, to compare with `time.time()`."""
    return datetime.fromisoformat(text).timestamp()
