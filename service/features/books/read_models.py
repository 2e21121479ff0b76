"""What `mazzo rebuild` checks of books: their listings, and that each has its tables' results."""

from collections.abc import Iterator
from functools import partial

from service.adapters.redis.book_index import BookIndex
from service.eventsourcing.read_models import Difference, ReadModel
from service.features.books.aggregate import BookAggregate, Books
from service.features.books.listing import entries_of
from service.features.books.reactors import open_book, post_result
from service.features.tables.aggregate import TableAggregate, Tables


class BookListings(ReadModel):
    of = "book"

    def __init__(self, index: BookIndex) -> None:
        self.index = index
        self.entries = index.entries()

    def differences(self, aggregate: BookAggregate) -> Iterator[Difference]:
        entries = set(entries_of(aggregate))
        if entries - self.entries:
            yield Difference(f"book {aggregate.id}: its listing", partial(self.index.file, entries))
        self.entries -= entries

    def leftovers(self) -> Iterator[Difference]:
        for entry in self.entries:
            yield Difference(f"books: the stray entry {entry}", partial(self.index.drop, entry))


class PostedResults(ReadModel):
    of = "table"

    def __init__(self, tables: Tables, books: Books) -> None:
        self.tables = tables
        self.books = books

    def differences(self, aggregate: TableAggregate) -> Iterator[Difference]:
        id, table = aggregate.id, aggregate.state.table
        if not (table.terms.stake and table.terms.book and table.round):
            return
        book = self.books.find(table.terms.book)
        if book is None:
            yield Difference(f"table {id}: its book is not open", partial(open_book, id, self.tables, self.books))
        for event in self.tables.events(aggregate, 0):
            if event["type"] == "round_settled" and not (book and book.state.has_result(id, event["data"]["round"])):
                post = partial(post_result, id, event["version"], self.tables, self.books)
                yield Difference(f"table {id}: round {event['data']['round']} is not in its book", post)
