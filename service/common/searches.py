"""A question to the index of tables, in Redis or in the archive."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.units import Json


class Search(NamedTuple):
    """A position is a table's time of creation, a dash and its id. Neither bound is included."""

    scopes: Sequence[Sequence[str]]  # a table must be in one of each; the first should be the fewest tables
    statuses: Sequence[str]
    games: Sequence[str]
    limit: int
    after: str = "0"
    before: str = "~"
    oldest_first: bool = False

    def past(self, position: str) -> "Search":
        """For the next page."""
        if self.oldest_first:
            return self._replace(after=max(self.after, position))
        return self._replace(before=min(self.before, position))


def position_of(listing: Json) -> str:
    return str(listing["place"].rpartition("|")[2])
