"""Searches a store for text."""

_READ = {
    b"string": lambda redis, key: redis.get(key),
    b"hash": lambda redis, key: redis.hgetall(key),
    b"list": lambda redis, key: redis.lrange(key, 0, -1),
    b"set": lambda redis, key: redis.smembers(key),
    b"zset": lambda redis, key: redis.zrange(key, 0, -1),
    b"stream": lambda redis, key: redis.xrange(key),
    b"none": lambda redis, key: None,  # it has just expired
}


def contents(redis):
    """Every key of every type, with its name and its value as text."""
    return {key.decode(): repr((key, _READ[redis.type(key)](redis, key))) for key in redis.scan_iter(count=1000)}


def keys_holding(redis, text):
    return [key for key, held in contents(redis).items() if text in held]
