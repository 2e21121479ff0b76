"""Asks Redis Sentinel which server is the primary, and notices when that changes."""

import threading
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from redis import Redis, RedisError, Sentinel
from redis.sentinel import MasterNotFoundError

ASK_EVERY_SECONDS = 0.1


class _Answer(NamedTuple):
    epoch: int  # every failover raises it
    address: tuple[str, int]


class Sentinels(Sentinel):
    """redis-py asks only when it connects, and then takes the first answer, which may be out of date."""

    def __init__(self, addresses: list[tuple[str, int]], primary: str, options: dict[str, Any]) -> None:
        super().__init__(addresses, sentinel_kwargs=options)
        self.primary = primary
        self._answers: dict[int, _Answer] = {}  # by Sentinel
        self._address: tuple[str, int] | None = None
        self._error = ""
        self._on_change: Callable[[], None] | None = None

    def discover_master(self, service_name: str) -> tuple[str, int]:
        if not (self._on_change and self._address):
            for sentinel in self.sentinels:
                self._ask(sentinel)
        if self._address is None:
            raise MasterNotFoundError(f"No Sentinel names the primary: {self._error}")
        return self._address

    def follow(self, on_change: Callable[[], None]) -> None:
        """Asks each Sentinel from a thread of its own, so that one that is down delays nothing."""
        self._on_change = on_change
        for sentinel in self.sentinels:
            threading.Thread(target=self._keep_asking, args=[sentinel], daemon=True).start()

    def _keep_asking(self, sentinel: Redis) -> None:
        while True:
            self._ask(sentinel)
            time.sleep(ASK_EVERY_SECONDS)

    def _ask(self, sentinel: Any) -> None:
        try:
            # The Sentinel that leads a failover gives the new address here first, and in its list only at the end.
            epoch = int(sentinel.sentinel_master(self.primary, return_responses=True)["config-epoch"])
            host, port = sentinel.sentinel_get_master_addr_by_name(self.primary, return_responses=True)
            self._answers[id(sentinel)] = _Answer(epoch, (host.decode(), int(port)))
        except RedisError as error:
            self._answers.pop(id(sentinel), None)
            self._error = str(error)
        if answers := list(self._answers.values()):
            before, self._address = self._address, max(answers).address
            if self._on_change and before not in (None, self._address):
                self._on_change()
