"""Where the store lives: one server, a primary that Sentinel names, or a cluster."""

from functools import cached_property
from typing import Any, Protocol, cast
from urllib.parse import parse_qsl, unquote, urlsplit

from redis import Redis, RedisCluster, Sentinel
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.retry import Retry

from service.settings import SetupError

# No silent resends, and a store that is down or frozen is reported within two seconds.
OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "socket_timeout": 1.5,
    "socket_connect_timeout": 1.0,
    "max_connections": 2048,
}
_TLS_OPTIONS = {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile", "ssl_cert_reqs"}


class Topology(Protocol):
    @property
    def client(self) -> Redis: ...

    def node_for(self, key: str) -> Redis: ...

    def primaries(self) -> list[Redis]: ...

    def refresh(self) -> None: ...

    def for_queue(self) -> Redis:
        """A connection for RQ, which blocks on reads and sets its own timeout."""


class Single:
    def __init__(self, url: str) -> None:
        self.url = url
        self.client: Redis = Redis.from_url(url, **OPTIONS)

    def node_for(self, key: str) -> Redis:
        return self.client

    def primaries(self) -> list[Redis]:
        return [self.client]

    def refresh(self) -> None:
        """Each new connection finds the server for itself."""

    def for_queue(self) -> Redis:
        return Redis.from_url(self.url, protocol=2)


class Watched(Single):
    def __init__(self, url: str) -> None:
        addresses, self.options, path, query = _parts(url, 26379, {"sentinel_password"})
        self.name, _, db = path.partition("/")
        if not self.name:
            raise ValueError("it must name the primary, as in redis+sentinel://host:26379/mazzo")
        tls = {name: value for name, value in self.options.items() if name.startswith("ssl")}
        asking = {**OPTIONS, **tls, "socket_timeout": 0.3, "socket_connect_timeout": 0.3, "retry": _no_retry()}
        self.options.update(db=int(db or 0), protocol=2, retry=_no_retry())
        self.sentinel: Any = Sentinel(addresses, sentinel_kwargs={**asking, "password": query.get("sentinel_password")})
        self.client = self.sentinel.master_for(self.name, **{**OPTIONS, **self.options})

    def for_queue(self) -> Redis:
        return cast(Redis, self.sentinel.master_for(self.name, **self.options))


class Cluster:
    def __init__(self, url: str) -> None:
        self.addresses, self.options, _, _ = _parts(url, 6379, set())

    @cached_property
    def _cluster(self) -> Any:
        """Made on first use, because making it already talks to the nodes."""
        nodes = [ClusterNode(*address) for address in self.addresses]  # type: ignore[no-untyped-call]
        return RedisCluster(
            startup_nodes=nodes, retry=_no_retry(), require_full_coverage=False, **OPTIONS, **self.options
        )

    @property
    def client(self) -> Redis:
        return cast(Redis, self._cluster)

    def node_for(self, key: str) -> Redis:
        return cast(Redis, self._cluster.get_redis_connection(self._cluster.get_node_from_key(key)))

    def primaries(self) -> list[Redis]:
        return [self._cluster.get_redis_connection(node) for node in self._cluster.get_primaries()]

    def refresh(self) -> None:
        self._cluster.nodes_manager.initialize()

    def for_queue(self) -> Redis:
        raise SetupError("RQ does not run on Redis Cluster. Set MAZZO_QUEUE_URL to a Redis of its own.")


def connect(url: str) -> Topology:
    kind = url.partition("://")[0].partition("+")[2]
    try:
        return Cluster(url) if kind == "cluster" else Watched(url) if kind == "sentinel" else Single(url)
    except ValueError as error:
        raise SetupError(f"The Redis URL is not usable: {error}") from None


def _parts(url: str, port: int, also: set[str]) -> tuple[list[tuple[str, int]], dict[str, Any], str, dict[str, str]]:
    """The addresses, redis-py's options, the path and the query of a URL that may list several hosts."""
    scheme, _, rest = url.partition("://")
    rest, _, query_text = rest.partition("?")
    authority, _, path = rest.partition("/")
    login, _, hosts = authority.rpartition("@")
    query = dict(parse_qsl(query_text))
    if unknown := query.keys() - _TLS_OPTIONS - also:
        raise ValueError(f"it has the unknown option {min(unknown)}")
    username, _, password = login.partition(":")
    options: dict[str, Any] = {"username": unquote(username) or None, "password": unquote(password) or None}
    if scheme.startswith("rediss"):
        options |= {"ssl": True, **{name: query[name] for name in query.keys() & _TLS_OPTIONS}}
    addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
    return [(each.hostname or "localhost", each.port or port) for each in addresses], options, path.strip("/"), query


def _no_retry() -> Retry:
    return Retry(NoBackoff(), 0)
