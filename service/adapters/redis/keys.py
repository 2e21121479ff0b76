"""Ids, partitions and hash tags. Keys that one script touches must share a tag."""

import re
import secrets

PREFIX = "mazzo:"
PARTITIONS = 64

_ID = re.compile(r"[0-9a-f]{24}")


def new_id() -> str:
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    """Check every id that comes from outside, so that nobody's text becomes part of a key."""
    return _ID.fullmatch(text) is not None


def partition_of(id: str) -> int:
    return int(id[:2], 16) % PARTITIONS


def in_partition(partition: int, name: str) -> str:
    return f"{PREFIX}{{p{partition}}}:{name}"


def of_player(player: str, name: str) -> str:
    return f"{PREFIX}{{u{player}}}:{name}"


def shared(tag: str, name: str) -> str:
    return f"{PREFIX}{{{tag}}}:{name}"
