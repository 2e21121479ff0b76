"""Players' signatures on commands, and what a stream remembers so that none counts twice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

# How a command in a player's name came, if it was not with a token of the player's own.
Via: TypeAlias = Literal["operator_token", "server"]

MOST_KEYS = 1000  # of one player in one stream, whose state must remember every key


@dataclass(frozen=True, slots=True)
class Signature:
    key: str
    version: int  # the last that the sender had seen
    value: str


class KeyUses(NamedTuple):
    versions: Mapping[str, int] = {}  # by key: the version at which its last commit ended
    counts: Mapping[str, int] = {}  # by player: how many keys they were the first to use

    def has_room_for(self, key: str, player: str | None) -> bool:
        return key in self.versions or self.counts.get(player or "", 0) < MOST_KEYS

    def after(self, key: str, player: str, version: int) -> "KeyUses":
        counts = self.counts if key in self.versions else {**self.counts, player: self.counts.get(player, 0) + 1}
        return KeyUses({**self.versions, key: version}, counts)
