"""The time of day, for events and replies. It is the store's, so that no process's own clock matters."""

import time

from domain.units import Millis
from service.adapters.redis.client import STORE_ERRORS, RedisClient
from service.adapters.redis.heartbeat import SERVER_HEARTBEAT, read_heartbeat

SYNC_EVERY_SECONDS = 1.0
RETRY_AFTER_SECONDS = 5.0


class StoreClock:
    """Asks the store once a second, and counts the time in between, so that a move needs no round trip for it."""

    def __init__(self, client: RedisClient) -> None:
        self.client = client
        self._offset: float | None = None  # the store's time minus the monotonic clock, in milliseconds
        self._next_sync = 0.0

    def now(self) -> Millis:
        if self._offset is None or time.monotonic() >= self._next_sync:
            self.sync()
        assert self._offset is not None
        return int(time.monotonic() * 1000 + self._offset)

    def sync(self) -> None:
        """If the node that gives the time is down, the last offset is kept, so tables on other nodes can go on."""
        asked = time.monotonic()
        self._next_sync = asked + RETRY_AFTER_SECONDS
        try:
            store_time = read_heartbeat(self.client, SERVER_HEARTBEAT).time_of_day
        except STORE_ERRORS:
            if self._offset is None:
                raise
            return
        answered = time.monotonic()
        # The store read its clock between `asked` and `answered`. An offset within those bounds is kept, so that a
        # slow reply does not shift the time.
        least, most = store_time - answered * 1000, store_time + 1 - asked * 1000
        self._offset = least if self._offset is None else min(max(self._offset, least), most)
        self._next_sync = answered + SYNC_EVERY_SECONDS
