"""Counts in windows of time, shared between processes, for rate limits."""

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import PREFIX


def count(client: RedisClient, name: str, window: int, seconds: int, amount: int) -> int:
    key = f"{PREFIX}rate:{name}:{window}"
    pipeline = client.redis.pipeline(transaction=False)
    pipeline.incrby(key, amount)
    pipeline.expire(key, seconds + 1)
    return int(pipeline.execute()[0])
