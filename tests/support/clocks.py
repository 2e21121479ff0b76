"""Wrong clocks for the processes that tests start, through libfaketime."""

import subprocess
import time
from datetime import datetime
from functools import cache
from uuid import uuid4

from tests.support.server import eventually


@cache
def _library():
    return subprocess.check_output(["faketime", "-m", "-f", "+0", "printenv", "LD_PRELOAD"], text=True).strip()


class WrongClock:
    """Give `environment` to a process. Its clock follows `set` within a second or two."""

    def __init__(self, folder, seconds=0):
        self.file = folder / f"clock-{uuid4().hex}"
        self.set(seconds)
        self.environment = {
            "LD_PRELOAD": _library(),
            "FAKETIME_TIMESTAMP_FILE": str(self.file),
            "FAKETIME_CACHE_DURATION": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "NO_FAKE_STAT": "1",
        }

    def set(self, seconds):
        """How far it is ahead."""
        self.seconds = seconds
        self.file.with_suffix(".new").write_text(f"{seconds:+d}")
        self.file.with_suffix(".new").replace(self.file)

    def step(self, redis, seconds):
        """Sets the clock of this Redis, and waits until it shows."""
        self.set(seconds)
        eventually(lambda: abs(redis.client.time()[0] - time.time() - seconds) < 2)


def seconds_of(text):
    """A time in a reply, to compare with `time.time()`."""
    return datetime.fromisoformat(text).timestamp()
