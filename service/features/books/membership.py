"""Who belongs to a book. To anyone else it does not exist."""

from service.features.books.aggregate import BookAggregate, Books, NoSuchBook


class BookMembership:
    def __init__(self, books: Books) -> None:
        self.books = books

    def visible_book(self, id: str, player: str | None) -> BookAggregate:
        """None stands for the operator, who sees every book."""
        aggregate = self.books.load(id)
        if player is not None and player not in aggregate.state.balances:
            raise NoSuchBook
        return aggregate

    def has_member(self, book: str, player: str | None) -> bool:
        """Nobody leaves a book, so a member who is found in the cache needs no read of the store."""
        if player is None:
            return False
        if (cached := self.books.cached(book)) and player in cached.state.balances:
            return True
        return bool((aggregate := self.books.find(book)) and player in aggregate.state.balances)

    def currency_for(self, book: str, player: str) -> str:
        return self.visible_book(book, player).state.terms.currency
