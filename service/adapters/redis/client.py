"""The connection to Redis, and the Lua scripts that run on it."""

from collections.abc import Sequence
from functools import partial
from hashlib import sha1
from importlib.resources import files
from typing import Any

from redis import Redis
from redis.exceptions import AskError, NoScriptError, RedisClusterException, RedisError, TryAgainError

from domain.units import Millis
from service.adapters.redis.multiplexer import Multiplexer
from service.adapters.redis.topology import Topology
from service.eventsourcing.event_store import ArchiveUnavailable

# What any call may raise when the store cannot serve it. A write may have happened all the same.
STORE_ERRORS = (RedisError, RedisClusterException, ArchiveUnavailable)
REPLICAS_WITHIN: Millis = 1000


class NotReplicated(RedisError):
    pass


class Script:
    def __init__(self, name: str) -> None:
        folder = files("service.adapters.redis") / "lua"
        flags, _, body = (folder / f"{name}.lua").read_bytes().partition(b"\n")
        shared = (folder / "steady_time.lua").read_bytes() if b"steady_time(" in body else b""
        self.source = b"\n".join((flags, shared, body))
        self.sha = sha1(self.source, usedforsecurity=False).hexdigest()


class RedisClient:
    def __init__(self, topology: Topology, wait_replicas: int = 0) -> None:
        self.topology = topology
        self.wait_replicas = wait_replicas
        # A Redis server's databases share its channels, and another database may hold a restored copy of this store.
        self.channel_suffix = f"@{self.topology.database}" if self.topology.database else ""
        self._multiplexers: dict[int, Multiplexer] | None = None  # by node

    def channel(self, name: str) -> str:
        return name + self.channel_suffix

    def multiplex(self) -> None:
        """Shares one connection to each node, for a process that serves many requests at once under gevent."""
        self._multiplexers = {}
        self.topology.on_failover.append(self._close_multiplexers)

    @property
    def redis(self) -> Redis:
        """The redis-py client. It may be a cluster's, so keep each command, script and transaction to one hash tag."""
        return self.topology.client

    def run(self, script: Script, keys: Sequence[str], *args: bytes | str | int, acknowledged: bool = False) -> Any:
        send = partial(self._replicated if acknowledged and self.wait_replicas else self.send, keys[0])
        try:
            return send("EVALSHA", script.sha, len(keys), *keys, *args)
        except NoScriptError:
            return send("EVAL", script.source, len(keys), *keys, *args)

    def acknowledged(self, command: str, key: str, *args: bytes | str | int) -> Any:
        """Runs a write whose success is reported to a client, and waits for the configured number of replicas."""
        return (self._replicated if self.wait_replicas else self.send)(key, command, key, *args)

    def send(self, key: str, *command: bytes | str | int) -> Any:
        """Sends a command to the node that has `key`."""
        redis: Any = self.redis
        if self._multiplexers is not None:
            try:
                node = self.topology.node_for(key)
                multiplexer = self._multiplexers.get(id(node))
                if multiplexer is None or multiplexer.closed:
                    multiplexer = self._multiplexers[id(node)] = Multiplexer(node)
                return multiplexer.call(command)
            except (AskError, TryAgainError):
                pass  # the key's slot is moving, and redis-py's client follows the redirection
            except NoScriptError:
                raise
            except STORE_ERRORS:
                self.topology.refresh()
                raise
        return redis.execute_command(*command)

    def _close_multiplexers(self) -> None:
        while self._multiplexers:
            self._multiplexers.popitem()[1].close()

    def _replicated(self, key: str, *command: bytes | str | int) -> Any:
        """Runs a command and waits for the replicas. The command must be safe to repeat."""
        return self.topology.through_migration(partial(self._send_and_wait, key, *command))

    def _send_and_wait(self, key: str, *command: bytes | str | int) -> Any:
        pipeline: Any = self.topology.node_for(key).pipeline(transaction=False)
        pipeline.execute_command(*command)
        # WAIT covers only this connection's writes. A retried request may write nothing, so this dummy write makes
        # it wait until the first attempt's write is replicated too.
        pipeline.set(key[: key.index("}") + 1] + ":waited", "", px=REPLICAS_WITHIN)
        pipeline.wait(self.wait_replicas, REPLICAS_WITHIN)
        try:
            result, _, replicas = pipeline.execute()
        except NoScriptError:
            raise
        except STORE_ERRORS:
            self.topology.refresh()
            raise
        if replicas < self.wait_replicas:
            raise NotReplicated(f"{replicas} of {self.wait_replicas} replicas answered")
        return result
