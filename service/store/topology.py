"""Where the store lives."""

from typing import Any

from redis import Redis

from service.settings import SetupError

# No silent resends, and a store that is down or frozen is reported within two seconds.
OPTIONS: dict[str, Any] = {
    "protocol": 2,
    "socket_timeout": 1.5,
    "socket_connect_timeout": 1.0,
    "max_connections": 2048,
}


class Single:
    def __init__(self, url: str) -> None:
        self.url = url
        self.client: Redis = Redis.from_url(url, **OPTIONS)

    def node_for(self, key: str) -> Redis:
        return self.client

    def primaries(self) -> list[Redis]:
        return [self.client]

    def refresh(self) -> None:
        """There is nothing to discover about one server."""

    def for_queue(self) -> Redis:
        return Redis.from_url(self.url, protocol=2)


def connect(url: str) -> Single:
    try:
        return Single(url)
    except ValueError as error:
        raise SetupError(f"The Redis URL is not usable: {error}") from None
