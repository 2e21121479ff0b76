"""The connection to Redis, and the Lua scripts that run on it."""

from collections.abc import Sequence
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis import Redis
from redis.exceptions import NoScriptError, RedisClusterException, RedisError

from service.store.topology import connect

# What any call may raise when the store cannot serve it. A write may have happened all the same.
STORE_ERRORS = (RedisError, RedisClusterException)


class Script:
    def __init__(self, name: str) -> None:
        self.source = (files("service.store") / "lua" / f"{name}.lua").read_bytes()
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest()


class Store:
    def __init__(self, url: str, wait_replicas: int = 0) -> None:
        self.topology = connect(url)
        self.wait_replicas = wait_replicas

    @property
    def redis(self) -> Redis:
        """On a cluster too. Keep each command, script and transaction to keys with one hash tag."""
        return self.topology.client

    def run(self, script: Script, keys: Sequence[str], *args: bytes | str | int) -> Any:
        redis: Any = self.redis
        try:
            return redis.execute_command("EVALSHA", script.sha, len(keys), *keys, *args)
        except NoScriptError:
            return redis.execute_command("EVAL", script.source, len(keys), *keys, *args)
