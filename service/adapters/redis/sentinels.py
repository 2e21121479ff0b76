"""Asks Redis Sentinel which server is the primary, and notices when that changes."""

import threading
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from redis import Redis, RedisError, Sentinel
from redis.sentinel import MasterNotFoundError

ASK_EVERY_SECONDS = 0.1
WAIT_FOR_PROMOTION_SECONDS = 3  # then a failover counts as stuck, and the old primary is used again


class _Answer(NamedTuple):
    epoch: int  # every failover raises it
    address: tuple[str, int]
    promoting_since: float | None  # set while a replica is being promoted and Sentinel has not named it yet


class Sentinels(Sentinel):
    """Tracks the primary. redis-py asks only when it connects, and takes the first answer, which may be stale."""

    def __init__(self, addresses: list[tuple[str, int]], primary: str, options: dict[str, Any]) -> None:
        super().__init__(addresses, sentinel_kwargs=options)
        self.primary = primary
        self._answers: dict[int, _Answer] = {}  # by Sentinel
        self._address: tuple[str, int] | None = None
        self._promoting = False
        self._error = ""
        self._on_change: Callable[[], None] | None = None

    def discover_master(self, service_name: str) -> tuple[str, int]:
        if not (self._on_change and self._address):
            for sentinel in self.sentinels:
                self._ask(sentinel)
        if self._promoting:
            raise MasterNotFoundError("Sentinel is promoting a replica")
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
            listed = sentinel.sentinel_master(self.primary, return_responses=True)
            host, port = sentinel.sentinel_get_master_addr_by_name(self.primary, return_responses=True)
            address, since = (host.decode(), int(port)), None
            if "failover_in_progress" in listed["flags"] and address == (listed["ip"], listed["port"]):
                earlier = self._answers.get(id(sentinel))
                since = (earlier and earlier.promoting_since) or time.monotonic()
            self._answers[id(sentinel)] = _Answer(int(listed["config-epoch"]), address, since)
        except RedisError as error:
            self._answers.pop(id(sentinel), None)
            self._error = str(error)
        if answers := list(self._answers.values()):
            self._choose(answers)

    def _choose(self, answers: list[_Answer]) -> None:
        """Sentinel names a replica up to a second after promoting it. Writes to the old primary meanwhile are lost."""
        was, was_promoting, recent = self._address, self._promoting, time.monotonic() - WAIT_FOR_PROMOTION_SECONDS
        self._address = max(answers, key=lambda answer: answer.epoch).address
        self._promoting = any(each.promoting_since and each.promoting_since > recent for each in answers)
        if self._on_change and (was not in (None, self._address) or self._promoting > was_promoting):
            self._on_change()
