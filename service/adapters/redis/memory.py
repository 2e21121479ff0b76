"""How much memory Redis uses, and how much it may."""

import time
from typing import Any

from redis import Redis

from service.adapters.redis.client import RedisClient
from service.common.logs import log
from service.common.settings import Settings
from service.eventsourcing.aggregate_cache import MIB
from service.eventsourcing.store_memory import Memory

TRUSTED_SECONDS = 1


class RedisMemory:
    def __init__(self, client: RedisClient, settings: Settings) -> None:
        self.client = client
        self.limit = settings.memory_mib * MIB
        self._last = Memory(0, 0)
        self._trusted_until = 0.0

    def read(self) -> Memory:
        if self._last.nearly_full or time.monotonic() >= self._trusted_until:
            memory = max(map(self._of, self.client.topology.primaries()), key=lambda each: (each.share, each.used))
            if memory.nearly_full and not self._last.nearly_full:
                log("the store is nearly full, so nothing new may start", "error", used=memory.used, limit=memory.limit)
            self._last, self._trusted_until = memory, time.monotonic() + TRUSTED_SECONDS
        return self._last

    def _of(self, node: Redis) -> Memory:
        info: Any = node.info("memory")
        # Redis's own limit leaves out the buffers of its log and its replicas.
        used = info["used_memory"] - info.get("mem_not_counted_for_evict", 0)
        most = info.get("maxmemory", 0)
        return Memory(used, min(filter(None, (self.limit, most)), default=0), 0 < most <= used)
