"""The channel that tells every process when a player's token or an application's key is revoked."""

from contextlib import AbstractContextManager

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import shared
from service.adapters.redis.subscriber import Listener, Subscriber

_CHANNEL = shared("server", "revocations")


class RedisRevocationChannel:
    def __init__(self, client: RedisClient, subscriber: Subscriber) -> None:
        self.client = client
        self.subscriber = subscriber

    def publish(self, id: str) -> None:
        self.client.redis.spublish(self.client.channel(_CHANNEL), id)

    def listening(self, listener: Listener) -> AbstractContextManager[None]:
        return self.subscriber.listening(_CHANNEL, listener)
