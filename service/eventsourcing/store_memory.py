"""How full the store is."""

from typing import NamedTuple, Protocol

NEARLY_FULL = 0.8  # of the limit. The rest is for games in play, books and the operator


class Memory(NamedTuple):
    used: int
    limit: int  # 0 if there is none
    exhausted: bool = False  # the store itself refuses every write

    @property
    def share(self) -> float:
        return self.used / self.limit if self.limit else 0

    @property
    def nearly_full(self) -> bool:
        return self.share >= NEARLY_FULL


class StoreMemory(Protocol):
    def read(self) -> Memory:
        """In bytes, and up to a second old while there is room. Of a cluster, it is the fullest node's."""
