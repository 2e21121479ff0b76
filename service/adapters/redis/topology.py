"""Where the store lives: one server, a primary that Sentinel names, or a cluster."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar, cast

from redis import ConnectionPool, Redis, RedisCluster, SSLConnection
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.exceptions import AskError, ClusterError, ReadOnlyError, TryAgainError
from redis.retry import Retry
from redis.sentinel import SentinelConnectionPool

from service.adapters.redis.sentinels import Sentinels
from service.adapters.redis.urls import RedisUrl, read_url
from service.common.logs import log
from service.common.settings import SetupError

T = TypeVar("T")

MIGRATION_WITHIN_SECONDS = 30
# A store that is down or frozen is reported within two seconds. A URL can change these.
OPTIONS: dict[str, Any] = {"socket_timeout": 1.5, "socket_connect_timeout": 1.0, "max_connections": 2048}
# Replies are read as RESP2 bytes, and nothing is sent twice unless Mazzo knows that it is safe.
_FIXED: dict[str, Any] = {"protocol": 2, "decode_responses": False, "retry": Retry(NoBackoff(), 0)}


class Topology(ABC):
    def __init__(self, url: RedisUrl) -> None:
        self.url = url
        self.database: int = url.options.get("db", 0)
        # Called when the primary has changed, for whoever holds a connection outside the client's pool.
        self.on_failover: list[Callable[[], None]] = []

    @property
    @abstractmethod
    def client(self) -> Redis: ...

    @abstractmethod
    def for_queue(self) -> Redis:
        """A connection for RQ, which blocks on reads and sets its own timeout."""

    def node_for(self, key: str) -> Redis:
        return self.client

    def primaries(self) -> list[Redis]:
        return [self.client]

    def refresh(self) -> None:  # noqa: B027
        """Looks again at which node holds which keys."""

    def follow_failovers(self) -> None:  # noqa: B027
        """Starts watching for a new primary. A long-lived process calls it after any fork."""

    def through_migration(self, call: Callable[[], T]) -> T:
        """Repeats a call while its slot is moving to another node."""
        return call()


class Single(Topology):
    def __init__(self, url: RedisUrl) -> None:
        super().__init__(url)
        self._pools: list[ConnectionPool] = []

    @cached_property
    def client(self) -> Redis:
        return self._connect({**OPTIONS, **self.url.options, **_FIXED})

    def for_queue(self) -> Redis:
        return self._connect({"socket_connect_timeout": 1.0, **self.url.options, **_FIXED})

    def reconnect(self) -> None:
        """Drops every connection, so that the next one finds the primary."""
        for pool in self._pools:
            pool.update_active_connections_for_reconnect()
            pool.disconnect(inuse_connections=False)
        for listener in self.on_failover:
            listener()

    def _connect(self, options: dict[str, Any]) -> Redis:
        self._pools.append(pool := self._pool(options))
        return Redis(connection_pool=pool)

    def _pool(self, options: dict[str, Any]) -> ConnectionPool:
        reconnect = self.reconnect
        base: Any = options["connection_class"]

        class ToPrimary(base):  # type: ignore[misc]
            """A managed service's host name moves to the new primary, but open connections stay with the old one."""

            def read_response(self, *args: Any, **kwargs: Any) -> Any:
                try:
                    return super().read_response(*args, **kwargs)
                except ReadOnlyError:
                    reconnect()
                    raise

        return ConnectionPool(**{**options, "connection_class": ToPrimary})


class Watched(Single):
    def __init__(self, url: RedisUrl) -> None:
        super().__init__(url)
        self._tls = url.options["connection_class"] is SSLConnection
        asking = {name: value for name, value in url.options.items() if name.startswith("ssl_")}
        asking |= {"ssl": self._tls, "socket_timeout": 0.3, "socket_connect_timeout": 0.3}
        self._sentinels = Sentinels(url.addresses, url.primary, {**asking, **url.sentinel_login, **_FIXED})

    def follow_failovers(self) -> None:
        """After a planned failover the old primary goes on taking writes, and loses them when it is demoted."""
        self.on_failover.append(lambda: log("Sentinel is changing the primary", "warning"))
        self._sentinels.follow(self.reconnect)

    def _pool(self, options: dict[str, Any]) -> ConnectionPool:
        options = {name: value for name, value in options.items() if name != "connection_class"}
        return SentinelConnectionPool(self.url.primary, self._sentinels, ssl=self._tls, **options)  # type: ignore[no-untyped-call]


class Cluster(Topology):
    def __init__(self, url: RedisUrl, migration_seconds: float) -> None:
        super().__init__(url)
        self.migration_seconds = migration_seconds
        self._next_refresh = 0.0
        if self.database:
            raise SetupError("The Redis URL is not usable. A cluster has only database 0.")

    @cached_property
    def _cluster(self) -> Any:
        """The cluster's client. It is made on first use, because its constructor connects to the nodes."""
        through_migration = self.through_migration

        class Patient(RedisCluster):
            def execute_command(self, *args: Any, **kwargs: Any) -> Any:
                execute: Any = super().execute_command
                return through_migration(lambda: execute(*args, **kwargs))

        nodes = [ClusterNode(*address) for address in self.url.addresses]  # type: ignore[no-untyped-call]
        options = {name: value for name, value in self.url.options.items() if name != "db"}
        return Patient(startup_nodes=nodes, require_full_coverage=False, **{**OPTIONS, **options, **_FIXED})

    @property
    def client(self) -> Redis:
        return cast(Redis, self._cluster)

    def node_for(self, key: str) -> Redis:
        return cast(Redis, self._cluster.get_redis_connection(self._cluster.get_node_from_key(key)))

    def primaries(self) -> list[Redis]:
        return [self._cluster.get_redis_connection(node) for node in self._cluster.get_primaries()]

    def refresh(self) -> None:
        # Rate-limited: every request to a node that is down asks for a refresh, which takes milliseconds.
        if time.monotonic() >= self._next_refresh:
            self._next_refresh = time.monotonic() + 0.2
            self._cluster.nodes_manager.initialize()

    def through_migration(self, call: Callable[[], T]) -> T:
        """Retries the call.

        Redis refuses a script with several keys, with no effect, until the whole slot has moved.
        """
        until = time.monotonic() + self.migration_seconds
        while True:
            try:
                return call()
            except (AskError, TryAgainError, ClusterError) as error:
                # redis-py raises a plain ClusterError once it has followed redirections for half a second.
                moving = type(error) is ClusterError or not isinstance(error, ClusterError)
                if not moving or time.monotonic() > until:
                    raise
                time.sleep(0.05)

    def for_queue(self) -> Redis:
        raise SetupError("RQ does not run on Redis Cluster. Set MAZZO_QUEUE_URL to a Redis of its own.")


def connect(text: str, migration_seconds: float = MIGRATION_WITHIN_SECONDS) -> Topology:
    """`migration_seconds` is how long a command waits for a cluster's slot to finish moving."""
    url = read_url(text)
    return Cluster(url, migration_seconds) if url.kind == "cluster" else Watched(url) if url.kind else Single(url)
