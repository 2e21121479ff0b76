"""What Mazzo needs a Redis user to be allowed, so that a gap is found at the start and not in a game."""

from typing import Any, NamedTuple

from redis import Redis
from redis.exceptions import NoPermissionError

from service.adapters.redis.client import Script
from service.adapters.redis.keys import in_partition


class Needs(NamedTuple):
    target: str  # what `@` stands for in the calls
    named: str
    calls: str  # one example of each command, separated by commas


_STORE_KEYS = """
    DEL @, EXISTS @, EXPIRE @ 1, PEXPIRE @ 1, GET @, MGET @, SET @ v, INCRBY @ 1, LRANGE @ 0 1, SADD @ v, SREM @ v,
    SISMEMBER @ v, HDEL @ f, HEXISTS @ f, HGET @ f, HGETALL @, HKEYS @, HMGET @ f, HSET @ f v, HSETNX @ f v, HVALS @,
    XADD @ 1 f v, XRANGE @ - +, XTRIM @ MINID 1,
    XREVRANGE @ + -, ZADD @ 1 v, ZCARD @, ZPOPMAX @, ZPOPMIN @, ZRANGE @ 0 1, ZSCORE @ v,
    ZRANGEBYSCORE @ 0 1, ZREM @ v, ZREMRANGEBYSCORE @ 0 1, ZREVRANGEBYLEX @ + -, ZREVRANGEBYSCORE @ 1 0,
    ZLEXCOUNT @ - +, ZRANGEBYLEX @ - +
"""
_QUEUE_KEYS = """
    BLMOVE @ @ LEFT RIGHT 1, BLPOP @ 1, DEL @, EXISTS @, EXPIRE @ 1, PERSIST @, SET @ v, WATCH @, HGET @ f, HGETALL @,
    HINCRBY @ f 1, HINCRBYFLOAT @ f 1, HSET @ f v, LPOS @ v, LRANGE @ 0 1, LREM @ 1 v, RPUSH @ v, SADD @ v, SMEMBERS @,
    SREM @ v, ZADD @ 1 v, ZRANGE @ 0 1, ZRANGEBYSCORE @ 0 1, ZREM @ v, ZREMRANGEBYSCORE @ 0 1
"""
STORE = (
    Needs("", "", "EVALSHA s 0, INFO, PING, TIME"),
    Needs(in_partition(0, "outbox"), "the keys mazzo:*", _STORE_KEYS),
    Needs(in_partition(0, "outbox"), "the channels mazzo:*", "SPUBLISH @ v, SSUBSCRIBE @, SUNSUBSCRIBE @"),
)
REPLICAS = (Needs("", "", "WAIT 1 1"),)
QUEUE = (
    Needs("", "", "EXEC, INFO, MULTI, PING"),
    Needs("rq:queue:mazzo-clocks", "the keys rq:*", _QUEUE_KEYS),
)

_ALLOWED = Script("allowed")


def missing_permissions(node: Redis, needs: tuple[Needs, ...]) -> list[str]:
    missing = []
    for target, named, calls in needs:
        examples = [call.strip().replace("@", target) for call in calls.split(",")]
        try:
            denied: Any = node.eval(_ALLOWED.source.decode(), 0, *examples)
        except NoPermissionError:
            return ["EVAL"]
        commands = [each.decode() for each in denied]
        # Redis does not say why. If all are denied, blame the key or channel. Unsubscribing is allowed even then.
        if named and commands and len(commands) >= len(examples) - 1:
            commands = [f"{named} with {', '.join(commands[:3])}" + " and others" * (len(commands) > 3)]
        missing += commands
    return missing
