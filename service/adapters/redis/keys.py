"""Key names. Ids are spread over partitions, each a Redis Cluster hash tag. One script's keys must share a tag."""

PREFIX = "mazzo:"
PARTITIONS = 64


def partition_of(id: str) -> int:
    return int(id[:2], 16) % PARTITIONS


def in_partition(partition: int, name: str) -> str:
    return f"{PREFIX}{{p{partition}}}:{name}"


def of_player(player: str, name: str) -> str:
    return f"{PREFIX}{{u{player}}}:{name}"


def shared(tag: str, name: str) -> str:
    return f"{PREFIX}{{{tag}}}:{name}"
