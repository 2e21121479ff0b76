"""What applications need of the store, besides their feeds and their documents."""

from typing import Protocol


class ApplicationSeeks(Protocol):
    def keep_applications_alive(self, application: str) -> None:
        """Keeps the seeks of all the application's players from expiring for another minute."""
