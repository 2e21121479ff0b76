"""What tables need of the store, besides their streams."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from typing import Protocol

from domain.units import Json
from service.common.searches import Search


class Lobby(Protocol):
    """The listings of the tables that are not archived, with an index entry for each scope of a listing."""

    def file(self, table: str, listing: Json) -> None:
        """Replaces the table's listing, unless the stored listing has a later version."""

    def unfile(self, *tables: str) -> None: ...

    def positions(self, search: Search) -> list[str]:
        """Looks only at the search's first group of scopes."""

    def listings(self, tables: list[str]) -> list[Json]: ...

    def announce(self, player: str, table: str) -> None:
        """Tells the player's listeners that the player has sat down at this table, or is invited to it."""

    def announcements(self, player: str, listener: Callable[[bytes | None], None]) -> AbstractContextManager[None]:
        """Calls the listener with each announced table's id, or with None if it may have missed one."""

    def filed_tables(self) -> set[str]: ...

    def entries(self) -> set[str]: ...

    def drop(self, tables: Iterable[str]) -> None:
        """Deletes listings without reading them, so their entries stay in the index."""

    def drop_stray(self, entry: str) -> None:
        """Deletes an index entry, unless its table's listing has that entry now."""


class TableSearch(Protocol):
    """Finds listings among all tables, archived or not."""

    def search(self, search: Search) -> list[Json]: ...

    def listings(self, tables: list[str]) -> list[Json]: ...
