"""Counts in windows of time, shared between processes, for rate limits."""

from redis.exceptions import ResponseError

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import PREFIX


class RedisCounters:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def count(self, name: str, window: int, seconds: int, amount: int) -> int | None:
        key = f"{PREFIX}rate:{name}:{window}"
        pipeline = self.client.redis.pipeline(transaction=False)
        pipeline.incrby(key, amount)
        pipeline.expire(key, seconds + 1)
        try:
            return int(pipeline.execute()[0])
        except ResponseError:
            return None
