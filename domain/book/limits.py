"""A limit on new lines. It is no part of `decide`, because books from before it must still verify."""

from collections.abc import Iterable

from domain.book import events as e
from domain.book.state import Book
from domain.messages import Event
from domain.rejections import LimitReached

LARGEST_BALANCE = 2**53 - 1  # beyond it JavaScript and canonical JSON round


def require_within_limit(book: Book, events: Iterable[Event]) -> None:
    """A game's result is never refused. Nor is a line that brings a balance back towards the limit."""
    for line in events:
        if isinstance(line, e.Line) and not isinstance(line, e.ResultPosted):
            for player, amount in line.amounts.items():
                before = book.balances[player].outstanding
                if abs(before + amount) > max(LARGEST_BALANCE, abs(before)):
                    raise LimitReached(f"That takes a balance past {LARGEST_BALANCE} minor units. Settle up first.")
