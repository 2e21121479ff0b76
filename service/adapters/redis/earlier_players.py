"""What releases before store format 3 kept of a player."""

from service.adapters.redis import identity
from service.adapters.redis.client import RedisClient, Script
from service.adapters.redis.keys import of_player

_CONVERT = Script("convert_player")


class RedisEarlierPlayers:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def convert(self, id: str) -> bool:
        key = of_player(id, "player")
        if not self.client.send(key, "EXISTS", key):
            return False
        identity.raise_format(self.client, identity.ACCOUNTS_FORMAT)
        self.client.run(_CONVERT, [key], id, acknowledged=True)
        return True

    def erase_responses(self, id: str) -> None:
        for key in self.client.redis.scan_iter(match=of_player(id, "request:*"), count=1000):
            self.client.acknowledged("DEL", key.decode())
