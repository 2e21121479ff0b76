"""Each player's index of balances, as one sorted set. A lost index reads as empty, and is built again."""

from collections.abc import Sequence
from secrets import randbits

from service.adapters.redis.client import RedisClient
from service.adapters.redis.keys import in_partition, partition_of
from service.adapters.redis.stream_index import change_entries, read_ranges
from service.eventsourcing.stream_index import REMOVE, Range


class RedisBalanceIndex:
    def __init__(self, client: RedisClient) -> None:
        self.client = client

    def read(self, player: str, ranges: Sequence[Range]) -> tuple[int, list[list[str]]]:
        return read_ranges(self.client, _key(player), ranges)

    def change(self, player: str, revision: int, old: set[str], new: set[str]) -> bool:
        """Revisions are random, so that an index that is lost and built again never repeats one."""
        entries = [*(REMOVE + each for each in old - new), *(new - old)]
        return not entries or change_entries(self.client, [_key(player)], revision, randbits(62), entries)

    def drop(self, player: str) -> None:
        self.client.redis.delete(_key(player))


def _key(player: str) -> str:
    """The key is in a partition and not beside the player's own keys, so that every release's backup leaves it out."""
    return in_partition(partition_of(player), f"balances-1:{player}")
