"""A query of the index of tables, in Redis or in the archive."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.units import Json


class Search(NamedTuple):
    """`after` and `before` are exclusive positions. A position is a table's creation time, a dash and its id."""

    # Groups of scopes. A table must be in some scope of every group. Put the group with the fewest tables first.
    scopes: Sequence[Sequence[str]]
    statuses: Sequence[str]
    games: Sequence[str]
    limit: int
    after: str = "0"
    before: str = "~"
    oldest_first: bool = False

    def past(self, position: str) -> "Search":
        """The search for the page that follows this position."""
        if self.oldest_first:
            return self._replace(after=max(self.after, position))
        return self._replace(before=min(self.before, position))


def position_of(listing: Json) -> str:
    return str(listing["place"].rpartition("|")[2])
