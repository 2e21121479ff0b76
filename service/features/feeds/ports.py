"""What applications' feeds need of the store."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

from domain.units import Json


class ApplicationFeeds(Protocol):
    """Each application's feed. An item's id is also the cursor for the items that follow it."""

    def append(self, application: str, subject: str, version: int, items: Sequence[Json]) -> None:
        """Safe to repeat, as long as each table's or book's commits come in order."""

    def page(self, application: str, cursor: str | None, limit: int) -> tuple[list[Json], str]:
        """Returns items and the cursor for the rest, or raises CursorExpired. No cursor means from the oldest item."""

    def end(self, application: str) -> str:
        """Returns the cursor for the items that are yet to come."""

    def listening(self, application: str, wake: Callable[[], None]) -> AbstractContextManager[None]:
        """Calls `wake` when the feed may have a new item."""

    def remove_items_with_external_id(self, application: str, player: str) -> bool:
        """Removes the items in which an earlier release stored the player's external id. False if that is denied."""


class ApplicationSeeks(Protocol):
    def keep_applications_alive(self, application: str) -> None:
        """Keeps the seeks of all the application's players from expiring for another minute."""
