"""Who belongs to a book. To anyone else a book is 404. Membership changes, so every answer reads the store."""

from contextlib import AbstractContextManager

from domain.book.members import NoSuchBook
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.listing import member_scope
from service.features.books.ports import BookIndex
from service.features.players.locks import group_lock
from service.features.players.ports import Reservations
from service.features.tables.access import BookTerms


class BookMembership:
    def __init__(self, books: Books, index: BookIndex, reservations: Reservations) -> None:
        self.index = index
        self.books = books
        self.reservations = reservations

    def visible_book(self, id: str, player: str | None) -> BookAggregate:
        """Returns the book if the player is a member. A `player` of None is the operator, who sees every book."""
        aggregate = self.known_book(id, player)
        if player in aggregate.state.former:
            raise NoSuchBook
        return aggregate

    def known_book(self, id: str, player: str | None) -> BookAggregate:
        """Like `visible_book`, but it lets former members in too."""
        aggregate = self.books.load(id)
        if player is not None and player not in aggregate.state.balances:
            raise NoSuchBook
        return aggregate

    def has_member(self, book: str, player: str | None) -> bool:
        return bool(player and (aggregate := self.books.find(book)) and aggregate.state.has_member(player))

    def share_a_book(self, one: str, other: str) -> bool:
        return not set(self.index.page(member_scope(one))).isdisjoint(self.index.page(member_scope(other)))

    def terms_for(self, book: str, player: str) -> BookTerms:
        state = self.visible_book(book, player).state
        return BookTerms(state.terms.currency, state.settings.max_stake, state.terms.needs_signatures)

    def staying(self, book: str, player: str) -> AbstractContextManager[None]:
        return group_lock(self.reservations, player, f"seats in {book}", "staying")

    def leaving(self, book: str, player: str) -> AbstractContextManager[None]:
        """While the block runs, the player takes no seat at the book's tables."""
        return group_lock(self.reservations, player, f"seats in {book}", "leaving")
