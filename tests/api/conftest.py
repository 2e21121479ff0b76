import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

HOLD_SECONDS = 0.4  # well short of what the server takes for an outage


@pytest.fixture
def race(server):
    """`race(send, items)` maps in threads while Redis holds back writes, so that no request wins by being early."""

    def race(send, items):
        redis, held_until, held = server.redis(), 0, []

        def hold():
            nonlocal held_until
            redis.client_pause(int(1000 * HOLD_SECONDS), all=False)
            held_until = time.monotonic() + HOLD_SECONDS * 0.75

        def run(item):
            start.wait()
            sent, reply = time.monotonic(), send(item)
            held.append(sent < held_until < time.monotonic())
            return reply

        start = threading.Barrier(len(items), hold)
        with ThreadPoolExecutor(len(items)) as pool:
            replies = list(pool.map(run, items))
        assert sum(held) > 1, "the requests did not race"
        return replies

    return race
